"""Reads a feed when it may have changed, once for all the pages of this process."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress

import structlog
from redis import RedisError

from engine.store.topics import Subscriber
from partyline.web.push.feeds import Followed, Frame
from partyline.web.urgency import Urgency

log = structlog.get_logger()

REREAD_SECONDS = 30  # an expiry publishes nothing
REST_SECONDS = 0.025  # between two reads, so that a burst of commits makes few frames
PAGES_AT_ONCE = 10  # then any move that has come in goes first


class Source:
    """One feed's latest frame, and the pages to wake for the next."""

    def __init__(self) -> None:
        self.frame: Frame | None = None
        self.failed = False
        self.clock_offset = 0.0  # Redis's time less ours; asking Redis would block the loop
        self.topics: frozenset[str] = frozenset()
        self.stale = asyncio.Event()
        self.pages: set[asyncio.Event] = set()
        self.reading: asyncio.Task[None]

    def now(self) -> float:
        return time.monotonic() + self.clock_offset

    async def wake_pages(self, moves: Urgency) -> None:
        for count, page in enumerate(list(self.pages), 1):
            page.set()
            if count % PAGES_AT_ONCE == 0:
                await asyncio.sleep(0)
                await moves.give_way()


class Hub:
    """Use it only on the server's loop."""

    def __init__(self, threads: Executor, moves: Urgency, pushing: Urgency) -> None:
        self._moves = moves  # go first
        self._pushing = pushing
        self._threads = threads
        self._sources: dict[str, Source] = {}
        self._by_topic: dict[str, set[Source]] = {}
        self._subscriber: Subscriber | None = None

    @contextmanager
    def join(self, followed: Followed, page: asyncio.Event) -> Iterator[Source]:
        """`page` is set whenever the source has something new."""
        if not self._subscriber:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._subscriber = Subscriber(followed.store.redis, lambda t: soon(self._published, t))
        name = followed.feed.name
        source = self._sources.get(name)
        if source is None or source.failed or source.reading.done():
            source = self._sources[name] = Source()
            source.reading = asyncio.create_task(self._keep_current(source, followed))
        source.pages.add(page)
        page.set()
        try:
            yield source
        finally:
            source.pages.remove(page)
            if not source.pages:
                source.reading.cancel()
                self._watch(source, frozenset())
                if self._sources.get(name) is source:
                    del self._sources[name]

    def close(self) -> None:
        if self._subscriber:
            self._subscriber.close()

    async def _keep_current(self, source: Source, followed: Followed) -> None:
        while True:
            with self._pushing:
                await self._moves.give_way()
                source.stale.clear()
                frame = await self._read(source, followed)
            if not (frame and frame.snapshot):
                return
            self._watch(source, frozenset(frame.snapshot.topics))
            await asyncio.sleep(REST_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(REREAD_SECONDS):
                    await source.stale.wait()

    async def _read(self, source: Source, followed: Followed) -> Frame | None:
        before, loop = source.frame, asyncio.get_running_loop()
        try:
            source.frame = frame = await loop.run_in_executor(self._threads, followed.read, before)
        except Exception as error:
            log.warning("page not updated", exc_info=not isinstance(error, RedisError))
            source.failed = True
            await source.wake_pages(self._moves)
            return None
        source.clock_offset = frame.read_at - time.monotonic()
        if before is None or before.version != frame.version:
            await source.wake_pages(self._moves)
        return frame

    def _watch(self, source: Source, topics: frozenset[str]) -> None:
        assert self._subscriber
        for topic in source.topics - topics:
            self._by_topic[topic].remove(source)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
                self._subscriber.drop(topic)
        for topic in topics - source.topics:
            if topic in self._by_topic:
                source.stale.set()  # it may have been published during the read
            else:
                self._subscriber.add(topic)
            self._by_topic.setdefault(topic, set()).add(source)
        source.topics = topics

    def _published(self, topic: str) -> None:
        for source in self._by_topic.get(topic, ()):
            source.stale.set()
