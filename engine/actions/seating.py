"""Coming and going."""

from itertools import count

from engine import refusals
from engine.actions.base import Action, hear
from engine.flow import TableStep
from engine.notices import Joined, Left, Renamed
from engine.quiet import QuietHours
from engine.seats import MAX_NAME, Seat, SeatId, check_name, readings
from engine.table import Table

MOST_SEATS = 60  # those who left keep their place, until there are this many


def _unique_name(table: Table, name: str, seat: SeatId | None = None) -> str:
    check_name(name)
    taken = {each for other in table.seats if other.id != seat for each in readings(other.name)}
    numbered = (f"{name[: MAX_NAME - 3]} {n}" if n > 1 else name for n in count(1))
    return next(option for option in numbered if taken.isdisjoint(readings(option)))


def _add_seat(table: Table, name: str) -> Seat:
    seat = Seat(id=table.seats[-1].id + 1 if table.seats else 1, name=_unique_name(table, name))
    table.seats.append(seat)
    return seat


def _give_up_a_seat(table: Table) -> None:
    """That of the leaver who will be missed least. Those who were kicked stay barred longest."""
    scored = {score.seat for score in table.scores}
    shown = {part.by for moment in table.recap for part in (moment.lead, moment.answer)}
    gone = (seat for seat in table.seats if seat.presence in ("left", "kicked"))
    seat = min(gone, key=lambda s: (s.id in scored | shown, s.presence == "kicked", s.heard_at))
    _erase(table, seat.id)
    table.seats.remove(seat)


def _erase(table: Table, seat: SeatId) -> None:
    if table.play:
        table.play.forget(seat)
    table.drop_highlights(seat)


def seat_bots(table: Table, names: tuple[str, ...]) -> None:
    """Bots of an earlier game take their seats again."""
    for name in names[len(table.bots) : table.rules.bots_wanted(table.options)]:
        _add_seat(table, name).presence = "filler"


def unseat(step: TableStep, seat: SeatId, *, kicked: bool) -> None:
    table = step.table
    table.seat(seat).presence = "kicked" if kicked else "left"
    table.drop_uploads(seat)
    step.tell(Left(seat, kicked))
    if table.current:
        step.play.unseat(step, seat)
    table.closed = not table.seated


class Join(Action):
    """Take a new seat, which becomes the last in `table.seats`, or return to `seat`."""

    name: str
    slow: bool = False
    seat: SeatId | None = None

    def perform(self, step: TableStep) -> None:
        table = step.table
        if self.seat is not None and table.seat(self.seat).presence == "kicked":
            raise refusals.Removed
        if self.seat is None and table.locked:
            raise refusals.TableLocked
        if table.full:
            raise refusals.TableFull(table.rules.max_players)
        seat = table.seat(self.seat) if self.seat else _add_seat(table, self.name)
        seat.name = _unique_name(table, self.name, seat.id)
        seat.slow, seat.presence = self.slow, "here"
        if len(table.seats) > MOST_SEATS:
            _give_up_a_seat(table)
        hear(step, seat.id)
        step.tell(Joined(seat.id, again=self.seat is not None))
        step.admit(seat.id)


class Hear(Action):
    """A player said something that was no move."""

    seat: SeatId

    def perform(self, step: TableStep) -> None:
        hear(step, self.seat)


class Rename(Action):
    seat: SeatId
    name: str

    def perform(self, step: TableStep) -> None:
        hear(step, self.seat)
        seat = step.table.seat(self.seat)
        was, seat.name = seat.name, _unique_name(step.table, self.name, self.seat)
        step.tell(Renamed(self.seat, was))


class Leave(Action):
    seat: SeatId

    def perform(self, step: TableStep) -> None:
        if not step.table.seat(self.seat).seated:
            raise refusals.NotSeated
        unseat(step, self.seat, kicked=False)


class Forget(Action):
    seat: SeatId

    def perform(self, step: TableStep) -> None:
        table, seat = step.table, step.table.seat(self.seat)
        seat.name, seat.quiet = "", None
        if seat.seated:
            unseat(step, self.seat, kicked=False)
        _erase(table, self.seat)


class Transfer(Action):
    """The seat is now played from another phone or channel."""

    seat: SeatId
    slow: bool

    def perform(self, step: TableStep) -> None:
        hear(step, self.seat)
        step.table.seat(self.seat).slow = self.slow
        step.catching_up.add(self.seat)


class SetQuietHours(Action):
    seat: SeatId
    hours: QuietHours | None

    def perform(self, step: TableStep) -> None:
        step.table.seat(self.seat).quiet = self.hours


class SetReachable(Action):
    """Nobody waits for a seat that we cannot write to."""

    seat: SeatId
    reachable: bool

    def perform(self, step: TableStep) -> None:
        seat = step.table.seat(self.seat)
        seat.due_back = False
        if not self.reachable and seat.seated:
            seat.presence = "unreachable"
        elif self.reachable and seat.presence == "unreachable":
            step.admit(self.seat)
