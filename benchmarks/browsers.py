"""Browser seats without the browser: the page's socket, and its outbox of moves, under faults."""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import aiohttp

from benchmarks.cast import table_of
from bridge.browser.sessions import COOKIE
from bridge.channel.loop import Loop
from bridge.work.records import StoredTable
from engine.store.store import Store
from partyline.sandbox.friends.lines import BrowserLine, Place, new_cookie, stage_tag

PAUSE, PATIENCE = 0.5, aiohttp.ClientTimeout(total=12)  # seconds, much as on the page
CONNECTING = 2  # a process that is still starting already listens; a proxy would pass it over


@dataclass
class Page:
    """What one seat's page has shown, and what it has yet to send."""

    network: str  # as a proxy would name it; the limits on a client count by this
    cookie: str = field(default_factory=new_cookie)
    tag: str = ""
    news: dict[str, str] = field(default_factory=dict)
    outbox: asyncio.Queue[tuple[str, bytes, str]] = field(default_factory=asyncio.Queue)


class PageLine(BrowserLine):
    """It moves only once the stage has been pushed to it."""

    def __init__(self, page: Page, loop: Loop) -> None:
        super().__init__(page.cookie, lambda *request: loop.run(page.outbox.put(request)))
        self._page = page

    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        return self._page.tag == stage_tag(stored)


class Browsers:
    """Each request goes to any one of `urls`.

    `repeated` is the share of moves sent twice at once, and `lost` that of answers never seen.
    """

    def __init__(self, urls: Sequence[str], repeated: float, lost: float, seed: int) -> None:
        self.pages: dict[str, Page] = {}  # by address
        self.acknowledged: set[str] = set()  # events
        self.counts: Counter[str] = Counter()
        self.unsent = 0
        self._urls, self._repeated, self._lost, self._dice = urls, repeated, lost, Random(seed)
        self._loop = Loop("browsers")

    def open(self) -> PageLine:
        line = PageLine(page := Page(f"2001:db8:{len(self.pages):x}::1"), self._loop)
        self.pages[line.address] = page
        self._loop.submit(self._keep_open(line.address, page))
        return line

    def caught_up(self, store: Store) -> bool:
        """Every move has been answered, and every page shows its table's present stage."""
        if self.unsent or any(page.outbox.qsize() for page in self.pages.values()):
            return False
        tables = {address: table_of(store, address) for address in self.pages}
        return all(self.shows(address, stored) for address, stored in tables.items() if stored)

    def shows(self, address: str, stored: StoredTable) -> bool:
        return self.pages[address].tag == stage_tag(stored)

    def close(self) -> None:
        self._loop.close()

    async def _keep_open(self, address: str, page: Page) -> None:
        headers = {"Cookie": f"{COOKIE}={page.cookie}", "X-Forwarded-For": page.network}
        jar = aiohttp.DummyCookieJar()
        async with aiohttp.ClientSession(headers=headers, cookie_jar=jar) as http:
            await self._send_next(http, address, page)  # the join
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow(http, page))
                while True:
                    await self._send_next(http, address, page)

    async def _follow(self, http: aiohttp.ClientSession, page: Page) -> None:
        while True:
            url = self._dice.choice(self._urls)
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                connecting = http.ws_connect(f"{url}/s/live", origin=url)
                async with await asyncio.wait_for(connecting, CONNECTING) as socket:
                    self.counts["sockets opened"] += 1
                    async for message in socket:
                        if message.type == aiohttp.WSMsgType.TEXT:
                            await socket.send_str("visible")
                            _show(page, json.loads(message.data))
            await asyncio.sleep(PAUSE)

    async def _send_next(self, http: aiohttp.ClientSession, address: str, page: Page) -> None:
        path, body, _ = request = await page.outbox.get()
        self.unsent += 1
        while True:
            copies = 2 if self._dice.random() < self._repeated else 1
            statuses = await asyncio.gather(*(self._post(http, *request) for _ in range(copies)))
            if 204 in statuses:
                fields = dict(parse_qsl(urlsplit(path).query or body.decode()))
                self.acknowledged.add(f"{address}:{fields['id']}")
            answered = [status for status in statuses if 0 < status < 500]
            if answered and self._dice.random() >= self._lost:
                break
            self.counts["browser requests sent again"] += 1
            await asyncio.sleep(PAUSE)
        self.counts["browser requests refused"] += min(answered) >= 400
        self.unsent -= 1

    async def _post(self, http: aiohttp.ClientSession, path: str, body: bytes, mime: str) -> int:
        """The status, or 0 with no answer."""
        url = self._dice.choice(self._urls)
        headers = {"Origin": url, "Content-Type": mime}
        try:
            async with http.post(
                url + path, data=body, headers=headers, allow_redirects=False, timeout=PATIENCE
            ) as answer:
                return answer.status
        except (aiohttp.ClientError, TimeoutError):
            return 0


def _show(page: Page, frame: dict[str, Any]) -> None:
    data = frame.get("data") or frame.get("changes", {})
    page.tag = data.get("tag", page.tag)
    page.news |= {item["id"]: item["text"] for item in data.get("news", ())}
