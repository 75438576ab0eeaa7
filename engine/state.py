"""A table as rules see it: seats, options and time."""

from collections.abc import Sequence
from typing import Literal

from engine.models import Stored
from engine.options import Options
from engine.refusals import WhichPlayer
from engine.seats import Seat, SeatId
from engine.spelling import matching
from engine.timer import LONG_WAIT, Timer


class Upload(Stored):
    """A file that arrived in time and is still being fetched and decoded."""

    media: str
    seat: SeatId
    at: float
    openly: bool = False  # posted in the room
    sees_room: bool = False
    drawn: bool = False  # nobody sent it: the table is finding one for this seat


class Shown(Stored):
    """Words or a stored picture, and who brought them. With neither, it has been erased."""

    text: str = ""
    media: str | None = None
    by: SeatId | None = None


class Deed(Stored, frozen=True):
    """What a player did about an answer, or got for it, under the game's own names."""

    kind: str
    seat: SeatId
    place: int | None = None  # of a word in the answer
    prize: str = ""
    loser: SeatId | None = None


class Highlight(Stored):
    """An answer that is kept for the recap."""

    round: int
    lead: Shown
    answer: Shown
    deeds: list[Deed] = []
    favourite: SeatId | None = None  # whose answer the audience liked best


class TableState(Stored):
    code: str
    seed: str
    chances: int = 0  # how many steps have used the seed
    options: Options
    seats: list[Seat] = []
    host: SeatId = 1
    locked: bool = False
    active_at: float = 0

    round: int = 0
    first_stage: int = 0  # the serial with which this round began
    last_round: bool = False  # by the host's word
    limit: int | None = None  # the last round's number, from `rounds` or a preset
    seen: set[str] = set()  # the `card_key` of each card that should not come again yet
    paused: Literal["host", "few"] | None = None
    closed: bool = False
    erased: bool = False  # closed on request, so that its recaps go too
    timer: Timer = Timer()
    uploads: list[Upload] = []
    recap: list[Highlight] = []

    @property
    def present(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.present]

    @property
    def seated(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.seated]

    @property
    def bots(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.presence == "filler"]

    @property
    def mixed(self) -> bool:
        """Whether some players' messages travel slower than others'."""
        return len({seat.slow for seat in self.seats if seat.present}) > 1

    @property
    def may_hurry(self) -> bool:
        """Whether this stage's time is yet to be cut when most have moved."""
        return not (self.options.wait or self.unhurried or self.timer.speed or self.timer.hurried)

    @property
    def unhurried(self) -> bool:
        """Whether its players come and go, rather than sit through the game."""
        return self.options.slow or self.options.usual_wait >= LONG_WAIT

    @property
    def final(self) -> bool:
        """Whether the game ends with this round, whatever the scores."""
        return self.last_round or (self.limit is not None and self.round >= self.limit)

    def seat(self, seat: SeatId) -> Seat:
        """A number is never used twice. One whose seat was given up reads as a forgotten leaver."""
        if seat <= len(self.seats) and self.seats[seat - 1].id == seat:
            return self.seats[seat - 1]
        kept = (each for each in self.seats if each.id == seat)
        return next(kept, None) or Seat(id=seat, name="", presence="left")

    def drop_uploads(self, seat: SeatId) -> None:
        self.uploads = [upload for upload in self.uploads if upload.seat != seat]

    def drop_highlights(self, seat: SeatId) -> None:
        """Take a player's words and pictures out of the recap."""
        self.recap = [moment for moment in self.recap if moment.answer.by != seat]
        for moment in self.recap:
            if moment.lead.by == seat:
                moment.lead = Shown()

    def after(self, seat: SeatId) -> SeatId:
        """The next present seat in order, or the same one if there is no other."""
        present = self.present
        return next((other for other in present if other > seat), present[0] if present else seat)

    @property
    def names(self) -> dict[SeatId, str]:
        return {seat.id: seat.name for seat in self.seats}

    def find(self, name: str, bots: Sequence[SeatId] = ()) -> SeatId:
        """The player with this name, or the only one whose name starts so."""
        names = {seat: self.seat(seat).name for seat in (*self.seated, *bots)}
        found = matching(name, names, self.names)
        if len(found) != 1:
            raise WhichPlayer(tuple(self.seat(seat).name for seat in found or names))
        return found[0]
