"""Recall, false pairs and cost of the same-GIF matcher, on a folder of clips.

Each clip is turned into near misses (other captions, other moments), and each of those is sent
through several encodings. Files already named `<clip>__<form>.<ext>` are scored as they are.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, takewhile
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw, ImageOps

from bridge.media.codecs.decode import read_frames
from bridge.media.codecs.frames import fit
from bridge.media.drawing.look import font
from bridge.media.matching.fingerprint import same_pairs
from bridge.media.matching.thumbnails import take_fingerprint
from tests.support.clips import animation, video

Film = list[Image.Image]
FPS = 20


def film_of(data: bytes) -> Film:
    film: Film = []
    for frame in takewhile(lambda frame: frame.start < 3, read_frames(data)):
        if (missing := round(min(frame.end, 3) * FPS) - len(film)) > 0:
            film += [frame.on("white", fit(frame.size, (320, 320)))] * missing
    return film


def captioned(film: Film, text: str, size: int, since: float = 0) -> Film:
    copies = [picture.copy() for picture in film]
    for picture in copies[int(since * len(film)) :]:
        where = (picture.width / 2, 8)
        ImageDraw.Draw(picture).text(
            where, text, "white", font(size), "ma", stroke_width=1, stroke_fill="black"
        )
    return copies


def near_misses(film: Film) -> dict[str, Film]:
    return {
        "plain": film,
        "my-cat": captioned(film, "MY CAT AT 3 AM", 22),
        "my-dad": captioned(film, "MY DAD AT 3 AM", 22),
        "small-win": captioned(film, "when you win", 14),
        "small-sin": captioned(film, "when you sin", 14),
        "punchline": captioned(film, "NOPE", 22, since=0.75),
        "late-word": captioned(film, "no", 14, since=0.75),
    }


def resized(film: Film, side: int) -> Film:
    size = fit(film[0].size, (side, side))
    return [picture.resize(size, Image.Resampling.BILINEAR) for picture in film]


def dithered(film: Film) -> bytes:
    palette = film[len(film) // 2].quantize(128)
    return animation([picture.quantize(palette=palette) for picture in film], duration=100)


def boxed(film: Film) -> Film:
    return [ImageOps.pad(picture, (240, 320), color="black") for picture in film]


ENCODINGS: dict[str, Callable[[Film], bytes]] = {
    "h264": lambda film: video(film, fps=FPS, crf="30", preset="veryfast"),
    "dithered": lambda film: dithered(resized(film[::2], 240)),
    "vp8": lambda film: video(resized(film, 256), "webm", "libvpx", fps=FPS, deadline="realtime"),
    "squeezed": lambda film: video(
        [picture.resize((176, 144)) for picture in film[::2]], "3gp", "h263", b="128k"
    ),
    "boxed": lambda film: video(boxed(film[::2]), "mov", "mpeg4", b="300k"),
}


def files_in(folder: Path) -> Iterator[tuple[str, str, bytes]]:
    """Each file's GIF, its form and its bytes."""
    for path in sorted(folder.iterdir()):
        if "__" in path.stem:
            gif, _, form = path.stem.rpartition("__")
            yield gif, form, path.read_bytes()
            continue
        for name, film in near_misses(film_of(path.read_bytes())).items():
            for form, encode in ENCODINGS.items():
                yield f"{path.stem}+{name}", form, encode(film)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    gifs, forms, fingerprints, costs = [], [], [], []
    for gif, form, data in files_in(parser.parse_args().folder):
        began = time.process_time()
        fingerprints.append(take_fingerprint(data))
        costs.append(1000 * (time.process_time() - began))
        gifs.append(gif)
        forms.append(form)

    began = time.process_time()
    claimed = set(same_pairs(fingerprints))
    comparing = time.process_time() - began
    pairs = list(combinations(range(len(gifs)), 2))
    true = {(a, b) for a, b in pairs if gifs[a] == gifs[b]}
    if not true:
        parser.error("the folder holds no clips")

    print(f"{len(gifs)} files, {len(true)} same pairs, {len(pairs) - len(true)} different pairs")
    wanted = Counter(forms[index] for pair in true for index in pair)
    found = Counter(forms[index] for pair in true & claimed for index in pair)
    print(", ".join(f"{form} {found[form] / wanted[form]:.3f}" for form in sorted(wanted)))
    for a, b in sorted(claimed - true)[:20]:
        print(f"false pair: {gifs[a]} ({forms[a]}) and {gifs[b]} ({forms[b]})")
    print(f"recall {len(true & claimed) / len(true):.3f}, false pairs {len(claimed - true)}")
    sizes = [len(fingerprint) / 1000 for fingerprint in fingerprints]
    print(f"CPU a file: median {median(costs):.0f} ms, worst {max(costs):.0f} ms")
    print(f"fingerprint: median {median(sizes):.0f} KB, largest {max(sizes):.0f} KB")
    print(f"comparing all pairs: {comparing:.1f} s")


if __name__ == "__main__":
    main()
