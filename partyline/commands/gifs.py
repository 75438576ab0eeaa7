"""`partyline gifs`: keep a library of your own GIFs, for players to search."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bridge.gifs.folders import Folder
from bridge.gifs.installing import Installation
from bridge.gifs.library import Library
from bridge.gifs.library_writer import LibraryWriter
from bridge.gifs.tag_lists import UnreadableList
from bridge.media.pool import MediaPool
from partyline.commands.progress import progress_bars
from partyline.settings import SetupError, load_settings

app = typer.Typer(help="Keep a library of GIFs for players to search.", no_args_is_help=True)

NAMED = 10  # files for each reason
INTERRUPTED = 130


@app.command()
def add(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="GIFs, videos or pictures.", readable=False)
    ],
    verbose: Annotated[bool, typer.Option("--verbose", help="Name all that is left out.")] = False,
) -> None:
    """Install a folder, tagged by its files' names or a tags.csv. Run it again to update."""
    settings = load_settings()
    library = Library(settings.library_folder)
    found = _read(folder, library)
    if not found.tags:
        _report(found, verbose)
        raise SetupError(f"There are no GIFs in {folder}.")
    stopped = False
    with (
        closing(LibraryWriter(library.folder)) as writer,
        closing(MediaPool(settings.media_children)) as pool,
    ):
        done = Installation(found, writer, pool)
        try:
            with progress_bars() as bars:
                done.run(bars)
        except KeyboardInterrupt:
            stopped = True
    _report(found, verbose)
    stills = f" (still pictures: {done.stills:,})" if done.stills else ""
    _say(
        f"Added {done.added:,}{stills}, retagged {done.retagged:,}, unchanged {done.unchanged:,}, "
        f"left out {sum(map(len, found.left_out.values())):,}."
    )
    _say(_size(library))
    if stopped:
        _say("Stopped. What was added is kept: run the same command to go on.")
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(not (done.added or done.retagged or done.unchanged))


@app.command("list")
def list_gifs(
    words: Annotated[list[str] | None, typer.Argument(help="As a player would search.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most matches to print.")] = 20,
) -> None:
    """Count the GIFs, or print the id and tags of those that match, best first."""
    library = Library(load_settings().library_folder)
    if not library.count() or not words:
        _say(_size(library))
        return
    if not (matches := library.search(" ".join(words), limit)):
        raise SetupError("Nothing in the library matches.")
    for gif in matches:
        _say(f"{gif.id}  {', '.join(library.tags(gif.id))}{'' if gif.whole else '  (in part)'}")


@app.command()
def remove(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID|FOLDER]...", help="Ids from `list`, or folders that you added."
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Empty the library.")] = False,
) -> None:
    """Take GIFs out of the library. Your own files stay as they are."""
    if everything == bool(names):
        raise SetupError("Give ids from `partyline gifs list WORDS`, or a folder, or only --all.")
    library = Library(load_settings().library_folder)
    if not library.count():
        raise SetupError(_size(library))
    with closing(LibraryWriter(library.folder)) as writer:
        held = writer.ids()
        ids, sources = set(held) if everything else set(), []
        for name in names or ():
            if name in held:
                ids.add(name)
            elif writer.ids(source := Path(os.path.realpath(name))):
                sources.append(source)
            else:
                raise SetupError(
                    f"{name} is not a GIF's id or a folder that was added. Nothing was removed."
                )
        writer.remove(ids)
        for source in sources:
            writer.remove_source(source)
        _say(f"Removed {len(held - writer.ids()):,}.")
    _say(_size(library))


def _read(folder: Path, library: Library) -> Folder:
    try:
        os.scandir(folder).close()
        return Folder(folder, library.folder)
    except NotADirectoryError:
        raise SetupError(f"{folder} is a file. Give a folder; unpack an archive first.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {folder}: {error.strerror}.") from None
    except UnreadableList as error:
        raise SetupError(str(error)) from None


def _report(folder: Folder, verbose: bool) -> None:
    left_out = {f"Left out, {why}": sorted(names) for why, names in sorted(folder.left_out.items())}
    for heading, names in (left_out | folder.remarks).items():
        _say(f"{heading} ({len(names):,}):")
        for name in names if verbose else names[:NAMED]:
            _say(f"  {name}")
        if len(names) > NAMED and not verbose:
            _say(f"  and {len(names) - NAMED:,} more, which --verbose names")


def _size(library: Library) -> str:
    if count := library.count():
        return f"GIFs in the library: {count:,}, in {library.folder}"
    return f"The library in {library.folder} is empty. Fill it with: partyline gifs add FOLDER"


def _say(line: str) -> None:
    """A file's name may hold anything, even a terminal's commands."""
    shown = (char if char.isprintable() or char == "\u200d" else "?" for char in line)
    typer.echo("".join(shown).encode())  # as bytes, so that it is UTF-8 whatever the locale
