"""The message that shows a table before its game, and the invitations to it."""

from bridge.announce import last_options, length
from bridge.announce.presenters import PRESENTERS
from bridge.announce.wording import goal
from bridge.channel.contract import Channel
from bridge.channel.messages import Address
from bridge.language import art
from bridge.language.recipient import Wording
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork
from engine.options import STARTER_DECK
from engine.seats import SeatId
from engine.table import Table


def refresh(work: UnitOfWork, stored: StoredTable) -> None:
    """Keep the lobby up to date wherever messages can be edited. Any other room gets it once."""
    private = [seat for seat in stored.table.present if not stored.in_room(seat)]
    places = [(stored.contacts[seat].address, seat) for seat in private]
    slot = f"{stored.table.code}:{stored.table.timer.serial}"  # a new one after a game
    for to, seat in [(stored.room, None), *places]:
        if to and work.wording(to, stored).can.edits:
            post(work, to, [show(work, stored, to, seat)], stored, weight="news", slot=slot)
        elif to and seat is None and stored.first_time(f"lobby {slot}"):
            post(work, to, [show(work, stored, to, seat)], stored, weight="news")


def show(work: UnitOfWork, stored: StoredTable, address: Address, seat: SeatId | None) -> Reply:
    table, to = stored.table, work.recipient(stored, address, seat)
    channel, hosting = work.services.channel(address), seat in (None, table.host)
    about = {"length": length.estimate(to), "seated": to.names(table.seated), **goal(table, to)}
    lines = [to.text("lobby", missing=table.missing, **about)]
    if (decks := [deck.name for deck in table.options.decks]) not in ([], [STARTER_DECK]):
        lines.append(to.text("lobby-decks", decks=decks))
    short = length.shortfall(work, stored, to) if hosting else None
    last = last_options.offer(work, stored, to) if hosting else None
    if offered := short or last:
        lines.append(offered.text)
    elif hosting and not to.can.buttons and table.planned_limit is None:
        lines += [to.text("lobby-presets")] if "quick" in length.presets(table) else []
    if seat is None and not to.can.buttons:
        lines.append(to.text("lobby-how-to-join"))
    ways = invitations(work.services, table.code, to, besides=None if seat else channel)
    if ways and channel and (hosting or not to.can.terse):
        lines.append(to.text("lobby-ways", in_room=seat is None, label=channel.label, ways=ways))
    if page := work.services.page_url(stored.page):
        lines.append(to.text("page-link", link=page))
    if seat is None and stored.room_advice:
        lines.append(f"\n{to.text(stored.room_advice)}")
    choices = [to.button("invite-button", "invite")]
    if seat is None:
        link = to.private_link
        choices.insert(0, to.button("join-button", "" if link else "join", link))
    if hosting:
        choices += [to.button("options-button", "set"), to.button("go-button", "go")]
    lengths = length.preset_buttons(to) if hosting else []
    offers = offered.choices if offered else []
    return Reply("\n".join(lines), choices=[choices, lengths, *offers])


def invitations(services: Services, code: str, to: Wording, besides: Channel | None = None) -> str:
    """A line for each channel."""
    ways = (channel for channel in services.channels.values() if channel is not besides)
    return "\n".join(to.text(channel.invitation(code).words) for channel in ways)


def invite(services: Services, table: Table, to: Wording) -> Reply:
    code = table.code
    ways = {channel.label: channel.invitation(code) for channel in services.channels.values()}
    linked = {f"{label} {way.number}".strip(): way.link for label, way in ways.items() if way.link}
    text = to.text("invitation", code=code, ways=invitations(services, code, to), **goal(table, to))
    return Reply(text, art.invite(to.text("invitation-heading"), code, linked))


def with_offer(services: Services, welcome: str, to: Wording) -> str:
    """Where texts cost money, a welcome says how to do without them."""
    offer = [to.text("web-offer")] if to.can.paid and services.page_channel else []
    return "\n".join([welcome, *offer])


def welcome_late(work: UnitOfWork, stored: StoredTable, seat: SeatId) -> None:
    """What the others were told at the start, wherever this seat follows the game."""
    table, room = stored.table, stored.room if stored.in_room(seat) else None
    address = room or stored.contacts[seat].address
    to = work.recipient(stored, address, None if room else seat)
    about = {"name": to.name(seat), "in_room": bool(room), "expected": "", **goal(table, to)}
    if room:
        stored.explained.clear()
    if room and table.running:  # the room's prompt is not repeated
        prompt = table.running.prompt(table, None)
        about["expected"] = PRESENTERS[table.options.game].expected(prompt, to)
    lines = [to.text("welcome-late", **about).strip()]
    if page := work.services.page_url(stored.page):
        lines.append(to.text("page-link", link=page))
    text = with_offer(work.services, "\n".join(lines), to)
    post(work, address, [Reply(text)], stored, weight="news")
