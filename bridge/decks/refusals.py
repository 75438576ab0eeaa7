"""Why a file gave no deck, and what was left out of one that did."""

from enum import StrEnum, auto

from engine.deck import MAX_CARD
from engine.models import Value
from engine.refusals import Refusal

MAX_CARDS = 50_000


class Reason(StrEnum):
    REPEAT = auto()
    SEVERAL_ANSWERS = auto()
    TOO_LONG = auto()
    HEADING = auto()
    NO_TEXT = auto()
    UNKNOWN_KIND = auto()
    SHEET = auto()


class LeftOut(Value):
    reason: Reason
    count: int
    unknown: str = ""  # the first card of no known kind
    longest: int = MAX_CARD


class UnreadableDeck(Refusal): ...


class OtherFile(UnreadableDeck):
    kind: str


class NotText(UnreadableDeck): ...


class DeckTooLarge(UnreadableDeck):
    megabytes: int


class TooManyCards(UnreadableDeck):
    most: int = MAX_CARDS


class NoCards(UnreadableDeck):
    left_out: tuple[LeftOut, ...]


class OnlyLabels(UnreadableDeck): ...


class TooManyColumns(UnreadableDeck):
    most: int


class UnclearColumns(UnreadableDeck):
    count: int


class WorkbookDamaged(UnreadableDeck): ...


class WorkbookTooLarge(UnreadableDeck):
    megabytes: int


class JsonTooDeep(UnreadableDeck): ...


class JsonWithoutCards(UnreadableDeck): ...


class JsonCutShort(UnreadableDeck): ...


class JsonMistake(UnreadableDeck):
    line: int


class JsonNotStrict(UnreadableDeck):
    line: int
    kilobytes: int
