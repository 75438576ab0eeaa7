"""A crowd of table pages, which do what a browser does short of drawing: follow, fetch and vote."""

import asyncio
import json
import os
import re
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from random import Random

import aiohttp
import uvloop

LOOPBACK = "127.0.0.1"
VOTING_SECONDS = 5  # everybody votes within this of seeing the entries
HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: games.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
)
VISIBLE = b"\x81\x87\0\0\0\0visible"  # a text frame, masked with zeros


@dataclass(frozen=True, eq=False)
class Shown:
    pieces: dict[str, str]
    moment: str  # the round, the stage and who is awaited, which every vote changes
    ballot: str
    files: tuple[str, ...]


@dataclass
class Seen:
    frames: list[list[tuple[float, str]]] = field(default_factory=list)  # by page: when, what
    seconds: list[float] = field(default_factory=list)  # for each vote, or each page's clips
    megabytes: float = 0


def read_page(pieces: dict[str, str]) -> Shown:
    page = "".join(pieces.values())
    ballot = re.search(r'data-ballot="([1-9]\d*)"', page)
    moment = re.findall(r'class="game">.*?</span>|<h1.*?</h1>|class="awaited">.*?</ul>', page)
    files = re.findall(r'src="\.\.(/media/[^"]+)"', page)
    return Shown(pieces, "".join(moment), ballot[1] if ballot else "", tuple(files))


@lru_cache(maxsize=8)
def _read_frame(before: Shown | None, fields: bytes) -> Shown:
    """Once for all the pages that have got this far."""
    frame = json.loads(b"{" + fields)
    return read_page(frame.get("data") or before.pieces | frame["changes"])


class Socket(asyncio.Protocol):
    """Just enough of a WebSocket. A full client would be most of what is measured."""

    def __init__(self, path: str, show: Callable[[Shown], None]) -> None:
        self._path, self._show = path, show
        self._open, self._buffer, self._shown = False, b"", None
        self.gone = asyncio.get_running_loop().create_future()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        transport.write(HANDSHAKE.format(path=self._path).encode())

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if not self._open:
            head, self._open, rest = self._buffer.partition(b"\r\n\r\n")
            if not self._open:
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self._buffer = rest
        while len(self._buffer) > 10:
            start = {126: 4, 127: 10}.get(self._buffer[1], 2)
            end = start + (int.from_bytes(self._buffer[2:start]) or self._buffer[1])
            if len(self._buffer) < end:
                return
            frame, self._buffer = self._buffer[start:end], self._buffer[end:]
            self._take(*frame.split(b",", 2))

    def connection_lost(self, error: Exception | None) -> None:
        if not self.gone.done():
            self.gone.set_exception(ConnectionError("a page lost its socket"))

    def _take(self, _now: bytes, beat: bytes, fields: bytes = b"") -> None:
        if beat.rstrip(b"}") != b'"beat":0':
            self._transport.write(VISIBLE)
        if fields.startswith(b'"gone"'):
            self.gone.set_result(None)
            self._transport.close()
        elif fields:
            self._shown = _read_frame(self._shown, fields)
            self._show(self._shown)


def _stand_back() -> None:
    """Real browsers take no core from our server. A process that is only nice still does."""
    os.nice(19)
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


@dataclass(frozen=True)
class Crowd:
    """Each method is a process, which sends None when it is ready and `Seen` after CLOSE."""

    port: int
    token: str
    pages: int
    voters: int

    def watch(self, pipe: Connection) -> None:
        _stand_back()
        pipe.send(uvloop.run(self._watch(pipe)))

    def fetch(self, pipe: Connection) -> None:
        """Apart, or its work would delay the pages' clocks."""
        _stand_back()
        pipe.send(uvloop.run(self._fetch(pipe)))

    async def _watch(self, pipe: Connection) -> Seen:
        def show(number: int, shown: Shown) -> None:
            seen.frames[number].append((time.monotonic(), shown.moment))
            if number < self.voters and shown.ballot not in ("", ballots.get(number)):
                ballots[number] = shown.ballot
                tasks.create_task(vote(number, shown.ballot))

        async def vote(number: int, ballot: str) -> None:
            await asyncio.sleep(random.uniform(0, VOTING_SECONDS))
            headers = {
                "X-Forwarded-For": f"198.18.{number // 256}.{number % 256}",
                "Cookie": f"partyline={number:043}",
            }
            form, began = {"ballot": ballot, "choice": random.randint(1, 3)}, time.monotonic()
            async with session.post(f"/t/{self.token}/vote", data=form, headers=headers):
                seen.seconds.append(time.monotonic() - began)

        seen, random, ballots = Seen([[] for _ in range(self.pages)]), Random(0), {}
        async with self._session() as session, asyncio.TaskGroup() as tasks:
            for number in range(self.pages):
                tasks.create_task(self._follow(partial(show, number)))
                await asyncio.sleep(0.001)
            while not all(seen.frames):
                await asyncio.sleep(0.01)
            pipe.send(None)
        return seen

    async def _fetch(self, pipe: Connection) -> Seen:
        async def page(files: set[str], began: float) -> None:
            for file in files:
                async with session.get(file, headers={"Range": "bytes=0-"}) as answer:
                    size = len(await answer.read())
                    seen.megabytes += size / 1e6
            seen.seconds.append(time.monotonic() - began)

        def show(shown: Shown) -> None:
            if not ready.is_set():  # a page would have loaded these long ago
                ready.set()
                pipe.send(None)
            elif files := set(shown.files) - fetched:
                for _ in range(self.pages):
                    tasks.create_task(page(files, time.monotonic()))
            fetched.update(shown.files)

        seen, fetched, ready = Seen(), set(), asyncio.Event()
        async with self._session() as session, asyncio.TaskGroup() as tasks:
            await self._follow(show)
        return seen

    async def _follow(self, show: Callable[[Shown], None]) -> None:
        socket = Socket(f"/t/{self.token}/live", show)
        await asyncio.get_running_loop().create_connection(lambda: socket, LOOPBACK, self.port)
        await socket.gone

    def _session(self) -> aiohttp.ClientSession:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * self.pages + 256, most), most))
        return aiohttp.ClientSession(
            f"http://{LOOPBACK}:{self.port}",
            headers={"Origin": "https://games.example"},
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
        )
