"""Percentiles, CPU time and memory."""

import math
import re
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import psutil
from redis import Redis

from tests.support.processes import Deployment

MEGABYTE = 1e6
OURSELVES = "generator and stand-ins"


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[math.ceil(len(samples) * share) - 1]


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none"
    shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "worst": 1}
    figures = (f"{name} {1000 * percentile(seconds, at):.1f}" for name, at in shares.items())
    return f"{', '.join(figures)} ms (of {len(seconds)})"


def _product(site: Deployment) -> list[tuple[str, psutil.Process]]:
    found = [("Redis", psutil.Process(site.redis_server.process.pid))]
    for process in site.processes:
        parent = psutil.Process(process.pid)
        children = "web" if process.role == "web" else "media"
        found += [(process.role, parent), *((children, child) for child in parent.children())]
    return found


def cpu_seconds(site: Deployment) -> Counter[str]:
    used = Counter({OURSELVES: time.process_time()})
    for name, process in _product(site):
        times = process.cpu_times()
        used[name] += times.user + times.system
    return used


def resident_megabytes(site: Deployment) -> dict[str, int]:
    """Of the largest process of each kind."""
    sizes = sorted((process.memory_info().rss, name) for name, process in _product(site))
    return {name: round(size / MEGABYTE) for size, name in sizes if name != "Redis"}


def peak_megabytes(site: Deployment) -> dict[str, int]:
    """Like `resident_megabytes`, at their highest so far. Only Linux keeps that."""
    sizes = []
    for name, process in _product(site):
        with suppress(OSError):  # it has just ended
            status = Path(f"/proc/{process.pid}/status").read_text()
            sizes += [(1024 * int(size), name) for size in re.findall(r"VmHWM:\s*(\d+)", status)]
    return {name: round(size / MEGABYTE) for size, name in sorted(sizes) if name != "Redis"}


class Yardstick:
    """Times one small task, over and over. A shared machine's speed can halve within a minute."""

    def __init__(self) -> None:
        self._seconds: list[float] = []

    def measure(self) -> None:
        began = time.thread_time()
        sorted(str(number) for number in range(20_000))
        self._seconds.append(time.thread_time() - began)

    def __str__(self) -> str:
        best, usual = 1000 * min(self._seconds), 1000 * fmean(self._seconds)
        return f"the yardstick took {usual:.1f} ms of CPU on average, and {best:.1f} at best"


class DiskStalls:
    """While Redis waits for a write to reach the disk, so does every move and deadline."""

    NOTABLE_MS = 50

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        redis.config_set("latency-monitor-threshold", self.NOTABLE_MS)

    def __str__(self) -> str:
        stalls = [ms for _, ms in self._redis.latency_history("aof-fsync-always")]
        return (
            f"the disk stalled in {len(stalls)} seconds, for {max(stalls, default=0)} ms at worst"
        )


def listed(figures: dict[str, float], form: str = "") -> str:
    return ", ".join(f"{name} {figure:{form}}" for name, figure in figures.items())
