"""One table's boards and every process's memory, while another table sends the worst files."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.cast import phone_numbers
from benchmarks.crowd import ENTRIES, Crowd, Pace
from benchmarks.figures import listed, peak_megabytes
from benchmarks.footage import Footage
from benchmarks.neighbour import UPLOADERS, Neighbour, huge_gif
from benchmarks.stock import add_options, stocked
from bridge.media.codecs.frames import MOST_ANIMATED_PIXELS
from engine.store import keys
from tests.support.processes import Deployment

BRISK = Pace(round=0, wait=None, thinking=2)
LOOK_EVERY = 0.25


@dataclass(frozen=True)
class Noise:
    data: bytes = b""
    senders: int = 0
    each: int = 1  # sent at once, and again whenever the last has been dealt with


def noises(footage: Footage) -> dict[str, Noise]:
    return {
        "nothing": Noise(),
        "six GIFs of 4096 x 4096 x 500": Noise(huge_gif(500), senders=1, each=6),
        "eight 4K clips": Noise(footage.from_a_phone((3840, 2160), "libx265"), UPLOADERS),
        "eight of the largest GIF": Noise(huge_gif(MOST_ANIMATED_PIXELS // 4096**2), UPLOADERS),
    }


def beside(
    crowd: Crowd, numbers: Iterator[str], noise: Noise, rounds: int
) -> tuple[list[float], Counter[str]]:
    """A new neighbour each time, so that it has all of its shares to spend."""
    site, peaks = crowd.site, Counter[str]()
    neighbour, seconds = Neighbour(site, numbers, phones=1), 0.0
    neighbour.upload(noise.data, neighbour.uploaders[: noise.senders] * noise.each)
    first = len(crowd.boards)
    while len(boards := crowd.boards[first:]) < rounds or boards[rounds - 1].took == inf:
        crowd.play(LOOK_EVERY)
        peaks |= peak_megabytes(site)
        if not neighbour.table.uploads and (seconds := seconds + LOOK_EVERY) >= 1:
            neighbour.upload(noise.data, neighbour.uploaders[: noise.senders] * noise.each)
            seconds = 0
    neighbour.close()
    site.telegram.settle()
    while site.redis.exists(keys.agenda("media")):
        time.sleep(LOOK_EVERY)
        peaks |= peak_megabytes(site)
    return [board.took for board in boards[:rounds]], peaks


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    add_options(parser)
    options = parser.parse_args(argv)
    kinds = noises(Footage(options.clips))
    stock = stocked(options, len(kinds) * (options.rounds + 1) * ENTRIES)
    print("\nLast entry in to the last board out, beside a table that sends")
    with TemporaryDirectory() as folder, Deployment(folder, latency=0.1) as site:
        site.start("web", "worker")
        crowd, numbers, usual = Crowd(site, BRISK, stock), islice(phone_numbers(), 100, None), 0.0
        crowd.open(1)
        crowd.begin()
        beside(crowd, numbers, Noise(), 1)  # the children load
        for name, noise in kinds.items():
            boards, peaks = beside(crowd, numbers, noise, options.rounds)
            usual = usual or median(boards)
            print(
                f"  {name}: median {median(boards):.2f} s ({median(boards) / usual:.2f} times), "
                f"worst {max(boards):.2f} s; peak MB: {listed(peaks)}",
                flush=True,
            )
        print(f"  limits reached: {listed(site.store.restrictions.reached_today())}")


if __name__ == "__main__":
    main()
