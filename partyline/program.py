"""The one place where the real store, channels and workers are built and joined."""

import gc
import time
from collections.abc import Callable, Collection
from functools import cached_property

from redis import Redis

from bridge.channel.failures import Outage
from bridge.channel.links import GifHosts
from bridge.channel.loop import Loop
from bridge.channel.settings import split_list
from bridge.decks.store import DeckStore
from bridge.gifs.giphy import Giphy
from bridge.gifs.library import Library
from bridge.inbox import Inbox
from bridge.media.pool import MediaPool
from bridge.work.services import DOLLAR, Services
from engine.store.keys import QUEUES, Queue
from engine.store.store import Store
from partyline.settings import Settings, SetupError
from workers.worker import Worker

MEDIA_SECONDS = 15
PLATFORM_TIMEOUT = 10
COLLECT_EVERY = 5000  # new objects


def calm_collector() -> None:
    """Call once loaded. A full collection would walk every library's objects, and stall replies."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(COLLECT_EVERY)


def _giphy(settings: Settings, loop: Loop, now: Callable[[], float]) -> Giphy | None:
    if not (key := settings.giphy_api_key.get_secret_value().strip()):
        return None
    return Giphy(loop, key, rating=settings.giphy_rating, api_url=settings.giphy_api_url, now=now)


class Program:
    """Build it after any fork. Tests pass their own clock and a shorter platform timeout."""

    def __init__(
        self,
        settings: Settings,
        redis: Redis,
        *,
        now: Callable[[], float] | None = None,
        timeout: float = PLATFORM_TIMEOUT,
    ) -> None:
        self.settings = settings
        self.loop = Loop()
        self.store = Store(redis, now, settings.media_quota, settings.sms_budget_timezone)
        try:
            channels = [each.open(self.loop, timeout, self.store) for each in settings.channels]
        except (ValueError, Outage) as error:
            self.loop.close()
            raise SetupError(error.advice if isinstance(error, Outage) else str(error)) from None
        self.services = Services(
            store=self.store,
            channels={channel.name: channel for channel in channels},
            decks=DeckStore(self.store),
            gif_hosts=GifHosts(split_list(settings.gif_hosts)),
            public_url=settings.public_url,
            budget=round(settings.sms_daily_budget * DOLLAR),
            library=Library(settings.library_folder),
            giphy=_giphy(settings, self.loop, now or time.monotonic),
        )
        self.inbox = Inbox(self.services)

    @cached_property
    def pool(self) -> MediaPool:
        return MediaPool(self.settings.media_children, seconds=MEDIA_SECONDS)

    @cached_property
    def worker(self) -> Worker:
        return Worker(self.services, self.inbox.receive, self.loop, self.pool)

    def start_channels(self) -> None:
        for channel in self.services.channels.values():
            try:
                channel.start()
            except Outage as outage:
                raise SetupError(outage.advice) from None

    def start_worker(self, queues: Collection[Queue] = QUEUES) -> None:
        if "media" in queues:
            self.pool.warm()
        self.worker.start(queues)

    def close(self) -> None:
        if "worker" in vars(self):
            self.worker.stop()
        if "pool" in vars(self):
            self.pool.close()
        self.loop.close()
