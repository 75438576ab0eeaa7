"""What a table may set."""

from typing import Literal

from engine.models import Stored

DEFAULT_WAIT = 600
MIN_SECONDS = 10
MAX_SPEED = 120
MAX_WAIT = 48 * 3600
STARTER_DECK = "starter"


class DeckChoice(Stored, frozen=True):
    name: str
    id: str


class Options(Stored):
    game: str = "gif"
    points: int = 10
    judge: Literal["vote", "boss"] | None = None  # None: as the game has it
    speed: int | None = None
    wait: int | None = None  # None: DEFAULT_WAIT, shortened once most have moved
    cards: Literal["boss", "deck"] = "boss"
    samegif: bool = True
    deck: tuple[DeckChoice, ...] = (DeckChoice(name=STARTER_DECK, id=STARTER_DECK),)
    bots: int = 0


FIXED_DURING_A_GAME = frozenset({"game", "deck", "bots"})
