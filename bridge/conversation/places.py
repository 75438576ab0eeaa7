"""Who is where: a person's line to their seat, and whether they or a room are free for a table."""

from bridge.announcing import act
from bridge.conversation.turn import Turn
from bridge.records import Contact, Sitting
from engine.actions.base import ABSENT_HOST
from engine.actions.seating import Leave
from engine.refusals import Refusal
from engine.seats import SeatId

MAX_TABLES = 10


def note_contact(turn: Turn, sitting: Sitting) -> None:
    """Where a player writes shows where they can be reached."""
    seat = sitting.seat_of(turn.message.sender)
    if seat is None:
        return
    contact, room = sitting.contacts[seat], turn.message.room
    if room is None:
        contact.private = True
        sitting.said.discard(f"unreachable {seat}")
    if sitting.room and (room == sitting.room or turn.message.from_room_link):
        contact.in_room = True


def connect(turn: Turn, sitting: Sitting, seat: SeatId) -> None:
    person, code = turn.person, sitting.table.code
    sitting.contacts[seat] = Contact(
        address=turn.sender, private=person.private, text_only=person.text_only
    )
    note_contact(turn, sitting)
    person.tables = [*(other for other in person.tables if other != code), code]
    turn.sitting = sitting


def require_free_room(turn: Turn) -> Sitting | None:
    """Returns the room's table if it is done with, and may make way."""
    errand, room = turn.errand, turn.message.room
    sitting = errand.room_sitting(room) if room else None
    if sitting is None:
        return None
    table = sitting.table
    stalled = table.running is None and errand.now - table.active_at >= ABSENT_HOST
    if table.winners is None and not (stalled and table.play is None):
        close = turn.word("close")
        raise Refusal(f"Table {table.code} is open here. Join it, or have its host send {close}.")
    return sitting


def require_free_person(turn: Turn, besides: Sitting | None) -> list[Sitting]:
    """Returns the finished or empty tables that the person leaves by sitting down elsewhere."""
    known = turn.errand.sittings_of(turn.sender)
    seated = [other for other in known if other is not besides and other.seated(turn.sender)]
    most = MAX_TABLES if turn.channel.traits.buttons else 1
    if len(seated) < most:
        return []
    idle = [s for s in seated if s.table.winners is not None or len(s.table.seated) == 1]
    if not idle:
        code, leave = seated[0].table.code, turn.word("leave")
        raise Refusal(f"You are still at table {code}. Send {leave} there first.")
    return idle[:1]


def leave_all(turn: Turn, sittings: list[Sitting]) -> None:
    for sitting in sittings:
        act(turn.errand, sitting, Leave(turn.seat(sitting)))
