"""Many tables of eight entries at a round a minute, with real media work and no GIF repeated."""

import argparse
import gc
import time
from math import ceil, inf
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import ENTRIES, Crowd, Pace
from benchmarks.figures import (
    MEGABYTE,
    OURSELVES,
    DiskStalls,
    Yardstick,
    cpu_seconds,
    listed,
    peak_megabytes,
    percentile,
    spread,
)
from benchmarks.ledger import commits
from benchmarks.memory import describe_redis
from benchmarks.proxy import Proxy
from benchmarks.stock import Stock, add_options, stocked
from engine.store import keys
from tests.support.processes import Deployment

WARMING = 45  # seconds, by when the first rounds have reached their ends
LAST_REPLIES = 6
BOARD_AIM, REPLY_AIM = 3, 0.1  # seconds, at p95


def measure(tables: int, seconds: float, roles: list[str], stock: Stock) -> None:
    with (
        TemporaryDirectory() as folder,
        Deployment(folder, latency=0.1, make_proxy=Proxy, media_quota_mb=8000) as site,
    ):
        site.start(*roles)
        crowd = Crowd(site, Pace(), stock)
        crowd.open(tables)
        crowd.begin()
        gc.disable()  # the generator's own pauses would be timed as ours
        crowd.play(WARMING)
        began, since, used, sent = time.monotonic(), time.time(), cpu_seconds(site), _sent(site)
        yardstick, disk, stored = Yardstick(), DiskStalls(site.redis), site.store.media.used()
        for second in range(int(seconds)):
            crowd.cue(began + second, yardstick.measure)
        crowd.play(seconds)
        ended, used, sent = time.monotonic(), cpu_seconds(site) - used, _sent(site) - sent
        stalls, stored = str(disk), site.store.media.used() - stored
        crowd.play(LAST_REPLIES)
        gc.enable()
        for process in site.processes:
            assert process.running, process.log.read_text()
        peaks = peak_megabytes(site)
        for process in site.processes:
            process.kill()

        def replies(*kinds: str) -> list[float]:
            """One that never came counts as endless."""
            timed = [each for kind in kinds for each in crowd.replies[kind]]
            timed += [(made, inf) for kind, made in crowd.unanswered.values() if kind in kinds]
            return [took for made, took in timed if began <= made < ended]

        during = [c for c in commits(Path(folder)) if since <= c.at < since + seconds]
        moves = sum(commit.move for commit in during)
        lateness = [commit.lateness for commit in during if commit.lateness is not None]
        boards = [board.took for board in crowd.boards if began <= board.last_entry < ended]
        quick, rounds = replies("card", "vote"), len(replies("GIF")) / ENTRIES
        carried = percentile(boards, 0.95) <= BOARD_AIM and percentile(quick, 0.95) <= REPLY_AIM
        print(f"\n{tables} tables: {'carried' if carried else 'not carried'}")
        print(f"  {60 * rounds / seconds:.0f} rounds a minute")
        print(f"  {moves / seconds:.0f} moves and {sent / seconds:.0f} sends a second")
        print(f"  last entry in to the last board out: {spread(boards)}")
        print(f"  a card or vote to its reply: {spread(quick)}")
        print(f"  a GIF to its reply, its download included: {spread(replies('GIF'))}")
        print(f"  deadlines early: {sum(c.early for c in during)}; late by: {spread(lateness)}")
        print(f"  cores: {listed({name: cpu / seconds for name, cpu in used.items()}, '.2f')}")
        print(f"  our CPU for a round: {(used.total() - used[OURSELVES]) / rounds:.2f} s")
        print(f"  {yardstick}; {stalls}")
        print(f"  peak MB: {listed(peaks)}; pictures a round: {stored / rounds / MEGABYTE:.1f} MB")
        print(f"  {describe_redis(site.redis, tables)}")
        print(f"  lines logged: {len(site.logs().splitlines())}", flush=True)


def _sent(site: Deployment) -> int:
    return sum(int(n) for n in site.redis.hmget(keys.COUNTERS, "sent:sms", "sent:telegram") if n)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[60])
    parser.add_argument("--seconds", type=float, default=60, help="to measure for")
    parser.add_argument("--roles", nargs="+", default=["web", "worker"])
    add_options(parser)
    options = parser.parse_args(argv)
    rounds = (WARMING + options.seconds + LAST_REPLIES) / Pace.round
    for tables in options.tables:
        stock = stocked(options, ceil((tables + 3) * rounds * ENTRIES / 2))
        measure(tables, options.seconds, options.roles, stock)


if __name__ == "__main__":
    main()
