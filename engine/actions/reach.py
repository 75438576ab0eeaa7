"""Several seats lost or regained at once, as when a channel or a room stops working."""

from engine.actions.base import Action
from engine.actions.seating import SetReachable
from engine.flow import TableStep
from engine.seats import SeatId


class SitOut(Action):
    """If too few are left, the round waits for them rather than ending with nobody to play it."""

    seats: tuple[SeatId, ...]
    until_tomorrow: bool = False

    def perform(self, step: TableStep) -> None:
        table = step.table
        for seat in self.seats:
            SetReachable(seat, reachable=False).perform(step)
            table.seat(seat).due_back = self.until_tomorrow and table.options.slow
        if self.seats and table.running and table.missing:
            step.pause("few")


class ComeBack(Action):
    seats: tuple[SeatId, ...]

    def perform(self, step: TableStep) -> None:
        for seat in self.seats:
            SetReachable(seat, reachable=True).perform(step)
