"""What G.I.F.T has to say. Keys and unsettled keywords appear only in `secret` notices."""

from dataclasses import dataclass
from typing import Literal

from engine.games.gift.cards import KeyCard, Part, Row
from engine.notices import Notice
from engine.seats import SeatId


@dataclass(frozen=True)
class Secret(Notice):
    @property
    def secret(self) -> bool:
        return True


@dataclass(frozen=True)
class Standings(Notice):
    parts: tuple[tuple[SeatId, tuple[Part, ...]], ...]  # best first


@dataclass(frozen=True)
class Hand(Secret):
    cards: tuple[KeyCard, ...]
    row: Row  # empty unless this seat may still write
    fitting: tuple[str, ...]


@dataclass(frozen=True)
class Redrawn(Hand): ...


@dataclass(frozen=True)
class KeywordsWanted(Secret):
    words: tuple[str, ...]
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class SentenceTaken(Secret):
    text: str
    keywords: tuple[str, ...]


@dataclass(frozen=True)
class KeywordChosenForYou(SentenceTaken): ...


@dataclass(frozen=True)
class Pen:
    """A seat may still write, or replace, its sentence."""

    owed: bool
    choosing: bool  # has been asked which words are keywords


@dataclass(frozen=True, kw_only=True)
class Prompt(Notice):
    row: Row
    pen: Pen | None


@dataclass(frozen=True, kw_only=True)
class RowWanted(Prompt):
    god: SeatId
    speed: int | None
    lacking: tuple[Part, ...]  # by the God


@dataclass(frozen=True, kw_only=True)
class SentencesWanted(Prompt):
    occasion: Literal["writing", "rewriting", "last_call"]
    called: tuple[SeatId, ...]
    speed: int | None
    standings: Standings
    yours: Hand | KeywordsWanted | SentenceTaken | None  # how far a called seat has got

    @property
    def secret(self) -> bool:
        return self.yours is not None


@dataclass(frozen=True, kw_only=True)
class AccusationsWanted(Prompt):
    writer: SeatId
    text: str
    words: tuple[str, ...]
    unknown: tuple[str, ...]  # not in the dictionary
    keywords: int
    sharing: tuple[int, ...]  # for each card that gave several keywords, how many
    accused: tuple[int, ...]
    may_object: bool


@dataclass(frozen=True, kw_only=True)
class RewardWanted(Prompt):
    text: str
    winner: SeatId
    loser: SeatId
    part: Part
    stealable: tuple[Part, ...]


@dataclass(frozen=True)
class Used(Notice):
    keys: tuple[str, ...]


@dataclass(frozen=True)
class SpeedSet(Notice):
    ack = True
    seconds: int


@dataclass(frozen=True)
class LaidForGod(Notice):
    god: SeatId


@dataclass(frozen=True)
class Passed(Notice):
    ack = True
    final: bool


@dataclass(frozen=True)
class TakenBack(Notice):
    ack = True


@dataclass(frozen=True)
class NotReady(Notice):
    seats: tuple[SeatId, ...]
    final: bool


@dataclass(frozen=True)
class SentBack(Notice):
    writer: SeatId
    why: Literal["repeat", "objection"]


@dataclass(frozen=True)
class LetGone(Notice):
    ack = True


@dataclass(frozen=True)
class Objected(Notice):
    seat: SeatId
    writer: SeatId
    count: int
    needed: int


@dataclass(frozen=True)
class AccusationHeld(Notice):
    ack = True
    seconds: int


@dataclass(frozen=True)
class Verdict(Notice):
    accuser: SeatId
    writer: SeatId
    word: str
    right: bool
    outdrawn: tuple[SeatId, ...]  # accused as well, and lost the lot


@dataclass(frozen=True)
class Rewarded(Notice):
    winner: SeatId
    part: Part
    stolen_from: SeatId | None


@dataclass(frozen=True)
class Scored(Notice):
    writer: SeatId
    uncaught: tuple[tuple[str, Part], ...]
    spent: tuple[KeyCard, ...]


@dataclass(frozen=True)
class Withdrawn(Notice):
    writer: SeatId


@dataclass(frozen=True)
class PartsMended(Notice):
    seat: SeatId
    part: Part
    gained: bool
