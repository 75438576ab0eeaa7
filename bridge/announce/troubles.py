"""What a table does when somebody, or a whole channel, cannot be reached."""

from bridge.announce import cut_off, lost_rooms, once
from bridge.announce.announcing import act, broadcast
from bridge.channel.failures import Why
from bridge.channel.messages import Address, Phrase
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.unit import UnitOfWork
from engine.actions.seating import Hear, SetReachable, Transfer
from engine.seats import SeatId


def is_listening(work: UnitOfWork, address: Address) -> bool:
    """Whether some table counts on its messages arriving there."""
    return work.room_table(address) is not None or any(
        stored.table.seat(seat).present and stored.contacts[seat].private
        for stored, seat in work.seats_of(address)
    )


def unreachable(work: UnitOfWork, address: Address, why: Why, seconds: float = 0) -> None:
    """Until they write, or for `seconds` if given."""
    if stored := work.room_table(address):
        lost_rooms.lose(work, stored, for_good=why == "removed")
        return
    if why == "opted_out" and work.services.can(address).consent:
        work.services.store.restrictions.set_consent(work.transaction, address, given=False)
    if why in ("opted_out", "blocked", "no_route"):
        work.clubs.players.stop_reminders(address)
    if seconds:
        cut_off.cap(work, address, seconds)
    else:
        work.person(address).private = False
    for stored, seat in work.seats_of(address):
        stored.contacts[seat].private &= bool(seconds)
        if seat in stored.on_pages:
            continue  # they play on there
        if stored.in_room(seat) and why == "never_opened":
            offer_private_chat(work, stored, [seat])
        elif not stored.in_room(seat) or stored.table.has_secrets:
            _play_without(work, stored, seat, Phrase("unreachable", why=why))


def reached_again(work: UnitOfWork, address: Address) -> None:
    """A message has got through after many failures."""
    lost_rooms.regain(work, address, proven=True)
    for stored, seat in work.seats_of(address):
        work.person(address).private = stored.contacts[seat].private = True
        stored.said.discard(f"unreachable {seat}")
        once.forget(stored, f"unreachable {seat}")
        if (found := stored.table.seat(seat)).presence == "unreachable":
            broadcast(work, stored, Phrase("reached-again", names=[found.name]))
            act(work, stored, SetReachable(seat, reachable=True))


def opt_in(work: UnitOfWork, address: Address) -> None:
    work.services.store.restrictions.set_consent(work.transaction, address, given=True)
    for stored, seat in work.seats_of(address):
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
    work.clubs.left_group(address, group)
    for stored, seat in work.seats_of(address):
        if str(stored.room).partition("/")[0] != group:
            continue
        contact, followed = stored.contacts[seat], stored.in_room(seat)
        contact.in_room = False
        if not followed:
            continue
        if not contact.private:
            _play_without(work, stored, seat, Phrase("left-the-group"))
        elif stored.table.seat(seat).present:
            post(work, address, Phrase("play-on-here", code=stored.table.code), stored)
            act(work, stored, Transfer(seat, stored.table.seat(seat).slow))


def room_moved(work: UnitOfWork, old: Address, new: Address) -> None:
    work.clubs.room_moved(old, new)
    stored = work.room_table(old)
    if stored and work.room_table(new):
        lost_rooms.lose(work, stored, for_good=True)
    elif stored:
        work.set_room(stored, new)


def takes_no_pictures(work: UnitOfWork, address: Address) -> None:
    work.person(address).text_only = True
    for contact in work.contacts_of(address):
        contact.text_only = True


def _play_without(work: UnitOfWork, stored: StoredTable, seat: SeatId, news: Phrase) -> None:
    table, matter = stored.table, f"unreachable {seat}"
    # Somebody in the room is back whenever they write there, though their private chat is shut.
    back_since = table.seat(seat).present and once.first_time(stored, matter, table.first_stage)
    if stored.first_time(matter) or back_since:
        names = [table.seat(seat).name]
        broadcast(work, stored, Phrase(news.id, **news.arguments, names=names), besides=[seat])
    act(work, stored, SetReachable(seat, reachable=False))
