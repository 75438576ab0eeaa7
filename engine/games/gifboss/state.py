"""The stages of a round, and what a game keeps between them."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from engine.games.gifboss.pile import Card, Pile
from engine.models import Stored
from engine.play import Play
from engine.seats import SeatId
from engine.state import Shown

LETTERS = "ABCDEFGHIJ"
CHOICE_LETTERS = "WXY"


class Lead(Stored):
    """What the Boss played."""

    shown: Shown
    wants: Literal["gif", "card"]
    drawn: int | None = None  # its index, if it came from the deck


class Entry(Stored):
    seat: SeatId
    media: str | None = None
    card: Card | None = None
    written: str = ""  # on a blank card
    same_as: set[str] = set()
    public_since: float | None = None

    @property
    def shown(self) -> Shown:
        text = self.card.text if self.card else self.written
        return Shown(text=text, media=self.media, by=self.seat)


class Leading(Stored):
    kind: Literal["leading"] = "leading"
    speed: int | None = None
    overdue: bool = False  # the Boss let time run out, and a GIF is being drawn
    offered: list[Card] = []  # for the Boss to choose from


class Answering(Stored):
    """A played card stays in its hand until the stage closes, so changing one's mind is free."""

    kind: Literal["answering"] = "answering"
    lead: Lead
    speed: int | None = None
    entries: dict[SeatId, Entry] = {}
    passed: set[SeatId] = set()


class Judging(Stored):
    kind: Literal["judging"] = "judging"
    lead: Lead
    board: list[Entry]  # numbered from 1
    copies: list[list[SeatId]] = []  # groups who played the same GIF
    forfeited: list[SeatId] = []
    passed: set[SeatId] = set()  # on choosing a winner
    struck: set[int] = set()
    by: Literal["vote", "boss"]
    votes: dict[SeatId, int] = {}
    tied: list[int] = []  # the Boss is picking among these after a vote
    pick: int | None = None
    favourites: list[int] | None = None  # the audience's, once its vote has closed
    audience_vote: int | None = None
    reactions: list[tuple[SeatId | None, str]] = []  # to the board

    @property
    def candidates(self) -> list[int]:
        numbers = self.tied or range(1, len(self.board) + 1)
        return [number for number in numbers if number not in self.struck]

    @property
    def copiers(self) -> list[SeatId]:
        return [seat for group in self.copies for seat in group]

    @property
    def tally(self) -> Counter[int]:
        return Counter(filter(None, [*self.votes.values(), self.audience_vote]))

    def number_of(self, seat: SeatId | None) -> int | None:
        return next((n for n, entry in enumerate(self.board, 1) if entry.seat == seat), None)


class Streak(Stored):
    """The last round that anybody won, and how many in a row that made for them."""

    seat: SeatId
    round: int
    length: int


class State(Play):
    boss: SeatId
    stage: Annotated[Leading | Answering | Judging, Field(discriminator="kind")] = Leading()
    scores: dict[SeatId, int] = {}
    hands: dict[SeatId, dict[str, Card]] = {}
    bots: list[SeatId] = []
    pile: Pile = Pile()
    blanks_used: dict[SeatId, int] = {}
    swapped: set[SeatId] = set()  # have had their free swap
    paid: list[SeatId] = []  # a point for a swap, since the last result
    streak: Streak | None = None
    counters: dict[SeatId, dict[str, int]] = {}

    @property
    def deals_hands(self) -> bool:
        return self.game != "gif"

    def add_points(self, seat: SeatId, points: int) -> None:
        self.scores[seat] = max(0, self.scores.get(seat, 0) + points)

    def letter_played(self, seat: SeatId) -> str | None:
        """Of the card that the seat has entered, while that is still in its hand."""
        entry = self.stage.entries.get(seat) if isinstance(self.stage, Answering) else None
        hand = self.hands.get(seat, {})
        return next((at for at, card in hand.items() if entry and card == entry.card), None)
