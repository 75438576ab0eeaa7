"""A stock of distinct clips on disk. Making one costs more than playing it, so they are kept."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import gettempdir

from benchmarks.footage import Footage

SECONDS = 3
USUAL_FOLDER = Path(gettempdir(), "partyline-clips")
FORMS = ("mp4", "gif")

Stock = dict[str, Iterator[bytes]]  # by form; no clip comes twice


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clips", type=Path, help="derive from these .mp4 files; else generate")
    parser.add_argument("--stock", type=Path, default=USUAL_FOLDER, help="where they are kept")


def stocked(options: argparse.Namespace, each: int) -> Stock:
    """So many of each form, made first if an earlier run has not left them."""
    folder = options.stock / (options.clips.resolve().name if options.clips else "generated")
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{seed}.{FORMS[seed % 2]}" for seed in range(2 * each)]
    if missing := [path for path in paths if not path.exists()]:
        print(f"Making {len(missing)} clips in {folder}", flush=True)
    source_of = Footage(options.clips).source_of
    for path in sorted(missing, key=lambda path: source_of(int(path.stem))):
        footage = Footage(options.clips, first=int(path.stem))
        make = footage.by_mms if path.suffix == ".gif" else footage.from_telegram
        (unfinished := folder / "unfinished").write_bytes(make(SECONDS))
        unfinished.rename(path)
    return {form: map(Path.read_bytes, paths[place::2]) for place, form in enumerate(FORMS)}
