"""Memory over a long run: the same tables play game after game, with real media work."""

import argparse
import time
from collections import Counter
from itertools import cycle
from tempfile import TemporaryDirectory

from redis import Redis

from benchmarks.cast import phone_numbers, seat_friends, short
from benchmarks.figures import listed, resident_megabytes
from engine.catalog import GAMES
from engine.store import keys
from tests.support.processes import Deployment

READINGS = 5


def redis_bytes(redis: Redis) -> Counter[str]:
    """Every key there is, RQ's too, by kind."""
    names = list(redis.scan_iter(count=5000))
    pipeline = redis.pipeline(transaction=False)
    for name in names:
        pipeline.memory_usage(name, samples=0)
    sizes: Counter[str] = Counter()
    for name, size in zip(names, pipeline.execute(), strict=True):
        sizes[name.decode().removeprefix(keys.PREFIX).partition(":")[0]] += size or 0
    return sizes


def describe_redis(redis: Redis, tables: int) -> str:
    sizes = redis_bytes(redis)
    media = sum(sizes.pop(kind) for kind in list(sizes) if kind.startswith("media"))
    each = {kind: size / tables / 1000 for kind, size in sizes.most_common()}
    shown = {kind: size for kind, size in each.items() if size >= 0.05 or kind == "rq"}
    return (
        f"Redis KB a table: {sum(each.values()):.1f} ({listed(shown, '.2f')}), "
        f"and media {media / tables / 1000:.0f}"
    )


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--tables", type=int, default=4)
    options = parser.parse_args(argv)
    with TemporaryDirectory() as folder, Deployment(folder, latency=0.1) as site:
        site.start("web", "worker")
        numbers = phone_numbers()
        tables = [
            seat_friends(
                site,
                numbers,
                short(game, 3),
                seed=number,
                players=6,
                pause=1.2,
                rematch=True,
            )
            for number, game in zip(range(options.tables), cycle(GAMES))
        ]
        print(f"\nMemory, with {options.tables} tables of six playing on and on")
        began = time.monotonic()
        for reading in range(1, READINGS + 1):
            while (now := time.monotonic()) < began + 60 * options.minutes * reading / READINGS:
                for table in tables:
                    table.step()
                time.sleep(0.2)
            moves = int(site.redis.hget(keys.COUNTERS, "moves") or 0)
            games = sum(table.games_finished for table in tables)
            print(f"  {(now - began) / 60:.0f} min, {moves} moves, {games} games finished")
            print(f"    resident MB: {listed(resident_megabytes(site))}")
            print(f"    {describe_redis(site.redis, options.tables)}", flush=True)


if __name__ == "__main__":
    main()
