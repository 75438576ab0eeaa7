"""Keeps WEB_CONCURRENCY processes running, all on one listening socket.

The caller forks, so it must never have run a thread. Even one that was joined may still hold a lock
of OpenSSL's as it exits, and a child that inherits the lock hangs at its first webhook.
"""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from multiprocessing.context import ForkProcess, SpawnProcess
from multiprocessing.process import BaseProcess

from partyline.web.server import DRAIN_SECONDS

LOOK_SECONDS = 0.2
# A fork starts at once, but macOS's own libraries do not survive one.
Child = ForkProcess if sys.platform == "linux" else SpawnProcess


def succeeds_apart(work: Callable[[], None]) -> bool:
    """Runs it in a child, where it may use threads."""
    child = Child(target=_child, args=(work,))
    child.start()
    child.join()
    return child.exitcode == 0


def supervise(
    serve: Callable[[], None], count: int, listener: socket.socket, stopping: threading.Event
) -> None:
    children: list[BaseProcess] = []
    while not stopping.is_set():
        children = [child for child in children if child.is_alive()]
        for _ in range(count - len(children)):
            children.append(Child(target=_child, args=(serve,)))
            children[-1].start()
        stopping.wait(LOOK_SECONDS)
    listener.close()
    for child in children:
        child.terminate()
    for child in children:
        child.join(DRAIN_SECONDS)
        child.kill()


def _child(work: Callable[[], None]) -> None:
    # A fork inherits the supervisor's handlers, under which it would ignore these while loading.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    work()


def _end_with_supervisor() -> None:
    """Or, after a SIGKILL, this process would keep the port from its successor."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
