"""`partyline backup` and `partyline restore`."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TextIO

import typer

from engine.store.backup import BackupError, Progress, read_header, restore_backup, write_backup
from partyline.commands.progress import progress_bars
from partyline.embedded import running_redis
from partyline.files import replacing
from partyline.settings import SetupError, load_settings

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
GZIP = b"\x1f\x8b"
LONGEST_HEADER = 1000


def backup(file: File) -> None:
    """Save everything to FILE. Games may go on meanwhile."""
    redis = running_redis(load_settings())
    try:
        older = file.exists() and _may_replace(file)
        with replacing(file) as out, _bar("Saving") as progress:
            header = write_backup(redis, out, progress)
            if older and not header.keys:
                raise BackupError("This Redis is empty, so the older backup was kept.")
    except (OSError, BackupError) as error:
        raise SetupError(f"Cannot write {file}: {_why(error)}") from None
    typer.echo(f"Saved {header.keys} keys to {file}. Keep it private.")


def restore(file: File) -> None:
    """Load a backup into an empty Redis."""
    try:
        with _reading(file) as lines, _bar("Restoring") as progress:
            header = restore_backup(running_redis(load_settings()), lines, progress)
    except (OSError, EOFError, zlib.error, BackupError) as error:
        raise SetupError(f"Cannot restore {file}: {_why(error)} Nothing was changed.") from None
    taken = datetime.fromtimestamp(header.taken_at, UTC)
    typer.echo(f"Restored {header.keys} keys, as of {taken:%Y-%m-%d %H:%M} UTC.")


def _why(error: Exception) -> str:
    if isinstance(error, BackupError):
        return str(error)
    return f"{getattr(error, 'strerror', None) or 'It is damaged or incomplete'}."


def _may_replace(file: Path) -> bool:
    """Tells whether it holds an older backup. Anything else of value is refused."""
    if not file.is_file():
        raise BackupError("It is not an ordinary file. Name one, such as partyline.backup.")
    if not file.stat().st_size:
        return False
    try:
        with _reading(file) as lines:
            read_header(lines.readline(LONGEST_HEADER))
    except (BackupError, EOFError, zlib.error):
        raise BackupError("It holds something else. Choose another name.") from None
    return True


@contextmanager
def _reading(file: Path) -> Iterator[TextIO]:
    """Also a backup that has since been compressed, or been through a Windows shell."""
    with file.open("rb") as raw:
        data = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(GZIP) else raw
        # It may be too large to decode whole, and JSON shows its encoding in its first bytes.
        yield io.TextIOWrapper(data, json.detect_encoding(data.peek(4)), errors="replace")


@contextmanager
def _bar(label: str) -> Iterator[Progress]:
    with progress_bars() as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
