"""CPU time and size of a round's boards: eight entries, one MP4 board and two GIF boards."""

import argparse
import random
import time
from pathlib import Path
from statistics import median

from PIL import Image, ImageChops

from bridge.media.drawing.board import draw_board
from bridge.media.prepare import prepare
from tests.support.clips import footage, video

ENTRIES = 8
ROUNDS = 9
TILES_PER_BOARD = {"mp4": 9, "gif": 4}


def filmed(seed: int, seconds: int) -> bytes:
    """Textured footage under a panning camera: every pixel changes, as in a real film."""
    texture = Image.frombytes("L", (80, 45), random.Random(seed).randbytes(80 * 45))
    texture = texture.resize((320, 180), Image.Resampling.BICUBIC).convert("RGB")
    pictures = [
        ImageChops.offset(Image.blend(picture, texture, 0.2), index, 0)
        for index, picture in enumerate(footage(seed, size=(320, 180), frames=25 * seconds))
    ]
    return video(pictures, fps=25, preset="veryfast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="its .mp4 files are the entries")
    parser.add_argument("--seconds", type=int, default=3, help="the length of generated entries")
    arguments = parser.parse_args()
    if arguments.folder:
        files = [path.read_bytes() for path in sorted(arguments.folder.glob("*.mp4"))]
    else:
        files = [filmed(seed, arguments.seconds) for seed in range(ENTRIES)]
    if len(files) < ENTRIES:
        parser.error(f"the folder needs at least {ENTRIES} .mp4 files")

    clips, preparing = [], []
    for data in files:
        began = time.process_time()
        clips.append(prepare(data).clip.data)
        preparing.append(time.process_time() - began)

    drawing, sizes = [], {form: [] for form in TILES_PER_BOARD}
    for seed in range(ROUNDS):
        entries = random.Random(seed).sample(clips, ENTRIES)
        began = time.process_time()
        for form, tiles in TILES_PER_BOARD.items():
            for first in range(0, ENTRIES, tiles):
                some = entries[first : first + tiles]
                board = draw_board(
                    some,
                    form,
                    numbers=[first + n + 1 for n in range(len(some))],
                    max_bytes=600_000 if form == "gif" else 10**7,
                )
                sizes[form].append(len(board.data) / 1000)
        drawing.append(time.process_time() - began)

    print(f"preparing an entry: median {median(preparing):.2f} s, worst {max(preparing):.2f} s")
    print(f"a round's three boards: median {median(drawing):.2f} s, worst {max(drawing):.2f} s")
    for form, found in sizes.items():
        print(f"{form} board: median {median(found):.0f} KB, largest {max(found):.0f} KB")
    a_round = median(drawing) + ENTRIES * median(preparing)
    print(f"rounds a minute on one core, preparing and drawing: {60 / a_round:.0f}")


if __name__ == "__main__":
    main()
