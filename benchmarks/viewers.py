"""A crowd of table pages, which do what a browser does short of drawing: follow, fetch and vote."""

import asyncio
import json
import os
import re
import resource
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import lru_cache
from multiprocessing.connection import Connection
from random import Random

import aiohttp
import uvloop

VOTING_SECONDS = 5  # everybody votes within this of seeing the entries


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
def _read_frame(before: Shown | None, fields: str) -> Shown:
    """Once for all the pages that have got this far."""
    frame = json.loads("{" + fields)
    return read_page(frame.get("data") or before.pieces | frame["changes"])


@dataclass(frozen=True)
class Crowd:
    """Each method is a process, which sends None when it is ready and `Seen` after CLOSE."""

    url: str
    token: str
    pages: int
    voters: int

    def watch(self, pipe: Connection) -> None:
        pipe.send(uvloop.run(self._watch(pipe)))

    def fetch(self, pipe: Connection) -> None:
        """Apart and at low priority, or its work would delay the pages' clocks and our server."""
        os.nice(19)
        pipe.send(uvloop.run(self._fetch(pipe)))

    async def _watch(self, pipe: Connection) -> Seen:
        async def page(number: int) -> None:
            ballot = ""
            async for shown in self._follow(session):
                seen.frames[number].append((time.monotonic(), shown.moment))
                if number < self.voters and shown.ballot not in ("", ballot):
                    ballot = shown.ballot
                    tasks.create_task(vote(number, ballot))

        async def vote(number: int, ballot: str) -> None:
            await asyncio.sleep(random.uniform(0, VOTING_SECONDS))
            headers = {
                "X-Forwarded-For": f"198.18.{number // 256}.{number % 256}",
                "Cookie": f"partyline={number:043}",
            }
            form, began = {"ballot": ballot, "choice": random.randint(1, 3)}, time.monotonic()
            async with session.post(f"/t/{self.token}/vote", data=form, headers=headers):
                seen.seconds.append(time.monotonic() - began)

        seen, random = Seen([[] for _ in range(self.pages)]), Random(0)
        async with self._session() as session, asyncio.TaskGroup() as tasks:
            for number in range(self.pages):
                tasks.create_task(page(number))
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

        seen, fetched = Seen(), None
        async with self._session() as session, asyncio.TaskGroup() as tasks:
            async for shown in self._follow(session):
                if fetched is None:
                    fetched = set(shown.files)
                    pipe.send(None)
                elif files := set(shown.files) - fetched:
                    fetched |= files
                    for _ in range(self.pages):
                        tasks.create_task(page(files, time.monotonic()))
        return seen

    async def _follow(self, session: aiohttp.ClientSession) -> AsyncIterator[Shown]:
        shown = None
        async with session.ws_connect(f"/t/{self.token}/live") as socket:
            async for message in socket:
                _, beat, *fields = message.data.split(",", 2)
                if beat.rstrip("}") != '"beat":0':
                    await socket.send_str("visible")
                if fields and fields[0].startswith('"gone"'):
                    return
                if fields:
                    yield (shown := _read_frame(shown, fields[0]))
        raise ConnectionError("a page lost its socket")

    def _session(self) -> aiohttp.ClientSession:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * self.pages + 256, most), most))
        return aiohttp.ClientSession(
            self.url,
            headers={"Origin": "https://games.example"},
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
        )
