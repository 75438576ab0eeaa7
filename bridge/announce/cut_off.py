"""Seats that sit out while their channel, their carrier or the budget will not serve them."""

from bridge.announce import budget, once
from bridge.announce.announcing import act, broadcast, listeners
from bridge.channel.messages import Address, Phrase, channel_of
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.unit import UnitOfWork
from engine.actions.reach import ComeBack, SitOut
from engine.seats import SeatId
from engine.store.keys import digest
from engine.store.record import Record

LOOK_AGAIN = 300  # for a budget that a restart has raised, or an outage that has ended
LATELY = 900
GONE_HOME = 3600  # after this long, trying a broken channel again would only stir a silent table


class Capped(Record):
    """Until when a carrier takes nothing for one recipient, under a digest of their address."""

    kind = "capped"

    until: float


def cap(work: UnitOfWork, address: Address, seconds: float) -> None:
    until = work.now + seconds
    work.transaction.put(digest(address), Capped(until=until), seconds + 1)
    for stored, seat in work.seats_of(address):
        stored.contacts[seat].cut_off = True
        budget.look_again(work.transaction, stored.table.code, until)


def channel_down(work: UnitOfWork, stored: StoredTable, channel: str) -> None:
    seats = [
        seat
        for to, seat in listeners(stored)
        if seat and channel_of(to) == channel and seat not in stored.on_pages
    ]
    day = work.services.store.spending.day(work.now)
    news = Phrase("channel-down", label=work.services.channels[channel].label)
    _sit_out(work, stored, seats, news, "down", day.name)


def budget_spent(work: UnitOfWork, stored: StoredTable) -> None:
    services, seats = work.services, budget.phones(work, stored)
    today = services.today()
    if not (seats and today.stopped):  # it may have been raised just now
        return
    for seat in seats:
        budget.send_last_text(work, stored, seat, today)
    linked = bool(services.page_channel and today.phones and today.budget > today.spent)
    news = Phrase("budget-spent", linked=linked, seconds=today.day.ends - work.now)
    _sit_out(work, stored, seats, news, "unpaid", budget.occasion(today))


def follow_budget(work: UnitOfWork, stored: StoredTable) -> None:
    """A table at rest is left until it next has a text to send, so that nobody is woken."""
    table = stored.table
    awake = work.now - table.active_at < LATELY or (table.running and not table.options.slow)
    if not (awake and budget.phones(work, stored)):
        return
    today = work.services.today()
    if today.stopped:
        budget_spent(work, stored)
    elif today.low:
        budget.warn(work, stored, today)


def restore(work: UnitOfWork, stored: StoredTable) -> None:
    cut = [seat for seat, contact in stored.contacts.items() if contact.cut_off]
    seats = tuple(seat for seat in cut if _is_served(work, stored, seat))
    if not seats:
        return
    for seat in seats:
        stored.contacts[seat].cut_off = False
    table = stored.table
    unpaid = [seat for seat in seats if once.forget(stored, f"unpaid {seat}")]
    back = [seat for seat in unpaid if table.seat(seat).presence == "unreachable"]
    if back and table.current:
        broadcast(work, stored, Phrase("texts-are-back", names=[table.seat(s).name for s in back]))
        for seat in back:
            words = Phrase("texts-are-back-for-you", code=table.code)
            post(work, stored.contacts[seat].address, words, stored, weight="news")
    act(work, stored, ComeBack(seats))


def _is_served(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> bool:
    """If not, it arranges to ask again."""
    services, address = work.services, stored.contacts[seat].address
    channel, capped = services.channel(address), work.transaction.get(Capped, digest(address))
    if channel is None:
        return False
    if capped and capped.until > work.now:
        again = capped.until
    elif channel.can.paid and (today := services.today()).stopped:
        again = min(today.day.ends, work.now + LOOK_AGAIN)
    elif services.store.restrictions.outage(channel.name) is None:
        return True
    elif work.now - stored.table.active_at < GONE_HOME:
        again = work.now + LOOK_AGAIN
    else:
        return False
    budget.look_again(work.transaction, stored.table.code, again)
    return False


def _sit_out(
    work: UnitOfWork,
    stored: StoredTable,
    seats: list[SeatId],
    news: Phrase,
    matter: str,
    occasion: str,
) -> None:
    if not seats:
        return
    for seat in seats:
        stored.contacts[seat].cut_off = True
    if new := [seat for seat in seats if once.first_time(stored, f"{matter} {seat}", occasion)]:
        names = [stored.table.seat(seat).name for seat in new]
        broadcast(work, stored, Phrase(news.id, **news.arguments, names=names), besides=seats)
    act(work, stored, SitOut(tuple(seats), until_tomorrow=matter == "unpaid"))
    budget.look_again(work.transaction, stored.table.code, work.now)
