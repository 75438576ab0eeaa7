"""The CPU that the winner's picture adds to a round: python -m benchmarks.winner"""

import argparse
import time
from pathlib import Path
from statistics import mean

from benchmarks.footage import Footage
from bridge.media.drawing.winner import draw_winner
from bridge.media.formats import VideoFormat
from bridge.media.prepare import prepare

CARD = "When the meeting could have been an email, part {}"
LIMITS: dict[VideoFormat, int] = {"mp4": 10_000_000, "gif": 600_000}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=Path, help="a folder of .mp4 files; default: generated")
    parser.add_argument("--count", type=int, default=8, help="clips of each length")
    options = parser.parse_args(argv)
    footage = Footage(options.clips)
    for seconds in (3, 10):
        files = (footage.from_telegram(seconds) for _ in range(options.count))
        clips = [prepare(file, fingerprint=False).clip.data for file in files]
        for form, limit in LIMITS.items():
            draw_winner(clips[:1], form, text="Fonts are loaded once", max_bytes=limit)
            began = time.process_time()
            sizes = [
                len(draw_winner([clip], form, text=CARD.format(n), max_bytes=limit).data)
                for n, clip in enumerate(clips)
            ]
            cpu = (time.process_time() - began) / len(clips)
            print(f"{seconds} s as {form}: {cpu:.3f} s of CPU, {mean(sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
