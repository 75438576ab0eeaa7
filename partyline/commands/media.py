"""`partyline media`: try the matcher and the boards on files of your own."""

import json
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.media.formats import EXTENSIONS, MAX_MEDIA_BYTES
from bridge.media.pool import MediaPool
from bridge.media.refusals import UnusableMedia
from bridge.sms.channel import SmsChannel
from bridge.telegram.channel import TelegramChannel

app = typer.Typer(help="Try the same-GIF matcher and the boards on files.", no_args_is_help=True)

Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="GIFs, videos or pictures.", readable=False)
]
CHILDREN = min(4, os.cpu_count() or 1)


class _Problem(str):
    """Why a file could not be read."""


@app.command()
def same(files: Files) -> None:
    """Print, as JSON, the pairs of files that are the same GIF."""
    files = list(dict.fromkeys(files))
    usable = _read_all(files, "bridge.media.matching.thumbnails:take_fingerprint")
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
    usable = _read_all(files, "bridge.media.prepare:prepare")
    if len(usable) < len(files):
        typer.echo("No boards were written: leave out or replace what is named above.", err=True)
        raise typer.Exit(1)
    clips = [prepared.clip.data for _, prepared in usable]
    try:
        out.mkdir(parents=True, exist_ok=True)
        _write_boards(clips, out)
    except OSError as error:
        typer.echo(f"Cannot write to {out}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None
    except UnusableMedia as refusal:
        typer.echo(f"Cannot draw a board: {Wording(english()).text(refusal)}", err=True)
        raise typer.Exit(1) from None


def _write_boards(clips: list[bytes], out: Path) -> None:
    with closing(MediaPool()) as pool:
        for media in (TelegramChannel.can.media, SmsChannel.can.media):
            for page, first in enumerate(range(0, len(clips), media.tiles), start=1):
                some = clips[first : first + media.tiles]
                numbers = list(range(first + 1, first + 1 + len(some)))
                drawn = pool.run(
                    "bridge.media.drawing.board:draw_board",
                    some,
                    media.format,
                    numbers=numbers,
                    max_bytes=media.max_bytes,
                )
                path = out / f"board-{page}.{EXTENSIONS[drawn.mime]}"
                path.write_bytes(drawn.data)
                typer.echo(path)


def _read_all(files: list[Path], function: str) -> list[tuple[Path, Any]]:
    """What the function makes of each usable file. The others get a line on stderr."""

    def attempt(path: Path) -> Any:
        try:
            with path.open("rb") as file:
                return pool.run(function, file.read(MAX_MEDIA_BYTES + 1))
        except OSError as error:
            return _Problem(f"{error.strerror}.")
        except UnusableMedia as refusal:
            return _Problem(Wording(english()).text(refusal))

    console = Console(stderr=True)
    with ThreadPoolExecutor(CHILDREN) as threads, closing(MediaPool(CHILDREN)) as pool:
        attempts, quiet = threads.map(attempt, files), not console.is_terminal
        results = list(
            track(attempts, "Reading", len(files), console=console, transient=True, disable=quiet)
        )
    usable = []
    for path, result in zip(files, results, strict=True):
        if isinstance(result, _Problem):
            typer.echo(f"{path}: {result}", err=True)
        else:
            usable.append((path, result))
    if not usable:
        raise typer.Exit(1)
    return usable
