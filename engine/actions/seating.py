"""Coming and going."""

from dataclasses import dataclass
from itertools import count

from engine.actions.base import Action, hear
from engine.notices import Joined, Left, Renamed
from engine.refusals import Refusal
from engine.seats import MAX_NAME, Seat, SeatId, check_name
from engine.step import Step
from engine.table import Shown, Table

MAX_SEATS_EVER = 60  # those who left keep their place, so the table could grow without end
FORGOTTEN = "(someone)"


def unique_name(table: Table, name: str, seat: SeatId | None = None) -> str:
    check_name(name)
    taken = {other.name.casefold() for other in table.seats if other.id != seat}
    numbered = (f"{name[: MAX_NAME - 3]} {n}" if n > 1 else name for n in count(1))
    return next(option for option in numbered if option.casefold() not in taken)


def unseat(step: Step, seat: SeatId, *, kicked: bool) -> None:
    table = step.table
    table.seat(seat).presence = "kicked" if kicked else "left"
    table.uploads = [upload for upload in table.uploads if upload.seat != seat]
    step.tell(Left(seat, kicked))
    if table.current:
        step.play.unseat(step, seat)
    table.closed = not table.seated


@dataclass(frozen=True)
class Join(Action):
    """Take a new seat, which becomes the last in `table.seats`, or return to `seat`."""

    name: str
    slow: bool = False
    seat: SeatId | None = None

    def perform(self, step: Step) -> None:
        table = step.table
        if self.seat is not None and table.seat(self.seat).presence == "kicked":
            raise Refusal("The host removed you from that table.")
        if self.seat is None and table.locked:
            raise Refusal("That table is locked. Ask its host to unlock it.")
        outgrown = self.seat is None and len(table.seats) >= MAX_SEATS_EVER
        if outgrown or len(table.seated) >= table.rules.max_players:
            raise Refusal(f"That table is full: the game takes {table.rules.max_players} players.")
        name = unique_name(table, self.name, self.seat)
        if self.seat is None:
            table.seats.append(Seat(id=len(table.seats) + 1, name=name))
        seat = table.seat(self.seat or len(table.seats))
        seat.name, seat.slow, seat.presence = name, self.slow, "here"
        hear(step, seat.id)
        step.tell(Joined(seat.id, again=self.seat is not None))
        if table.current:
            step.play.seat(step, seat.id)
            step.catching_up.add(seat.id)


@dataclass(frozen=True)
class Hear(Action):
    """A player said something that was no move."""

    seat: SeatId

    def perform(self, step: Step) -> None:
        hear(step, self.seat)


@dataclass(frozen=True)
class Rename(Action):
    seat: SeatId
    name: str

    def perform(self, step: Step) -> None:
        hear(step, self.seat)
        seat = step.table.seat(self.seat)
        was, seat.name = seat.name, unique_name(step.table, self.name, self.seat)
        step.tell(Renamed(self.seat, was))


@dataclass(frozen=True)
class Leave(Action):
    seat: SeatId

    def perform(self, step: Step) -> None:
        if not step.table.seat(self.seat).seated:
            raise Refusal("You are not seated at this table.")
        unseat(step, self.seat, kicked=False)


@dataclass(frozen=True)
class Forget(Action):
    seat: SeatId

    def perform(self, step: Step) -> None:
        table, seat = step.table, step.table.seat(self.seat)
        seat.name = FORGOTTEN
        if seat.seated:
            unseat(step, self.seat, kicked=False)
        if table.play:
            table.play.forget(self.seat)
        table.recap = [moment for moment in table.recap if moment.answer.by != self.seat]
        for moment in table.recap:
            if moment.lead.by == self.seat:
                moment.lead = Shown()


@dataclass(frozen=True)
class Transfer(Action):
    """The seat is now played from another phone or channel."""

    seat: SeatId
    slow: bool

    def perform(self, step: Step) -> None:
        hear(step, self.seat)
        step.table.seat(self.seat).slow = self.slow
        step.catching_up.add(self.seat)


@dataclass(frozen=True)
class SetReachable(Action):
    """Nobody waits for a seat that we cannot write to."""

    seat: SeatId
    reachable: bool

    def perform(self, step: Step) -> None:
        seat = step.table.seat(self.seat)
        if not self.reachable and seat.seated:
            seat.presence = "unreachable"
        elif self.reachable and seat.presence == "unreachable":
            seat.presence = "here"
            step.catching_up.add(self.seat)
            if step.table.current:
                step.play.seat(step, self.seat)
