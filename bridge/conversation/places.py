"""Who is where: each seat's contact, and whether they or a room are free for a table."""

from bridge.announce.announcing import act
from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.work.records import Contact, StoredTable
from engine.actions.base import host_patience
from engine.actions.seating import Leave
from engine.seats import SeatId

MAX_TABLES = 10


def note_contact(incoming: Incoming, stored: StoredTable) -> None:
    """Where a player writes shows where they can be reached."""
    seat = stored.seat_of(incoming.message.sender)
    if seat is None:
        return
    contact, room = stored.contacts[seat], incoming.message.room
    if incoming.in_private_chat:
        contact.private = True
        stored.said.discard(f"unreachable {seat}")
    if stored.room and (room == stored.room or incoming.message.from_room_link):
        contact.in_room = True


def connect(incoming: Incoming, stored: StoredTable, seat: SeatId) -> None:
    person, code = incoming.person, stored.table.code
    stored.contacts[seat] = Contact(
        address=incoming.sender, private=person.private, text_only=person.text_only
    )
    # A page that speaks for a phone takes the place of its texts from the start.
    stored.contacts[seat].on_page = not (incoming.message.room or incoming.in_private_chat)
    note_contact(incoming, stored)
    person.tables = [*(other for other in person.tables if other != code), code]
    incoming.stored = stored


def require_free_room(incoming: Incoming) -> StoredTable | None:
    """Returns the room's table if it is done with, and may make way."""
    work, room = incoming.work, incoming.message.room
    stored = work.room_table(room) if room else None
    if stored is None:
        return None
    table = stored.table
    stalled = table.running is None and work.now - table.active_at >= host_patience(table)
    if table.winners is None and not (stalled and table.play is None):
        raise refusals.RoomTaken(table.code)
    return stored


def require_free_person(incoming: Incoming, besides: StoredTable | None) -> list[StoredTable]:
    """Returns the finished or empty tables that the person leaves by sitting down elsewhere."""
    seated = [other for other in incoming.tables if other is not besides]
    most = MAX_TABLES if incoming.channel.can.buttons else 1  # they choose among them by a tap
    if len(seated) < most:
        return []
    idle = [s for s in seated if s.table.winners is not None or len(s.table.seated) == 1]
    if not idle:
        raise refusals.StillSeated(seated[0].table.code)
    return idle[:1]


def leave_all(incoming: Incoming, tables: list[StoredTable]) -> None:
    for stored in tables:
        act(incoming.work, stored, Leave(incoming.seat(stored)))
