"""Players who are not looking: mentions in a room, and messages that wait out quiet hours."""

from dataclasses import replace

from bridge.channel.messages import Address
from bridge.language.recipient import Recipient
from bridge.work.records import StoredTable
from engine.seats import SeatId


def mentions(stored: StoredTable, now: float) -> list[tuple[str, Address]]:
    """Those whom a slow table awaits in its room."""
    table = stored.table
    awaited = [table.seat(seat) for seat in table.awaited] if table.unhurried else []
    return [
        (seat.name, stored.contacts[seat.id].address)
        for seat in awaited
        if stored.in_room(seat.id) and not seat.quiet_until(now)
    ]


def time_line(to: Recipient) -> str:
    """At a slow table a prompt says how long there is, and in a room for whom."""
    table = to.table
    if not (table.unhurried and table.timer.usual and table.awaited):
        return ""
    if to.seat not in (None, *table.awaited):
        return ""
    return to.text("slow-awaited", names=to.names(table.awaited), in_room=to.seat is None)


def on_waking(to: Recipient, seat: SeatId | None) -> Recipient:
    """Times are stated as of when the message will go."""
    wakes = to.table.seat(seat).quiet_until(to.now) if seat and not to.can.page else None
    if wakes is None:
        return to
    deadline = to.now + to.table.timer.remaining(to.now)
    timer = to.table.timer.model_copy(update={"deadline": deadline})
    return replace(to, table=to.table.model_copy(update={"timer": timer}), now=wakes)
