"""`partyline deck`: list the decks, see how a file is read, and install it for every table."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.decks.built_in import BUILT_IN
from bridge.decks.cards import MAX_BYTES
from bridge.decks.reading import ReadDeck, read_deck
from bridge.decks.refusals import UnreadableDeck
from bridge.decks.store import DeckStore, deck_name
from bridge.language.catalogue import english
from bridge.language.folders import ENGLISH, languages, named, supported
from bridge.language.recipient import Wordable, Wording
from engine.deck import Deck
from engine.options import DeckChoice
from engine.store.media import StorageFull
from engine.store.store import Store
from partyline.embedded import running_redis
from partyline.settings import SetupError, load_settings

app = typer.Typer(help="List, read and install decks of caption cards.", no_args_is_help=True)

File = Annotated[
    Path, typer.Argument(metavar="FILE", help="Text, CSV, JSON or a workbook.", readable=False)
]
Tag = Annotated[str, typer.Option(help="Names the code page of a file that is not Unicode.")]


@app.command("list")
def list_decks() -> None:
    """Print the decks that every table can choose."""
    decks = _decks()
    audiences = {deck.id: f"built in, for {deck.audience}" for deck in BUILT_IN.values()}
    for name, id in decks.available({}).items():
        deck = decks.deck((DeckChoice(name=name, id=id),))
        count = len(deck.answers) + len(deck.prompts)
        cards = "1 card" if count == 1 else f"{count} cards"
        typer.echo(f"{name}: {cards}, {audiences.get(id, 'installed')}".encode())


@app.command()
def show(file: File, language: Tag = ENGLISH) -> None:
    """Print the cards as they are read, one a line."""
    deck = _read(file, language)
    # As bytes, so that the output is UTF-8 whatever the locale.
    typer.echo("\n".join((*deck.answers, *deck.prompts)).encode())
    typer.echo(_worded(deck.summary()), err=True)


@app.command()
def add(
    file: File,
    name: Annotated[str, typer.Option(help="What hosts call it. By default, its own name.")] = "",
    language: Tag = ENGLISH,
) -> None:
    """Install a deck for every table, in place of any other of the same name."""
    deck, decks = _read(file, language), _decks()
    title = deck_name(name or deck.name)
    verb = "Replaced" if title in decks.installed() else "Installed"
    try:
        decks.install(title, Deck(deck.answers, deck.prompts))
    except StorageFull:
        raise SetupError("There is no room for the deck. Raise MEDIA_QUOTA_MB.") from None
    typer.echo(_worded(deck.summary()))
    typer.echo(f"{verb} {title}. A host chooses it with: SET deck {title}")
    if title in BUILT_IN:
        typer.echo(f"The built-in deck of that name is now builtin-{title}.")


def _decks() -> DeckStore:
    settings = load_settings()
    return DeckStore(Store(running_redis(settings), media_quota=settings.media_quota))


def _worded(what: Wordable) -> str:
    return Wording(english()).text(what)


def _read(file: Path, language: str) -> ReadDeck:
    if not (tag := supported(language) or named(language)):
        raise SetupError(f"--language takes one of {', '.join(languages())}.")
    try:
        with file.open("rb") as opened:
            return read_deck(opened.read(MAX_BYTES + 1), file.name, languages()[tag].code_page)
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from None
    except UnreadableDeck as problem:
        raise SetupError(f"{file}: {_worded(problem)}") from None
