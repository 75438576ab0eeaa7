"""Letter Cards and Key Cards."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from engine.games.gift.shipped import lines

Part = Literal["Brain", "Heart", "Lungs", "Liver", "Eyes"]
PARTS: tuple[Part, ...] = get_args(Part)
HAND_SIZE = 5
SHORTEST_ROW, LONGEST_ROW = 3, 5

# Its keys with spaces between, so that a stored game outlives a rebuild of the data.
KeyCard = str


class LetterCard(NamedTuple):
    letter: str
    part: Part


Row = tuple[LetterCard, ...]


def key_cards() -> tuple[KeyCard, ...]:
    return lines("key_cards.txt")


def letter_decks() -> dict[Part, str]:
    return dict(zip(PARTS, lines("letter_decks.txt"), strict=True))


def letters_of(row: Row) -> str:
    return "".join(card.letter for card in row)


def keys_of(cards: Iterable[KeyCard]) -> list[str]:
    return [key for card in cards for key in card.split()]


def fitting_keys(cards: Iterable[KeyCard], row: Row) -> tuple[str, ...]:
    """The keys for some letter of the row, in the row's order."""
    letters = letters_of(row).lower()
    fitting = (key for key in keys_of(cards) if key[0] in letters)
    return tuple(sorted(fitting, key=lambda key: (letters.index(key[0]), key)))
