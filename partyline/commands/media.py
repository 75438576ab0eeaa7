"""`partyline media`: try the matcher and the boards on files of your own."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.media.formats import EXTENSIONS, MAX_MEDIA_BYTES
from bridge.media.pool import MediaPool
from bridge.media.refusals import UnusableMedia
from bridge.sms.channel import SmsChannel
from bridge.telegram.channel import TelegramChannel
from partyline.commands.progress import progress_bars

app = typer.Typer(help="Try the same-GIF matcher and the boards on files.", no_args_is_help=True)

Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="GIFs, videos or pictures.", readable=False)
]
CHILDREN = min(4, os.cpu_count() or 1)


@app.command()
def same(files: Files) -> None:
    """Print, as JSON, the pairs of files that are the same GIF."""
    files = list(dict.fromkeys(files))
    with closing(MediaPool(CHILDREN)) as pool:
        usable = _read_all(pool, files, "bridge.media.matching.thumbnails:take_fingerprint")
    # Far more is compared here than in any round, so a round's limits would be too tight.
    with closing(MediaPool(seconds=24 * 3600, memory_bytes=16 * 1024**3)) as pool:
        pairs = pool.run(
            "bridge.media.matching.fingerprint:same_pairs", [each for _, each in usable]
        )
    uses = Counter(path.name for path in files)
    names = [path.name if uses[path.name] == 1 else str(path) for path, _ in usable]
    typer.echo(json.dumps([[names[a], names[b]] for a, b in pairs]))


@app.command()
def board(
    files: Files,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the boards to.")],
) -> None:
    """Write the boards as Telegram (.mp4) and MMS (.gif) would get them."""
    with closing(MediaPool(CHILDREN)) as pool:
        usable = _read_all(pool, files, "bridge.media.prepare:prepare")
        if len(usable) < len(files):
            _fail("No boards were written: leave out or replace what is named above.")
        try:
            out.mkdir(parents=True, exist_ok=True)
            _write_boards(pool, [prepared.clip.data for _, prepared in usable], out)
        except OSError as error:
            _fail(f"Cannot write to {out}: {error.strerror}.")
        except UnusableMedia as refusal:
            _fail(f"Cannot draw a board: {Wording(english()).text(refusal)}")


def _fail(why: str) -> NoReturn:
    typer.echo(why, err=True)
    raise typer.Exit(1)


def _write_boards(pool: MediaPool, clips: list[bytes], out: Path) -> None:
    for media in (TelegramChannel.can.media, SmsChannel.can.media):
        for page, first in enumerate(range(0, len(clips), media.tiles), start=1):
            some = clips[first : first + media.tiles]
            drawn = pool.run(
                "bridge.media.drawing.board:draw_board",
                some,
                media.format,
                numbers=list(range(first + 1, first + 1 + len(some))),
                max_bytes=media.max_bytes,
            )
            path = out / f"board-{page}.{EXTENSIONS[drawn.mime]}"
            path.write_bytes(drawn.data)
            typer.echo(path)


def _read_all(pool: MediaPool, files: list[Path], function: str) -> list[tuple[Path, Any]]:
    """What the function makes of each usable file. The others get a line on stderr."""

    def attempt(path: Path) -> tuple[Any, str]:
        try:
            with path.open("rb") as file:
                return pool.run(function, file.read(MAX_MEDIA_BYTES + 1)), ""
        except OSError as error:
            return None, f"{error.strerror}."
        except UnusableMedia as refusal:
            return None, Wording(english()).text(refusal)

    with ThreadPoolExecutor(pool.size) as threads, progress_bars() as bars:
        results = list(bars.track(threads.map(attempt, files), len(files), description="Reading"))
    usable = []
    for path, (made, problem) in zip(files, results, strict=True):
        if problem:
            typer.echo(f"{path}: {problem}", err=True)
        else:
            usable.append((path, made))
    if not usable:
        raise typer.Exit(1)
    return usable
