"""Hearing that a topic was published. A message says only that something may have changed."""

import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue

from redis import Redis, RedisError
from redis.client import PubSub

LOOK_SECONDS = 0.05  # for topics that were added or dropped
RETRY_SECONDS = 1


class Subscriber:
    """One connection and one thread, for any number of topics.

    `changed` is also called once a topic is subscribed to, and when the connection is lost, since
    whatever is published meanwhile goes unheard.
    """

    def __init__(self, redis: Redis, changed: Callable[[str], object]) -> None:
        self._redis = redis
        self._changed = changed
        self._topics: set[str] = set()
        self._wishes: SimpleQueue[tuple[str, bool]] = SimpleQueue()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="topics", daemon=True)
        self._thread.start()

    def add(self, topic: str) -> None:
        self._wishes.put((topic, True))

    def drop(self, topic: str) -> None:
        self._wishes.put((topic, False))

    def close(self) -> None:
        self._closed.set()
        self._thread.join(RETRY_SECONDS)

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                with self._redis.pubsub() as messages:
                    self._listen(messages)
            except RedisError:
                for topic in self._topics:
                    self._changed(topic)
                self._closed.wait(RETRY_SECONDS)

    def _listen(self, messages: PubSub) -> None:
        if self._topics:
            messages.subscribe(*self._topics)
        while not self._closed.is_set():
            self._grant_wishes(messages)
            message = messages.get_message(timeout=LOOK_SECONDS)
            if message and message["type"] in ("message", "subscribe"):
                self._changed(message["channel"].decode())

    def _grant_wishes(self, messages: PubSub) -> None:
        while True:
            try:
                topic, wanted = self._wishes.get_nowait()
            except Empty:
                return
            if wanted:
                self._topics.add(topic)
                messages.subscribe(topic)
            else:
                self._topics.discard(topic)
                messages.unsubscribe(topic)
