"""MOVE: carrying a seat to another phone or channel."""

from bridge.announce import lobby
from bridge.announce.announcing import announce, broadcast, decide
from bridge.conversation import places
from bridge.conversation.codes import MOVE_CODE, make_code
from bridge.conversation.incoming import Incoming
from bridge.work.records import StoredTable, TransferCode
from engine.actions.seating import Transfer
from engine.refusals import Refusal
from engine.store.keys import digest

MOVE_PASS_LIFE = 600


def give_pass(incoming: Incoming, stored: StoredTable) -> None:
    work, code = incoming.work, make_code(MOVE_CODE)
    ticket = TransferCode(
        code=stored.table.code,
        seat=incoming.seat(stored),
        holder=digest(incoming.sender),
        until=work.now + MOVE_PASS_LIFE,
    )
    work.transaction.put(code, ticket, MOVE_PASS_LIFE)
    ways = "\n".join(lobby.invitations(work.services, code))
    text = f"This one-time code moves your seat. Keep it to yourself; it lasts 10 minutes.\n{ways}"
    work.answer(text, stored, secret=True)


def use_pass(incoming: Incoming, code: str) -> bool:
    """Tells whether the code was a valid one."""
    work = incoming.work
    ticket = work.transaction.get(TransferCode, code)
    stored = work.table(ticket.code) if ticket and ticket.until > work.now else None
    old = stored.contacts.get(ticket.seat) if stored and ticket else None
    if not (ticket and stored and old and digest(old.address) == ticket.holder):
        return False
    if stored.seated(incoming.sender):
        raise Refusal("Send that code from the phone or app that you are moving to.")
    leaving = places.require_free_person(incoming, None)
    outcome = decide(work, stored, Transfer(ticket.seat, incoming.channel.traits.slow))
    places.leave_all(incoming, leaving)
    work.transaction.delete(TransferCode, code)
    if former := stored.seat_of(incoming.sender):
        del stored.contacts[former]
    name = stored.table.seat(ticket.seat).name
    broadcast(work, stored, f"{name} now plays by {incoming.channel.traits.label}.")
    places.connect(incoming, stored, ticket.seat)
    incoming.person.name = incoming.person.name or name
    work.answer(f"Your seat at table {ticket.code} is here now, {name}.", stored, weight="news")
    announce(work, stored, outcome)
    return True
