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

from bridge.media.room import NeedsFreshChild, this_process
from engine.refusals import Refusal

NICENESS = 10
TIDYING_SECONDS = 60
PRELOADED = ("prepare", "drawing.board", "drawing.cards", "drawing.winner")


def serve(line: Connection, parent: int, seconds: float, memory_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # refused where a tighter limit is already set
        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    threading.Thread(target=_follow, args=[parent], daemon=True).start()
    for module in PRELOADED:
        importlib.import_module(f"bridge.media.{module}")

    from bridge.media.matching.fingerprint import forget_old

    with suppress(EOFError, ConnectionError):
        while True:
            forget_old()
            if not line.poll(TIDYING_SECONDS):
                continue
            request = line.recv()
            # Counts CPU time only, and its signal ends even a decoder that never returns.
            signal.setitimer(signal.ITIMER_PROF, seconds)
            began = time.process_time()
            answer = _answer(*request)
            signal.setitimer(signal.ITIMER_PROF, 0)
            line.send((*answer, time.process_time() - began))
            this_process.used = True
            del request, answer


def _answer(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[str, Any]:
    try:
        call = pkgutil.resolve_name(function) if isinstance(function, str) else function
        return "done", call(*args, **kwargs)
    except Refusal as refusal:
        return "refused", refusal
    except NeedsFreshChild:
        return "interrupted", ""
    except MemoryError:
        return "overran", "memory"
    except Exception as error:
        # The place but not the message, which may quote a player's words.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return "failed", f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)


if __name__ == "__main__":
    descriptor, parent, seconds, memory_bytes = sys.argv[1:]
    serve(Connection(int(descriptor)), int(parent), float(seconds), int(memory_bytes))
