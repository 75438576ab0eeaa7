"""The clock rings RQ whenever something on the agenda is due. Any number may run at once.

RQ's own scheduler rounds to whole seconds, so it fires early, and it stalls after a kill.
"""

import math
import threading

from engine.store import keys
from engine.store.keys import QUEUES, Queue
from engine.store.store import Store
from workers.consumers import ring, rq_queue

LOOK_EVERY = 0.5  # commits sound the bell for anything sooner than a second
LOOK_AGAIN = 0.02  # after ringing, to see what the job left


class Clock:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._queues = {queue: rq_queue(queue, store.redis) for queue in QUEUES}

    def run(self, stopping: threading.Event) -> None:
        store = self._store
        with store.redis.pubsub() as bell:
            bell.subscribe(keys.BELL)
            due: dict[Queue, float] = {}
            look_at = 0.0
            while not stopping.is_set():
                now = store.now()
                if now >= look_at:
                    due, look_at = store.agenda.next_due(), now + LOOK_EVERY
                for queue in [queue for queue, at in due.items() if at <= now]:
                    del due[queue]
                    look_at = min(look_at, now + LOOK_AGAIN)
                    if not self._queues[queue].count:
                        ring(self._queues[queue])
                wait = max(0, min(look_at, *due.values(), math.inf) - store.now())
                while message := bell.get_message(timeout=wait):
                    wait = 0
                    if message["type"] == "message":
                        queue, at = message["data"].decode().split()
                        due[queue] = min(float(at), due.get(queue, math.inf))
