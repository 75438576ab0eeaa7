"""Where decks are kept: the built-in one, the operator's, and each person's own."""

import re
import secrets
from functools import lru_cache
from importlib.resources import files

from engine.deck import Deck
from engine.options import STARTER_DECK, DeckChoice
from engine.store.keys import DAY
from engine.store.record import Record
from engine.store.store import Store
from engine.store.transaction import Transaction

MIME = "application/json"
REPLACED_LIFE = 30 * DAY  # for the tables that are still playing with it
CACHED_DECKS = 8
MAX_DECK_NAME = 24
_INSTALLED = "all"


class StoredDeck(Record):
    kind = "deck"

    answers: tuple[str, ...]
    prompts: tuple[str, ...]


class Installed(Record):
    kind = "installed-decks"

    decks: dict[str, str] = {}


def deck_name(text: str) -> str:
    """One word that is easy to type after SET deck."""
    name = "-".join(re.findall(r"[^\W_]+", text.casefold()))[:MAX_DECK_NAME].strip("-")
    return f"my-{name or 'deck'}" if name in ("", STARTER_DECK) else name


class DeckStore:
    """A stored deck never changes, so each process may keep those in use."""

    def __init__(self, store: Store) -> None:
        self._store = store
        lines = files("bridge.decks").joinpath("starter.txt").read_text("utf-8").splitlines()
        self._starter = Deck(tuple(lines))
        self._combined = lru_cache(CACHED_DECKS)(self._combine)

    def deck(self, choices: tuple[DeckChoice, ...]) -> Deck:
        ids = tuple(choice.id for choice in choices)
        return self._starter if ids == (STARTER_DECK,) else self._combined(ids)

    def available(self, own: dict[str, str]) -> dict[str, str]:
        installed = self._store.get(Installed, _INSTALLED) or Installed()
        return {STARTER_DECK: STARTER_DECK} | installed.decks | own

    def keep(self, deck: Deck, life: int | None) -> str:
        stored = StoredDeck(answers=deck.answers, prompts=deck.prompts)
        name = f"deck-{secrets.token_hex(12)}"
        self._store.media.put(name, MIME, stored.dump(), life)
        return name

    def install(self, name: str, deck: Deck) -> None:
        stored = self.keep(deck, life=None)

        def add(transaction: Transaction) -> None:
            installed = transaction.get(Installed, _INSTALLED) or Installed()
            if name in installed.decks:
                self._store.media.keep_for(transaction, [installed.decks[name]], REPLACED_LIFE)
            installed.decks[name] = stored
            transaction.put(_INSTALLED, installed, life=None)

        self._store.transact(add)

    def _combine(self, ids: tuple[str, ...]) -> Deck:
        decks = [self._load(name) for name in ids]
        return Deck(
            tuple(dict.fromkeys(card for deck in decks for card in deck.answers)),
            tuple(dict.fromkeys(card for deck in decks for card in deck.prompts)),
        )

    def _load(self, name: str) -> Deck:
        """The built-in deck stands in for one that has been erased, so that play can go on."""
        data = b"" if name == STARTER_DECK else self._store.media.read(name)
        if not data:
            return self._starter
        stored = StoredDeck.load(data)
        return Deck(stored.answers, stored.prompts)
