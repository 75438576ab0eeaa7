"""What it costs to find and draw our own animations, and whether two pass for the same GIF."""

import argparse
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import mean, median

from PIL import Image, ImageDraw

from bridge.gifs.own import OFFERED, search
from bridge.media.animations.render import frames, render
from bridge.media.matching.fingerprint import same_pairs
from bridge.media.matching.thumbnails import take_fingerprint

# In pairs that find much the same pictures, which are the hardest to tell apart.
SEARCHES = [
    *("lol", "haha", "awkward", "uncomfortable", "this is fine", "fine", "side eye", "sus"),
    *("sad dog", "crying dog", "waiting", "bored", "pizza", "angry pizza", "nope", "no"),
]
UNSEEN = Path(__file__).with_name("searches.txt")  # a fair test while no tag is tuned to them
TILE, LABEL, ROWS, COLUMNS = 128, 24, 7, 3


def draw_sheets(folder: Path) -> None:
    """One frame of each of a search's first offers, for judging whether any is apt."""
    folder.mkdir(parents=True, exist_ok=True)
    searches, width, height = UNSEEN.read_text().splitlines(), OFFERED * TILE + LABEL, TILE + LABEL
    for start in range(0, len(searches), ROWS * COLUMNS):
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "white")
        for place, words in enumerate(searches[start : start + ROWS * COLUMNS]):
            x, y = place // ROWS * width, place % ROWS * height
            ImageDraw.Draw(sheet).text((x, y), words, "black", font_size=LABEL - 4)
            for number, animation in enumerate(islice(search(words, 1), OFFERED)):
                frame = next(islice(frames(animation), 12, None)).resize((TILE, TILE))
                sheet.paste(frame, (x + number * TILE, y + LABEL))
        sheet.save(folder / f"{start + 1:03}.png")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.animations", description=__doc__)
    parser.add_argument("--each", type=int, default=4, help="animations for each search")
    parser.add_argument("--sheets", type=Path, help="only draw searches.txt into this folder")
    options = parser.parse_args()
    each = options.each
    if options.sheets:
        draw_sheets(options.sheets)
        return 0

    began = time.process_time()
    next(search("", 0))
    print(f"First search, which reads the tags: {time.process_time() - began:.2f} s of CPU")
    began = time.process_time()
    found = {one.id: one for words in SEARCHES for one in islice(search(words, 1), each)}
    print(f"A later one: {(time.process_time() - began) / len(SEARCHES) * 1000:.1f} ms")

    seconds, clips = [], []
    for animation in found.values():
        began = time.process_time()
        clips.append(render(animation).data)
        seconds.append(time.process_time() - began)
    print(f"Drawing {len(clips)}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
    print(f"Size: mean {mean(map(len, clips)) / 1000:.0f} KB")

    titles = [animation.title for animation in found.values()]
    pairs = same_pairs([take_fingerprint(clip) for clip in clips])
    print(f"Taken for the same GIF: {len(pairs)} of {len(clips) * (len(clips) - 1) // 2} pairs")
    for first, second in pairs:
        print(f"  {titles[first]} and {titles[second]}")
    return int(bool(pairs))


if __name__ == "__main__":
    sys.exit(main())
