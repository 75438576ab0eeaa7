"""Whether somebody is looking at the page that WEB gave them."""

from bridge.work.records import StoredTable, Watching
from bridge.work.unit import UnitOfWork
from engine.seats import SeatId
from engine.store.keys import digest

# Since it was last visible. A locked phone may never tell us, and picking a file hides the page.
GRACE = 15


def note(work: UnitOfWork, stored: StoredTable, seat: SeatId, *, visible: bool) -> None:
    known = _read(work, stored, seat)
    if visible or known.visible:
        end = work.now + GRACE if visible else known.until
        work.transaction.put(_name(stored, seat), Watching(until=end, visible=visible), GRACE)


def until(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> float:
    return _read(work, stored, seat).until


def is_visible(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> bool:
    known = _read(work, stored, seat)
    return known.visible and known.until > work.now


def _read(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> Watching:
    return work.transaction.get(Watching, _name(stored, seat)) or Watching(until=0, visible=False)


def _name(stored: StoredTable, seat: SeatId) -> str:
    return digest(f"{stored.table.code} {stored.contacts[seat].address}")
