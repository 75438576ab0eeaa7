"""What a table does when somebody, or a whole channel, cannot be reached."""

from bridge.announce.announcing import act, broadcast, listeners
from bridge.channel.failures import Why
from bridge.channel.messages import Address, Phrase, channel_of
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.unit import UnitOfWork
from engine.actions.seating import Hear, SetReachable, Transfer
from engine.seats import SeatId
from engine.store.keys import DAY

BUDGET_WARNING = 0.8  # the share of the day's budget at which hosts are told


def unreachable(work: UnitOfWork, address: Address, why: Why) -> None:
    if stored := work.room_table(address):
        _lose_room(work, stored)
        return
    if why == "opted_out" and work.services.wording(address).can.consent:
        work.services.store.restrictions.set_consent(work.transaction, address, given=False)
    work.person(address).private = False
    for stored in work.tables_of(address):
        seat, table = stored.seated(address), stored.table
        if seat is None:
            continue
        stored.contacts[seat].private = False
        if seat in stored.on_pages:
            continue  # they play on there
        if stored.in_room(seat) and why == "never_opened":
            offer_private_chat(work, stored, [seat])
        elif not stored.in_room(seat) or table.has_secrets:
            _play_without(
                work, stored, [seat], f"unreachable {seat}", Phrase("unreachable", why=why)
            )


def opt_in(work: UnitOfWork, address: Address) -> None:
    work.services.store.restrictions.set_consent(work.transaction, address, given=True)
    for stored in work.tables_of(address):
        if seat := stored.seated(address):
            stored.contacts[seat].private = True
            stored.said.discard(f"unreachable {seat}")
            act(work, stored, Hear(seat))


def offer_private_chat(work: UnitOfWork, stored: StoredTable, seats: list[SeatId]) -> None:
    new = [seat for seat in seats if stored.first_time(f"unopened {seat}")]
    channel = work.services.channel(stored.room) if stored.room else None
    if not (new and stored.room and channel):
        return
    to = work.recipient(stored, stored.room, None)
    link = channel.invitation(stored.table.code, from_room=True).link
    choices = [[to.button("private-chat-button", link=link)]] if link else []
    reply = Reply(to.text("no-private-chat", names=to.names(new), link=link), choices=choices)
    post(work, stored.room, [reply], stored, weight="news")


def left_group(work: UnitOfWork, address: Address, group: Address) -> None:
    """They play on in private if we can write to them, and otherwise are not awaited."""
    for stored in work.tables_of(address):
        seat = stored.seated(address)
        if not (seat and str(stored.room).partition("/")[0] == group):
            continue
        contact, followed = stored.contacts[seat], stored.in_room(seat)
        contact.in_room = False
        if not followed:
            continue
        if not contact.private:
            _play_without(work, stored, [seat], f"unreachable {seat}", Phrase("left-the-group"))
        elif stored.table.seat(seat).present:
            post(work, address, Phrase("play-on-here", code=stored.table.code), stored)
            act(work, stored, Transfer(seat, stored.table.seat(seat).slow))


def room_moved(work: UnitOfWork, old: Address, new: Address) -> None:
    stored = work.room_table(old)
    if stored and work.room_table(new):
        _lose_room(work, stored)
    elif stored:
        work.set_room(stored, new)


def takes_no_pictures(work: UnitOfWork, address: Address) -> None:
    work.person(address).text_only = True
    for contact in work.contacts_of(address):
        contact.text_only = True


def channel_down(work: UnitOfWork, code: str, channel: str, *, budget: bool) -> None:
    """The table's seats on that channel sit out until it works again."""
    stored = work.table(code)
    if stored is None:
        return
    seats = [
        seat
        for seat in stored.table.present
        if channel_of(stored.contacts[seat].address) == channel
        and not (stored.in_room(seat) or seat in stored.on_pages)
    ]
    for seat in seats:
        stored.contacts[seat].cut_off = True
    label = work.services.channels[channel].label
    news = Phrase("channel-down", label=label, budget=budget)
    matter = f"down {channel} {int(work.now // DAY)}"
    _play_without(work, stored, seats, matter, news)


def restore_cut_off(work: UnitOfWork, stored: StoredTable) -> None:
    for seat, contact in stored.contacts.items():
        channel = work.services.channel(contact.address) if contact.cut_off else None
        if channel and not work.services.is_down(channel):
            contact.cut_off = False
            act(work, stored, SetReachable(seat, reachable=True))


def warn_of_budget(work: UnitOfWork, code: str, spent: int) -> None:
    stored = work.table(code)
    if stored is None or not stored.first_time(f"budget {int(work.now // DAY)}"):
        return
    host = stored.table.host
    left = work.services.dollars_left(spent)
    warning = Phrase("budget-warning", host=stored.table.seat(host).name, left=left)
    for to, seat in listeners(stored):
        if seat in (None, host):
            post(work, to, warning, stored, weight="prompt")


def _lose_room(work: UnitOfWork, stored: StoredTable) -> None:
    stranded = [seat for seat in stored.table.present if stored.in_room(seat)]
    work.set_room(stored, None)
    lost = [seat for seat in stranded if not stored.contacts[seat].private]
    for contact in stored.contacts.values():
        contact.in_room = False
    for seat in lost:
        stored.said.add(f"unreachable {seat}")
        act(work, stored, SetReachable(seat, reachable=False))
    names = [stored.table.seat(seat).name for seat in lost]
    broadcast(work, stored, Phrase("room-lost", names=names))
    for seat in stranded:
        if stored.table.seat(seat).present:
            act(work, stored, Transfer(seat, stored.table.seat(seat).slow))


def _play_without(
    work: UnitOfWork, stored: StoredTable, seats: list[SeatId], matter: str, news: Phrase
) -> None:
    table = stored.table
    if seats and stored.first_time(matter):
        names = [table.seat(seat).name for seat in seats]
        broadcast(work, stored, Phrase(news.id, **news.arguments, names=names), besides=seats)
    for seat in seats:
        act(work, stored, SetReachable(seat, reachable=False))
