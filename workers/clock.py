"""The clock rings RQ whenever something on the agenda is due. Any number may run at once.

RQ's own scheduler rounds to whole seconds, so it fires early, and it stalls after a kill.
"""

import math
import threading
from collections.abc import Mapping

from redis.client import PubSub

from engine.store import keys
from engine.store.keys import QUEUES, Queue
from engine.store.store import Store
from workers.consumers import Doorbell, ring, rq_queue

LOOK_EVERY = 0.5  # commits sound the bell for anything sooner than a second
REST = 0.02  # after ringing, so that under load a job finds a batch, not one item


class Clock:
    def __init__(self, store: Store, doorbells: Mapping[Queue, Doorbell] | None = None) -> None:
        self._store = store
        self._doorbells = doorbells or {queue: Doorbell() for queue in QUEUES}
        self._queues = {queue: rq_queue(queue, store.redis) for queue in QUEUES}

    def run(self, stopping: threading.Event) -> None:
        with self._store.redis.pubsub(ignore_subscribe_messages=True) as bell:
            bell.subscribe(keys.BELL)
            while not stopping.is_set():
                if due := self._wait(bell):
                    if unattended := [queue for queue in due if not self._doorbells[queue].ring()]:
                        ring([self._queues[queue] for queue in unattended])
                    stopping.wait(REST)

    def _wait(self, bell: PubSub) -> list[Queue]:
        """The queues with something due, or none if it is time to look at the agenda afresh."""
        while bell.get_message():
            pass  # the agenda already shows what these announced
        times = self._store.agenda.next_due()
        look_at = self._store.now() + LOOK_EVERY
        while (now := self._store.now()) < look_at:
            if due := [queue for queue, at in times.items() if at <= now]:
                return due
            wait = min([look_at, *times.values()]) - now
            while message := bell.get_message(timeout=wait):
                queue, at = message["data"].decode().split()
                times[queue], wait = min(float(at), times.get(queue, math.inf)), 0
        return []
