"""Enqueues an RQ job whenever something on the agenda is due. Any number may run at once.

RQ's own scheduler rounds to whole seconds, so it fires early, and it stalls after a kill.
"""

import math
import threading
from collections.abc import Mapping

from redis.client import PubSub

from engine.store import keys
from engine.store.keys import Queue
from engine.store.store import Store
from workers.runtime.consumers import Wakeup, enqueue, rq_queue

LOOK_EVERY = 0.5  # commits publish a wake-up for anything sooner than a second
REST = 0.02  # after enqueueing, so that under load a job finds a batch, not one item


class Scheduler:
    def __init__(self, store: Store, wakeups: Mapping[Queue, Wakeup]) -> None:
        self._store = store
        self._wakeups = wakeups
        self._queues = {queue: rq_queue(queue, store.redis) for queue in wakeups}

    def run(self, stopping: threading.Event) -> None:
        with self._store.redis.pubsub(ignore_subscribe_messages=True) as signals:
            signals.subscribe(keys.WAKE_UP)
            while not stopping.is_set():
                if due := self._wait(signals):
                    if unattended := [queue for queue in due if not self._wakeups[queue].notify()]:
                        enqueue([self._queues[queue] for queue in unattended])
                    stopping.wait(REST)

    def _wait(self, signals: PubSub) -> list[Queue]:
        """The queues with something due, or none if it is time to look at the agenda afresh."""
        while signals.get_message():
            pass  # the agenda already shows what these announced
        times = {q: at for q, at in self._store.agenda.next_due().items() if q in self._queues}
        look_at = self._store.now() + LOOK_EVERY
        while (now := self._store.now()) < look_at:
            if due := [queue for queue, at in times.items() if at <= now]:
                return due
            wait = min([look_at, *times.values()]) - now
            while message := signals.get_message(timeout=wait):
                queue, at = message["data"].decode().split()
                if queue in self._queues:
                    times[queue] = min(float(at), times.get(queue, math.inf))
                wait = 0
        return []
