"""Run media work in child processes, where a hostile file can only hurt itself.

This module imports no decoder, so the process that owns a pool stays small.
"""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

import structlog

from bridge.media.refusals import MediaFailed, TooHeavy

log = structlog.get_logger()

SECONDS = 20.0  # of CPU, for one job
STUCK_SECONDS = 600  # beyond its CPU time: no machine is so busy
INTERRUPTIONS = 3
WARMED = 3
PRELOADED = ("prepare", "matching.fingerprint", "drawing.cards", "drawing.winner")
MEMORY_BYTES = 1024**3
DEATHS = {-signal.SIGPROF: ("overran", "time"), -signal.SIGTERM: ("interrupted", "")}
# What an interpreter may need in order to start. Nothing else is inherited.
INHERITED = ("LANG", "LC_ALL", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")


class MediaPool:
    """A pool of children, each started when first needed and then reused. Thread-safe."""

    def __init__(
        self, children: int = 1, *, seconds: float = SECONDS, memory_bytes: int = MEMORY_BYTES
    ) -> None:
        self.size = children
        self._children = [_Child(seconds, memory_bytes) for _ in range(children)]
        # Last in, first out: a quiet server keeps using one child and never starts the rest.
        self._idle: queue.LifoQueue[_Child] = queue.LifoQueue()
        for child in self._children:
            self._idle.put(child)
        self._caller = threading.local()

    def run(self, function: str | Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a module-level function, or one named as "module:name", once a child is free.

        A `Refusal` comes back as it was raised, and any other failure as `UnusableMedia`.
        RuntimeError means that the pool was closed or stopped, which is no fault of the file.
        """
        child = self._idle.get()
        try:
            for _ in range(INTERRUPTIONS):
                outcome, value = child.call((function, args, kwargs))
                if outcome != "interrupted":
                    break
            else:
                raise RuntimeError("the child keeps being told to stop")
        finally:
            self._caller.seconds = self.cpu_used() + child.last_cost
            self._idle.put(child)
        if outcome == "done":
            return value
        if outcome == "refused":
            raise value
        log.warning("media work failed", outcome=outcome, cause=value)
        raise TooHeavy if outcome == "overran" else MediaFailed

    def cpu_used(self) -> float:
        """The children's seconds that this thread's calls have taken so far."""
        return float(getattr(self._caller, "seconds", 0))

    def warm(self) -> None:
        """Start the children that one table needs, without waiting for them to load."""
        for child in self._children[-WARMED:]:
            child.start(*(f"bridge.media.{module}" for module in PRELOADED))

    def close(self) -> None:
        """End the children, busy or not. A later `run` raises RuntimeError."""
        for child in self._children:
            child.close()


class _Child:
    def __init__(self, seconds: float, memory_bytes: int) -> None:
        self._seconds, self._memory_bytes = seconds, memory_bytes
        self._process: subprocess.Popen[bytes] | None = None
        self.last_cost = 0.0  # seconds of CPU
        self._closed = False
        self._lock = threading.Lock()

    def call(self, request: object) -> tuple[str, Any]:
        self.start()
        line, self.last_cost = self._line, 0
        try:
            line.send(request)
            answered = line.poll(self._seconds + STUCK_SECONDS)
            outcome, value, self.last_cost = line.recv() if answered else ("overran", "stuck", 0)
        except (EOFError, OSError):
            code = self._stop()
            if self._closed:
                raise RuntimeError("the pool was closed") from None
            self.last_cost = self._seconds if code == -signal.SIGPROF else 0
            return DEATHS.get(code, ("died", code))
        except BaseException:
            self._stop()  # or its answer would go to the next caller
            raise
        if outcome in ("overran", "interrupted"):
            self._stop()
        return outcome, value

    def start(self, *modules: str) -> None:
        with self._lock:
            if self._closed:
                raise RuntimeError("the pool was closed")
            if self._process is not None and self._process.poll() is None:
                return
            self._line, theirs = Pipe()
            arguments = (theirs.fileno(), os.getpid(), self._seconds, self._memory_bytes, *modules)
            with theirs:
                self._process = subprocess.Popen(
                    [sys.executable, "-m", "bridge.media.child", *map(str, arguments)],
                    pass_fds=[theirs.fileno()],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    env=_environment(),
                    cwd="/",
                    # Out of reach of Ctrl-C. In a session of its own, its niceness would not
                    # count against us where Linux shares the CPU by sessions.
                    process_group=0,
                )

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _stop(self) -> int:
        with self._lock:
            if self._process is None:
                return 0
            self._process.kill()
            return self._process.wait()


def _environment() -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        "OPENBLAS_NUM_THREADS": "1",
        # Or glibc gives each frame's memory back, and the kernel clears it again for the next.
        "MALLOC_MMAP_THRESHOLD_": str(4 * 1024**2),
        "MALLOC_TRIM_THRESHOLD_": str(32 * 1024**2),
    }
