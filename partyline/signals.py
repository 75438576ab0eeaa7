"""Running until we are told to stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SIGNAL_POLL = 0.2


@contextmanager
def until_signalled() -> Iterator[threading.Event]:
    """Set by Ctrl-C or SIGTERM, so that whatever is under way can finish."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    yield stopping


def wait_for(stopping: threading.Event) -> None:
    """Python runs a signal's handler only when the main thread wakes, and another may catch it."""
    while not stopping.wait(SIGNAL_POLL):
        pass
