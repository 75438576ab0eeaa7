"""What GIF Boss has to say."""

from dataclasses import dataclass
from typing import Literal

from engine.notices import Notice
from engine.seats import SeatId
from engine.table import Shown

Cards = tuple[tuple[str, str], ...]  # letter and text
Decision = Literal["votes", "boss", "boss_tie", "lot", "unopposed", "no_entries", "no_votes"]


@dataclass(frozen=True)
class Tile:
    """An entry without its owner."""

    number: int
    text: str
    media: str | None


@dataclass(frozen=True)
class LeadWanted(Notice):
    game: str
    boss: SeatId
    speed: int | None
    yours: bool


@dataclass(frozen=True)
class AnswersWanted(Notice):
    boss: SeatId
    lead: Shown
    wants: Literal["gif", "card"]
    speed: int | None
    hand: Cards = ()

    @property
    def secret(self) -> bool:
        return bool(self.hand)


@dataclass(frozen=True)
class VerdictWanted(Notice):
    boss: SeatId
    lead: Shown
    tiles: tuple[Tile, ...]
    by: Literal["vote", "boss"]
    tie: bool
    yours: int | None = None  # never posted in a room, but not worth a message of its own either
    entries: int = 0  # on the whole board, of which a tie leaves only some as tiles


@dataclass(frozen=True)
class Standings(Notice):
    scores: tuple[tuple[SeatId, int], ...]  # best first


@dataclass(frozen=True)
class Hand(Notice):
    cards: Cards

    @property
    def secret(self) -> bool:
        return True


@dataclass(frozen=True)
class GifTaken(Notice):
    ack = True
    replaced: bool


@dataclass(frozen=True)
class CardTaken(Notice):
    ack = True
    text: str

    @property
    def secret(self) -> bool:
        return True


@dataclass(frozen=True)
class VoteTaken(Notice):
    ack = True
    number: int


@dataclass(frozen=True)
class EntryWithdrawn(Notice):
    ack = True


@dataclass(frozen=True)
class SpeedSet(Notice):
    ack = True
    seconds: int


@dataclass(frozen=True)
class LeadWithdrawn(Notice):
    boss: SeatId


@dataclass(frozen=True)
class BossOut(Notice):
    boss: SeatId
    then: Literal["drawn", "passed", "vote"]


@dataclass(frozen=True)
class Enlarged(Notice):
    tile: Tile


@dataclass(frozen=True)
class Struck(Notice):
    number: int
    vetoed: bool


@dataclass(frozen=True)
class ScoreMended(Notice):
    seat: SeatId
    score: int


@dataclass(frozen=True)
class Result(Notice):
    round: int
    winner: Shown | None
    decision: Decision
    entrants: tuple[tuple[int, SeatId, int], ...]  # number, seat, votes
    copies: tuple[tuple[SeatId, ...], ...]
    forfeited: tuple[SeatId, ...]
    standings: Standings
