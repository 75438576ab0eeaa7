"""How long a search takes in a large library, installed by the real command."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks.figures import Yardstick, spread
from bridge.gifs.library import Library

TARGET = 0.050  # seconds
COMMON = ["funny", "happy", "dog", "cat", "dance", "laugh", "cry", "love", "party", "angry", "wow"]
SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprtvz", "aou")]
WORDS = COMMON + ["".join(three) for three in product(SYLLABLES[::2], repeat=3)][:5000]
ZIPF = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
LIMIT = 200  # as a search job asks


def write_folder(folder: Path, count: int) -> None:
    """Three words in each name and six in the list, and one sub-folder that tags them all."""
    chance, rows = Random(1), ["file,tags"]
    (folder / "reactions").mkdir(parents=True)
    for number in range(count):
        words = chance.choices(WORDS, cum_weights=ZIPF, k=9)
        name, file = f"{'_'.join(words[:3])}-{number}.gif", BytesIO()
        first, second = (Image.frombytes("L", (32, 32), chance.randbytes(1024)) for _ in range(2))
        first.save(file, "GIF", save_all=True, append_images=[second], duration=100)
        (folder / "reactions" / name).write_bytes(file.getvalue())
        rows.append(f'{name},"{", ".join(words[3:])}"')
    (folder / "tags.csv").write_text("\n".join(rows))


def install(folder: Path, library: Path) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "partyline", "gifs", "add", str(folder)]
    subprocess.run(command, env=os.environ | {"GIF_LIBRARY": str(library)}, check=True)
    return time.perf_counter() - began


def timed(library: Library, queries: list[str]) -> Iterator[float]:
    for query in queries:
        began = time.perf_counter()
        found = library.search(query, LIMIT)
        yield time.perf_counter() - began
        if not found and query.split()[0] in COMMON and len(query.split()) < 3:
            raise SystemExit(f"Nothing was found for {query}.")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=10_000)
    parser.add_argument("--keep", type=Path, help="a folder for the files, to be used again")
    options = parser.parse_args(argv)
    with TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch)
        folder, library = home / "files", Library(home / "library")
        if not folder.exists():
            write_folder(folder, options.files)
        print(f"gifs add took {install(folder, library.folder):.0f} s")
        chance = Random(2)
        kinds = {
            "one to three words": [
                " ".join(chance.choices(WORDS, cum_weights=ZIPF, k=chance.randint(1, 3)))
                for _ in range(1000)
            ],
            "emoji": ["😂", "happy 🐶", "😭😭💃", "🎉❤️🐱"] * 25,
            "a word that every file has": ["reaction"] * 100,
            "that and the seven commonest": [" ".join(["reaction", *COMMON[:7]])] * 100,
        }
        worst, yardstick = 0.0, Yardstick()
        for kind, queries in kinds.items():
            yardstick.measure()
            seconds = list(timed(library, queries))
            worst = max(worst, *seconds)
            print(f"{kind}: {spread(seconds)}")
    print(yardstick)
    print(f"The aim of {1000 * TARGET:.0f} ms is {'met' if worst <= TARGET else 'MISSED'}.")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
