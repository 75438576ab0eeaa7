"""What it costs to find and draw our own animations, and whether two pass for the same GIF."""

import argparse
import sys
import time
from itertools import islice
from statistics import mean, median

from bridge.gifs.own import search
from bridge.media.animations.render import render
from bridge.media.matching.fingerprint import same_pairs
from bridge.media.matching.thumbnails import take_fingerprint

# In pairs that find much the same pictures, which are the hardest to tell apart.
SEARCHES = [
    *("lol", "haha", "awkward", "uncomfortable", "this is fine", "fine", "side eye", "sus"),
    *("sad dog", "crying dog", "waiting", "bored", "pizza", "angry pizza", "nope", "no"),
]


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.animations", description=__doc__)
    parser.add_argument("--each", type=int, default=4, help="animations for each search")
    each = parser.parse_args().each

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
