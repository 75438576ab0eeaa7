"""A page's WebSocket. We send frames; the page answers each beat with "visible" or "hidden"."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress

from aiohttp import WSMsgType, web
from redis import RedisError

from partyline.web.push.feeds import Followed
from partyline.web.push.hub import Hub, Source

BEAT_SECONDS = 25  # proxies drop a connection that is silent for a minute
PRESENCE_SECONDS = 5
SILENCE_SECONDS = 75
LONGEST_MESSAGE = 64
MESSAGE_GAP = 0.1


class Sockets:
    def __init__(self, hub: Hub, threads: Executor, most: int) -> None:
        self._hub = hub
        self._threads = threads
        self._most = most
        self._open: set[asyncio.Transport] = set()

    async def serve(self, request: web.BaseRequest, followed: Followed) -> web.StreamResponse:
        transport = request.transport
        if transport is None or len(self._open) >= self._most:
            return web.Response(status=503)  # the page asks by plain requests instead
        # Compressing would be done again for each page.
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=LONGEST_MESSAGE, receive_timeout=SILENCE_SECONDS
        )
        self._open.add(transport)
        wake = asyncio.Event()
        try:
            with suppress(ConnectionError, TimeoutError), self._hub.join(followed, wake) as source:
                await socket.prepare(request)
                beat = PRESENCE_SECONDS if followed.feed.presence else BEAT_SECONDS
                seen = request.query.get("seen", "")
                sending = asyncio.create_task(_send(socket, source, wake, seen, beat))
                try:
                    await self._listen(socket, followed)
                finally:
                    sending.cancel()
        finally:
            self._open.remove(transport)
        transport.abort()  # or a page that reads nothing would keep its buffer for ever
        await self._tell(followed, False)
        return socket

    def close(self) -> None:
        self._most = 0
        self._hub.close()
        for transport in self._open:
            transport.abort()

    async def _listen(self, socket: web.WebSocketResponse, followed: Followed) -> None:
        async for message in socket:
            if message.type == WSMsgType.TEXT:
                await self._tell(followed, message.data == "visible")
            await asyncio.sleep(MESSAGE_GAP)

    async def _tell(self, followed: Followed, visible: bool) -> None:
        if followed.feed.presence:
            with suppress(RedisError):  # the next beat tells it again
                loop = asyncio.get_running_loop()
                await loop.run_in_executor(self._threads, followed.tell_presence, visible)


async def _send(
    socket: web.WebSocketResponse, source: Source, wake: asyncio.Event, seen: str, beat: float
) -> None:
    """A page that reads slowly skips frames, and delays nobody else."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle | None = None

    def beat_is_due() -> None:
        nonlocal timer
        timer = None
        wake.set()

    with suppress(ConnectionError):
        while await wake.wait() and not source.failed:
            wake.clear()
            if frame := source.frame:
                data = frame.encode(source.now(), seen=seen, beat=0 if timer else beat)
                timer = timer or loop.call_later(beat, beat_is_due)
                await socket.send_frame(data, WSMsgType.TEXT)
                if not (seen := frame.version):
                    return  # gone: the page closes it
        await socket.close()
