"""The pool's child process: takes calls from its parent, one at a time, under limits."""

import importlib
import os
import pkgutil
import resource
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bridge.media.matching.recent import recent
from bridge.media.room import NeedsFreshChild, this_process
from engine.refusals import Refusal

NICENESS = 10
TIDYING_SECONDS = 60


def serve(
    line: Connection, parent: int, seconds: float, memory_bytes: int, modules: list[str]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # refused where a tighter limit is already set
        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    threading.Thread(target=_follow, args=[parent], daemon=True).start()
    for module in modules:
        importlib.import_module(module)

    with suppress(EOFError, ConnectionError):
        while True:
            recent.expire()
            if not line.poll(TIDYING_SECONDS):
                continue
            line.send(_answer(seconds, *line.recv()))
            this_process.used = True


def _answer(seconds: float, function: Any, args: Any, kwargs: Any) -> tuple[str, Any, float]:
    """The outcome, its value, and the CPU that it took. Loading the function is not counted."""
    began = time.process_time()
    try:
        call = pkgutil.resolve_name(function) if isinstance(function, str) else function
        # Counts CPU time only, and its signal ends even a decoder that never returns.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        began = time.process_time()
        outcome, value = "done", call(*args, **kwargs)
    except Refusal as refusal:
        outcome, value = "refused", refusal
    except NeedsFreshChild:
        outcome, value = "interrupted", ""
    except MemoryError:
        outcome, value = "overran", "memory"
    except Exception as error:
        # The place but not the message, which may quote a player's words.
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}:{place.lineno}"
        outcome, value = "failed", f"{type(error).__name__} at {where}"
    signal.setitimer(signal.ITIMER_PROF, 0)
    return outcome, value, time.process_time() - began


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)


if __name__ == "__main__":
    descriptor, parent, seconds, memory_bytes, *modules = sys.argv[1:]
    serve(Connection(int(descriptor)), int(parent), float(seconds), int(memory_bytes), modules)
