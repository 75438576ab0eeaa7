"""What all actions share."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY

from engine import refusals
from engine.flow import TableStep
from engine.models import Value
from engine.notices import CameBack, NewHost
from engine.options import DeckChoice
from engine.seats import SeatId
from engine.table import Table

ABSENT_HOST = 600  # seconds of silence after which anybody may take a stalled table over
ABSENT_SLOW_HOST = 24 * 3600


def host_patience(table: Table) -> int:
    return ABSENT_SLOW_HOST if table.options.slow else ABSENT_HOST


class Action(Value, ABC):
    @abstractmethod
    def perform(self, step: TableStep) -> None: ...

    def decks(self, table: Table) -> tuple[DeckChoice, ...]:
        """What the step's deck must be made of."""
        return table.options.decks


def hear(step: TableStep, seat_id: SeatId) -> None:
    """Any word from a player shows that they are there."""
    seat = step.table.seat(seat_id)
    if not seat.seated:
        raise refusals.NotSeated
    step.table.active_at = seat.heard_at = step.now
    seat.heard, seat.silent_rounds = True, 0
    if not seat.present:
        step.tell(CameBack(seat_id))
        step.admit(seat_id)


def require_host(step: TableStep, by: SeatId | None, *, admin: bool = False) -> None:
    table = step.table
    host = table.seat(table.host)
    if admin or by == host.id:
        return
    stalled = table.running is None and by is not None
    if by and stalled and step.now - host.heard_at >= host_patience(table):
        table.host = by
        step.tell(NewHost(by))
        return
    raise refusals.NotHost(host.name, host_patience(table) // 60 if stalled else 0)


class HostAction(Action):
    _: KW_ONLY
    by: SeatId | None  # None: somebody without a seat
    admin: bool = False

    def perform(self, step: TableStep) -> None:
        if self.by is not None:
            hear(step, self.by)
        if not self.allowed_anyway(step):
            require_host(step, self.by, admin=self.admin)
        step.table.active_at = step.now
        self.carry_out(step)

    def allowed_anyway(self, step: TableStep) -> bool:
        return False

    @abstractmethod
    def carry_out(self, step: TableStep) -> None: ...
