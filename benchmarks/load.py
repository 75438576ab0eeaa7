"""Many tables of six (four in a group, two on phones), with media already prepared."""

import argparse
import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import FLAT_OUT, Crowd, Pace
from benchmarks.figures import (
    OURSELVES,
    DiskStalls,
    Yardstick,
    cpu_seconds,
    listed,
    resident_megabytes,
    spread,
)
from benchmarks.ledger import commits
from benchmarks.memory import describe_redis
from benchmarks.proxy import Proxy
from engine.store import keys
from tests.support.processes import Deployment

WARMING = 45  # seconds, by when the first rounds have reached their last votes
FLAT_OUT_TABLES, FLAT_OUT_WARMING = 100, 8
LAST_REPLIES = 3


def measure(tables: int, pace: Pace, warming: float, seconds: float, roles: list[str]) -> None:
    launcher = ("benchmarks.launcher", "prepared_media")
    with (
        TemporaryDirectory() as folder,
        Deployment(
            folder, latency=0.1, make_proxy=Proxy, launcher=launcher, media_quota_mb=8000
        ) as site,
    ):
        site.start(*roles)
        crowd = Crowd(site, pace)
        crowd.open(tables)
        crowd.begin()
        gc.disable()  # the generator's own pauses would be timed as ours
        crowd.play(warming)
        began, since, used, sent = time.monotonic(), time.time(), cpu_seconds(site), _sent(site)
        yardstick, disk = Yardstick(), DiskStalls(site.redis)
        for second in range(int(seconds)):
            crowd.cue(began + second, yardstick.measure)
        crowd.play(seconds)
        ended, used, sent = time.monotonic(), cpu_seconds(site) - used, _sent(site) - sent
        stalls = str(disk)
        crowd.play(LAST_REPLIES)
        gc.enable()
        for process in site.processes:
            assert process.running, process.log.read_text()
        resident = resident_megabytes(site)
        for process in site.processes:
            process.kill()

        def replies(*kinds: str) -> list[float]:
            timed = (each for kind in kinds for each in crowd.replies[kind])
            return [took for made, took in timed if began <= made < ended]

        during = [c for c in commits(Path(folder)) if since <= c.at < since + seconds]
        moves = sum(commit.move for commit in during)
        lateness = [commit.lateness for commit in during if commit.lateness is not None]
        unanswered = sum(began <= made < ended for _, made in crowd.unanswered.values())
        ours = used.total() - used[OURSELVES]
        print(f"\n{tables} tables, {f'a round in {pace.round} s' if pace.round else 'flat out'}")
        print(f"  {moves / seconds:.0f} moves and {sent / seconds:.0f} sends a second")
        print(f"  a card or vote to its reply: {spread(replies('card', 'vote'))}")
        print(f"  a GIF to its reply, two downloading calls included: {spread(replies('GIF'))}")
        print(f"  moves without a reply: {unanswered}")
        print(f"  deadlines early: {sum(c.early for c in during)}; late by: {spread(lateness)}")
        print(f"  cores: {listed({name: cpu / seconds for name, cpu in used.items()}, '.2f')}")
        print(f"  CPU for a move, with all that follows from it: {1000 * ours / moves:.1f} ms")
        print(f"  {yardstick}; {stalls}")
        print(f"  resident MB: {listed(resident)}")
        print(f"  {describe_redis(site.redis, tables)}")
        print(f"  lines logged: {len(site.logs().splitlines())}", flush=True)


def _sent(site: Deployment) -> int:
    return sum(int(n) for n in site.redis.hmget(keys.COUNTERS, "sent:sms", "sent:telegram") if n)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="*", default=[50, 150, 300, 500])
    parser.add_argument("--seconds", type=float, default=60, help="to measure for")
    parser.add_argument("--flat-out", type=float, default=20, help="seconds with no thinking")
    parser.add_argument("--roles", nargs="+", default=["web", "worker"])
    options = parser.parse_args(argv)
    for tables in options.tables:
        measure(tables, Pace(), WARMING, options.seconds, options.roles)
    if options.flat_out:
        measure(FLAT_OUT_TABLES, FLAT_OUT, FLAT_OUT_WARMING, options.flat_out, options.roles)


if __name__ == "__main__":
    main()
