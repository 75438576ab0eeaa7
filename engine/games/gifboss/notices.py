"""What GIF Boss has to say."""

from typing import Literal

from engine.models import Value
from engine.notices import Notice, SecretNotice
from engine.scores import Scores
from engine.seats import SeatId
from engine.state import Shown

Cards = tuple[tuple[str, str], ...]  # letter and text
Decision = Literal["votes", "boss", "boss_tie", "lot", "unopposed", "no_entries", "no_votes"]


class Tile(Value):
    """An entry without its owner."""

    number: int
    text: str
    media: str | None

    @property
    def shown(self) -> Shown:
        return Shown(text=self.text, media=self.media)


class LeadWanted(Notice):
    game: str
    boss: SeatId
    speed: int | None
    yours: bool
    offered: Cards = ()
    searching: bool = False  # GIFs have been offered since, under the same letters


class AnswersWanted(Notice):
    boss: SeatId
    lead: Shown
    wants: Literal["gif", "card"]
    speed: int | None
    hand: Cards = ()
    blanks: int = 0

    @property
    def secret(self) -> bool:
        return bool(self.hand)


class VerdictWanted(Notice):
    boss: SeatId
    lead: Shown
    tiles: tuple[Tile, ...]
    by: Literal["vote", "boss"]
    tie: bool
    yours: int | None = None  # never posted in a room, but not worth a message of its own either
    entries: int = 0  # on the whole board, of which a tie leaves only some as tiles


class Own(Value):
    hand: Cards
    entry: Shown | None = None
    letter: str | None = None  # of the entry, if that is a card
    vote: int | None = None
    may_undo: bool = False
    passed: bool = False


class Hand(SecretNotice):
    cards: Cards
    blanks: int = 0


class Swapped(SecretNotice):
    cards: Cards
    paid: bool
    kept: str | None  # the letter of the card that they have played
    wanted: bool  # they have yet to play a card


class CardsOffered(Notice):
    boss: SeatId
    cards: Cards


class GifTaken(Notice):
    ack = True
    replaced: bool


class CardTaken(SecretNotice):
    ack = True
    text: str
    blank: bool = False


class VoteTaken(Notice):
    ack = True
    number: int


class EntryWithdrawn(Notice):
    ack = True


class SittingOut(Notice):
    ack = True
    judging: bool


class BossPassed(Notice):
    boss: SeatId


class SpeedSet(Notice):
    ack = True
    seconds: int


class LeadWithdrawn(Notice):
    boss: SeatId


class BossOut(Notice):
    boss: SeatId
    then: Literal["drawn", "gif_drawn", "passed", "vote"]


class Enlarged(Notice):
    tile: Tile


class Struck(Notice):
    number: int
    vetoed: bool


class ScoreMended(Notice):
    seat: SeatId
    score: int


class Favourite(Value):
    seat: SeatId | None
    split: bool  # between several entries, so that there is no seat
    counted: bool  # as one of the votes


class RoundResult(Notice):
    round: int
    boss: SeatId
    lead: Shown
    winner: Shown | None
    decision: Decision
    entrants: tuple[tuple[int, SeatId, int], ...]  # number, seat, votes
    copies: tuple[tuple[SeatId, ...], ...]
    docked: tuple[SeatId, ...]  # those of them who had a point to lose
    forfeited: tuple[SeatId, ...]
    scores: Scores
    favourite: Favourite | None = None
    paid: tuple[SeatId, ...] = ()  # a point for a swap
    reactions: tuple[tuple[str, int], ...] = ()  # emoji and count, the commonest first
    streak: int = 0  # the winner's
    match_point: bool = False  # the winner needs one more
    one_to_go: bool = False  # the next round is the last
