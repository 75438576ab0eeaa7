"""A seat with a phone and a page: its messages go to the page for as long as that is looked at."""

from bridge.announce.announcing import act
from bridge.channel.messages import Address
from bridge.work import watching
from bridge.work.records import UNWATCHED, StoredTable
from bridge.work.unit import UnitOfWork
from engine.actions.seating import Transfer
from engine.seats import SeatId


def note_presence(work: UnitOfWork, address: Address, *, visible: bool) -> None:
    """A page shows the table that its person sat down at last."""
    for stored, seat in work.seats_of(address)[-1:]:
        watching.note(work, stored, seat, visible=visible)
        contact = stored.contacts[seat]
        if visible and not contact.on_page:
            contact.on_page, contact.cut_off = True, False
            act(work, stored, Transfer(seat, slow=False))


def check_awaited(work: UnitOfWork, stored: StoredTable) -> None:
    """Whoever owes a move and has looked away gets messages again, the prompt first."""
    awaited = [seat for seat in stored.on_pages if seat in stored.table.awaited]
    ends = {seat: watching.until(work, stored, seat) for seat in awaited}
    if later := [end for end in ends.values() if end > work.now]:
        work.transaction.schedule("deadlines", f"{UNWATCHED}:{stored.table.code}", min(later))
    for seat in awaited:
        if ends[seat] <= work.now:
            _resume(work, stored, seat)


def note_own_message(work: UnitOfWork, address: Address) -> None:
    """Whoever writes from their phone, with the page out of sight, is answered there."""
    for stored, seat in work.seats_of(address):
        if seat in stored.on_pages and not watching.is_visible(work, stored, seat):
            _resume(work, stored, seat)


def _resume(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> None:
    contact = stored.contacts[seat]
    contact.on_page = False
    act(work, stored, Transfer(seat, work.services.can(contact.address).slow))
