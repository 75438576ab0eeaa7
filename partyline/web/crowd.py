"""The requests that an audience multiplies: tables' pages, their votes and their clips.

A thousand pages all ask at the same moment, and merely parsing their requests would keep a webhook
waiting for a tenth of a second. So each waits in a queue, unparsed, and they are let in one by one.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from aiohttp import web

from partyline.web.urgency import Urgency

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

PICTURES = b"GET /media/"
PAGES = (b"GET /t/", b"POST /t/")


class Connection(web.RequestHandler):
    """Each request is judged by itself, since a proxy sends all kinds on one connection."""

    def __init__(self, server: "Server", **options: Any) -> None:
        super().__init__(server, **options)
        self._server = server
        self.held = b""

    def data_received(self, data: bytes) -> None:
        if self.held:  # no more than one read is kept back
            self.held += data
            self.let_in()
        elif data.startswith(PICTURES):
            self.held = data
            self._server.pictures.put_nowait(self)
        elif data.startswith(PAGES):
            self.held = data
            self._server.pages.put_nowait(self)
        else:
            super().data_received(data)

    def let_in(self) -> None:
        data, self.held = self.held, b""
        super().data_received(data)


class Server(web.Server):
    """Votes have a queue apart, or each would wait for a thousand clips."""

    def __init__(self, handle: Handler, **options: Any) -> None:
        super().__init__(handle)
        self._options = options
        self.pictures: asyncio.Queue[Connection] = asyncio.Queue()
        self.pages: asyncio.Queue[Connection] = asyncio.Queue()

    def __call__(self) -> Connection:
        return Connection(self, loop=asyncio.get_running_loop(), **self._options)


async def admit(queue: asyncio.Queue[Connection], after: Sequence[Urgency]) -> None:
    """Runs until it is cancelled."""
    while True:
        connection = await queue.get()
        if connection.held and connection.connected:
            for urgency in after:
                await urgency.give_way()
            connection.let_in()
            await asyncio.sleep(0)  # one in each pass of the loop
