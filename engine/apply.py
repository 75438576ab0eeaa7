"""The one way in: a table and an action make a new table and notices. No I/O and no clock."""

from dataclasses import dataclass

from engine.actions.base import Action
from engine.deck import Deck
from engine.flow import TableStep
from engine.notices import Told
from engine.seats import SeatId
from engine.step import Audience
from engine.table import Table


@dataclass(frozen=True)
class Outcome:
    table: Table
    told: list[Told]
    prompted: bool  # everybody was prompted, and the timer waits until that is out


def apply(
    table: Table, action: Action, now: float, deck: Deck, audience: Audience = dict
) -> Outcome:
    """Raises `Refusal`, and never changes the table that it was given."""
    step = TableStep(table.clone(), now, deck, audience)
    action.perform(step)
    step.advance()
    play = step.table.running
    if play is None:
        return Outcome(step.table, step.told, prompted=False)
    table = step.table
    prompted: list[SeatId | None] = [seat for seat in table.present if seat in step.catching_up]
    if step.prompting:
        prompted = [None, *(table.awaited if step.only_awaited else table.present)]
    for seat in prompted:
        step.tell(play.prompt(step.table, seat), seat, prompt=True)
    return Outcome(step.table, step.told, step.prompting)
