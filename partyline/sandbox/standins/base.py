"""What both stand-ins are: state that any thread can watch, served on loopback."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Generic, TypeVar

from aiohttp import web

from bridge.channel.loop import Loop
from partyline.sandbox.standins.client import Client

T = TypeVar("T")
News = TypeVar("News")


class Watched(Generic[News]):
    def __init__(self) -> None:
        self.lock = threading.Condition()
        self.changes = 0
        self.listeners: list[Callable[[News], None]] = []

    def changed(self) -> None:
        with self.lock:
            self.changes += 1
            self.lock.notify_all()

    def announce(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)


class StandIn(ExitStack, Generic[News]):
    """Any thread may call any method."""

    def __init__(self, watched: Watched[News], client: Client) -> None:
        super().__init__()
        self._watched, self._client, self._loop = watched, client, Loop(type(self).__name__)
        self.callback(self._loop.close)
        self.callback(lambda: self._loop.run(client.close()))

    @property
    def changes(self) -> int:
        """Grows whenever anything happens."""
        return self._watched.changes

    def listen(self, listener: Callable[[News], None]) -> None:
        """Listeners run on the stand-in's own thread: they may read, but not act or wait."""
        self._watched.listeners.append(listener)

    def wait(self, condition: Callable[[], T], timeout: float = 10) -> T:
        """The first true value of `condition`, tried after each change; else TimeoutError."""
        deadline = time.monotonic() + timeout
        while True:
            seen = self.changes
            if value := condition():
                return value
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError(f"Nothing of the kind happened in {timeout} seconds.")
            with self._watched.lock:
                if self.changes == seen:
                    self._watched.lock.wait(left)

    def _serve(self, app: web.Application, port: int = 0) -> str:
        async def start() -> str:
            runner = web.AppRunner(
                app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
            )
            await runner.setup()
            self.callback(lambda: self._loop.run(runner.cleanup()))
            await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
            return f"http://127.0.0.1:{runner.addresses[0][1]}"

        try:
            return self._loop.run(start())
        except OSError:
            self.close()
            raise
