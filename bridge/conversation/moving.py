"""MOVE: carrying a seat to another phone or channel."""

from bridge import lobby
from bridge.announcing import announce, broadcast, decide
from bridge.conversation import places
from bridge.conversation.codes import MOVE_CODE, make_code
from bridge.conversation.turn import Turn
from bridge.records import MovePass, Sitting
from engine.actions.seating import ChangeLine
from engine.refusals import Refusal
from engine.store.keys import digest

MOVE_PASS_LIFE = 600


def give_pass(turn: Turn, sitting: Sitting) -> None:
    errand, code = turn.errand, make_code(MOVE_CODE)
    ticket = MovePass(
        code=sitting.table.code,
        seat=turn.seat(sitting),
        holder=digest(turn.sender),
        until=errand.now + MOVE_PASS_LIFE,
    )
    errand.transaction.put(code, ticket, MOVE_PASS_LIFE)
    ways = "\n".join(lobby.invitations(errand.services, code))
    text = f"This one-time code moves your seat. Keep it to yourself; it lasts 10 minutes.\n{ways}"
    errand.answer(text, sitting, secret=True)


def use_pass(turn: Turn, code: str) -> bool:
    """Tells whether the code was a valid one."""
    errand = turn.errand
    ticket = errand.transaction.get(MovePass, code)
    sitting = errand.sitting(ticket.code) if ticket and ticket.until > errand.now else None
    old = sitting.contacts.get(ticket.seat) if sitting and ticket else None
    if not (ticket and sitting and old and digest(old.address) == ticket.holder):
        return False
    if sitting.seated(turn.sender):
        raise Refusal("Send that code from the phone or app that you are moving to.")
    leaving = places.require_free_person(turn, None)
    outcome = decide(errand, sitting, ChangeLine(ticket.seat, turn.channel.traits.slow))
    places.leave_all(turn, leaving)
    errand.transaction.delete(MovePass, code)
    if former := sitting.seat_of(turn.sender):
        del sitting.contacts[former]
    name = sitting.table.seat(ticket.seat).name
    broadcast(errand, sitting, f"{name} now plays by {turn.channel.traits.label}.")
    places.connect(turn, sitting, ticket.seat)
    turn.person.name = turn.person.name or name
    errand.answer(f"Your seat at table {ticket.code} is here now, {name}.", sitting, weight="news")
    announce(errand, sitting, outcome)
    return True
