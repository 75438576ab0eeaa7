"""The one way in: a table and an action make a new table and notices. No I/O and no clock."""

from engine.actions.base import Action
from engine.deck import Deck
from engine.flow import TableStep
from engine.models import Value
from engine.notices import Told
from engine.step import Audience
from engine.table import Table


class Outcome(Value):
    table: Table
    told: list[Told]
    prompted: bool  # everybody was prompted, and the timer waits until that is out


def apply(
    table: Table, action: Action, now: float, deck: Deck, audience: Audience = dict
) -> Outcome:
    """Raises `Refusal`, and never changes the table that it was given."""
    table = table.clone()
    step = TableStep(table, now, deck, audience)
    action.perform(step)
    step.advance()
    if (play := table.running) is None:
        return Outcome(table, step.told, prompted=False)
    for seat in step.to_prompt():
        step.tell(play.prompt(table, seat), seat, prompt=True)
    return Outcome(table, step.told, step.prompting)
