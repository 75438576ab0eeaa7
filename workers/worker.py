"""A worker: the scheduler, the pollers and an RQ consumer for each queue, all kept running."""

import math
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import structlog
from redis import RedisError

from bridge.channel.loop import Loop
from bridge.channel.messages import Receive
from bridge.media.pool import MediaPool
from bridge.work.services import Services
from engine.store import keys
from engine.store.keys import QUEUES, Queue
from workers.deadlines import Deadlines
from workers.media import MediaWork
from workers.runtime.consumers import Consumer, Wakeup
from workers.runtime.poller import Poller
from workers.runtime.scheduler import Scheduler
from workers.sending.sender import Sender

log = structlog.get_logger()

RESTART_PAUSE = 0.25
HEARTBEATS: dict[Queue, str] = {"deadlines": keys.HEARTBEAT, "media": keys.MEDIA_HEARTBEAT}
RENEW_EVERY = 1
HEARTBEAT_EVERY, HEARTBEAT_LIFE = 4, 10
COUNTERS_EVERY, COUNTERS_LIFE = 60, 30 * keys.DAY
DRAIN_SECONDS = 8


class Worker:
    def __init__(self, services: Services, inbox: Receive, loop: Loop, pool: MediaPool) -> None:
        self._store = services.store
        self._deadlines = Deadlines(services)
        self._sender = Sender(services, loop)
        self._media = MediaWork(services, loop, pool)
        # Each takes on what is due, and tells whether more may be.
        self.jobs: dict[Queue, Callable[[], bool]] = {
            "deadlines": self._deadlines.run,
            "media": self._media.run,
            "sends": self._sender.run,
        }
        self._wakeups: dict[Queue, Wakeup] = {}
        polling = (channel for channel in services.channels.values() if channel.polls)
        self._pollers = [Poller(self._store, channel, inbox) for channel in polling]
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, queues: Collection[Queue] = QUEUES) -> None:
        self._wakeups = {queue: Wakeup() for queue in queues}
        if "deadlines" not in queues:
            self._pollers = []
        scheduler = Scheduler(self._store, self._wakeups)
        self._threads = [
            self._supervise("scheduler", partial(scheduler.run, self._stopping)),
            self._supervise("heartbeat", self._heartbeat),
            *(self._supervise(queue, partial(self._consume, queue)) for queue in queues),
        ]
        for poller in self._pollers:
            # Not waited for on stopping: whatever it has not confirmed comes again.
            self._supervise("poller", partial(poller.run, self._stopping))

    def stop(self) -> None:
        """Take no more work, and give what is under way a moment, so that nothing is sent twice."""
        self._stopping.set()
        for wakeup in self._wakeups.values():
            wakeup.notify()
        patience = time.monotonic() + DRAIN_SECONDS
        for thread in self._threads:
            thread.join(max(0, patience - time.monotonic()))
        while self._store.agenda.held() and time.monotonic() < patience:
            with suppress(RedisError):
                self._store.agenda.renew()  # the heartbeat has stopped
            time.sleep(0.05)
        self._deadlines.close()
        self._sender.close()
        self._media.close()

    def _consume(self, queue: Queue) -> None:
        wakeup = self._wakeups[queue]
        work = partial(wakeup.answer, self.jobs[queue], self._stopping)
        Consumer(queue, self._store.redis, work, wakeup.enqueued, self._stopping).run()

    def _heartbeat(self) -> None:
        redis, beaten_at, kept_at = self._store.redis, -math.inf, -math.inf
        while not self._stopping.is_set():
            self._store.agenda.renew()
            for poller in self._pollers:
                poller.hold()
            now = time.monotonic()
            if now >= beaten_at + HEARTBEAT_EVERY and all(t.is_alive() for t in self._threads):
                pipeline, beaten_at = redis.pipeline(transaction=False), now
                for queue in HEARTBEATS.keys() & self._wakeups.keys():
                    pipeline.set(HEARTBEATS[queue], 1, ex=HEARTBEAT_LIFE)
                if now >= kept_at + COUNTERS_EVERY:
                    pipeline.expire(keys.COUNTERS, COUNTERS_LIFE)
                    kept_at = now
                pipeline.execute()
            self._stopping.wait(RENEW_EVERY)

    def _supervise(self, name: str, work: Callable[[], None]) -> threading.Thread:
        """RQ's worker, like the rest, ends when Redis is away; start it again until we stop."""

        def keep_running() -> None:
            while not self._stopping.is_set():
                try:
                    work()
                except RedisError as error:
                    log.warning("redis is away", part=name, error=type(error).__name__)
                except Exception:
                    if not self._stopping.is_set():
                        log.exception("restarting", part=name)
                self._stopping.wait(RESTART_PAUSE)

        thread = threading.Thread(target=keep_running, name=name, daemon=True)
        thread.start()
        return thread
