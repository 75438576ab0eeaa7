"""What a table does when somebody, or a whole channel, cannot be reached."""

from bridge.announcing import act, broadcast, listeners
from bridge.errand import Errand
from bridge.failures import Why
from bridge.messages import Address, Button, channel_of
from bridge.records import Sitting
from bridge.speech import Say, listed
from engine.actions.seating import ChangeLine, Hear, SetReachable
from engine.seats import SeatId
from engine.store.keys import DAY

BUDGET_WARNING = 0.8  # the share of the day's budget at which hosts are told
REASONS: dict[Why, str] = {
    "never_opened": "has not opened a chat with the bot",
    "blocked": "is not accepting our messages",
    "opted_out": "has opted out of texts",
    "no_route": "cannot be reached",
    "removed": "cannot be reached",
}


def unreachable(errand: Errand, address: Address, why: Why) -> None:
    if sitting := errand.room_sitting(address):
        _lose_room(errand, sitting)
        return
    if why == "opted_out":
        errand.services.store.standing.set_consent(errand.transaction, address, given=False)
    errand.person(address).private = False
    for sitting in errand.sittings_of(address):
        seat, table = sitting.seated(address), sitting.table
        if seat is None:
            continue
        sitting.contacts[seat].private = False
        if sitting.in_room(seat) and why == "never_opened":
            offer_private_chat(errand, sitting, [seat])
        elif not sitting.in_room(seat) or table.rules.has_secrets(table.options):
            _play_without(errand, sitting, [seat], f"unreachable {seat}", REASONS[why])


def opt_in(errand: Errand, address: Address) -> None:
    errand.services.store.standing.set_consent(errand.transaction, address, given=True)
    for sitting in errand.sittings_of(address):
        if seat := sitting.seated(address):
            sitting.contacts[seat].private = True
            sitting.said.discard(f"unreachable {seat}")
            act(errand, sitting, Hear(seat))


def offer_private_chat(errand: Errand, sitting: Sitting, seats: list[SeatId]) -> None:
    new = [seat for seat in seats if _first_time(sitting, f"unopened {seat}")]
    channel = errand.services.channel(sitting.room) if sitting.room else None
    if not (new and sitting.room and channel):
        return
    names = listed([sitting.table.seat(seat).name for seat in new])
    link = channel.invitation(sitting.table.code, from_room=True).link
    text = f"{names}: I can't write to you in private yet. Open {link} and press Start."
    button = [Button(label="Open private chat", link=link)] * bool(link)
    errand.post(sitting.room, [Say(text, buttons=[button])], sitting, weight="news")


def room_moved(errand: Errand, old: Address, new: Address) -> None:
    sitting = errand.room_sitting(old)
    if sitting and errand.room_sitting(new):
        _lose_room(errand, sitting)
    elif sitting:
        errand.set_room(sitting, new)


def takes_no_pictures(errand: Errand, address: Address) -> None:
    errand.person(address).text_only = True
    for contact in errand.contacts_of(address):
        contact.text_only = True


def channel_down(errand: Errand, code: str, channel: str, *, budget: bool) -> None:
    """The table's seats on that channel sit out until it works again."""
    sitting = errand.sitting(code)
    if sitting is None:
        return
    seats = [
        seat
        for seat in sitting.table.present
        if channel_of(sitting.contacts[seat].address) == channel and not sitting.in_room(seat)
    ]
    for seat in seats:
        sitting.contacts[seat].cut_off = True
    label = errand.services.channels[channel].traits.label
    cause = f"today's {label} budget is used up" if budget else f"{label} is not working"
    matter = f"down {channel} {int(errand.now // DAY)}"
    _play_without(errand, sitting, seats, matter, f"cannot be reached, because {cause}")


def restore_cut_off(errand: Errand, sitting: Sitting) -> None:
    for seat, contact in sitting.contacts.items():
        channel = errand.services.channel(contact.address) if contact.cut_off else None
        if channel and not errand.services.is_down(channel):
            contact.cut_off = False
            act(errand, sitting, SetReachable(seat, reachable=True))


def warn_of_budget(errand: Errand, code: str, spent: int) -> None:
    sitting = errand.sitting(code)
    if sitting is None or not _first_time(sitting, f"budget {int(errand.now // DAY)}"):
        return
    host = sitting.table.host
    left = errand.services.dollars_left(spent)
    text = (
        f"{sitting.table.seat(host).name}, only ${left:.2f} of today's budget for texts is left. "
        "When it is gone, those who play by text sit out until midnight UTC."
    )
    for to, seat in listeners(sitting):
        if seat in (None, host):
            errand.post(to, [Say(text)], sitting, weight="prompt")


def _lose_room(errand: Errand, sitting: Sitting) -> None:
    stranded = [seat for seat in sitting.table.present if sitting.in_room(seat)]
    errand.set_room(sitting, None)
    lost = [seat for seat in stranded if not sitting.contacts[seat].private]
    for contact in sitting.contacts.values():
        contact.in_room = False
    for seat in lost:
        sitting.said.add(f"unreachable {seat}")
        act(errand, sitting, SetReachable(seat, reachable=False))
    names = listed([sitting.table.seat(seat).name for seat in lost])
    way_back = f" {names} can play on by writing to the bot." * bool(lost)
    broadcast(errand, sitting, f"I can no longer post in the group, so we play on here.{way_back}")
    for seat in stranded:
        if sitting.table.seat(seat).present:
            act(errand, sitting, ChangeLine(seat, sitting.table.seat(seat).slow))


def _play_without(
    errand: Errand, sitting: Sitting, seats: list[SeatId], matter: str, reason: str
) -> None:
    table = sitting.table
    if seats and _first_time(sitting, matter):
        names = listed([table.seat(seat).name for seat in seats])
        text = f"{names} {reason}, so we play on without them for now."
        broadcast(errand, sitting, text, besides=seats)
    for seat in seats:
        act(errand, sitting, SetReachable(seat, reachable=False))


def _first_time(sitting: Sitting, matter: str) -> bool:
    new = matter not in sitting.said
    sitting.said.add(matter)
    return new
