"""The message that shows a table before its game, and the invitations to it."""

from bridge import art
from bridge.channel import Channel
from bridge.errand import Errand
from bridge.games.catalog import WORDS
from bridge.messages import Button
from bridge.records import Sitting
from bridge.services import Services
from bridge.speech import Say, counted
from engine.seats import SeatId


def refresh(errand: Errand, sitting: Sitting) -> None:
    """Post the lobby, or bring it up to date, wherever messages can be edited."""
    private = [seat for seat in sitting.table.present if not sitting.in_room(seat)]
    places = [(sitting.contacts[seat].address, seat) for seat in private]
    for to, seat in [(sitting.room, None), *places]:
        channel = errand.services.channel(to) if to else None
        if to and channel and channel.traits.buttons:
            lobby = show(errand, sitting, channel, seat)
            slot = f"{sitting.table.code}:{sitting.table.timer.serial}"  # a new one after a game
            errand.post(to, [lobby], sitting, weight="news", slot=slot)


def show(errand: Errand, sitting: Sitting, channel: Channel, seat: SeatId | None) -> Say:
    table, reader = sitting.table, errand.reader(sitting, channel, seat)
    hosting = seat in (None, table.host)
    lines = [
        f"Table {table.code}: {WORDS[table.options.game].title(table.options)}.",
        f"Seated: {reader.names(table.seated)}.",
    ]
    host = "Send" if seat == table.host else f"{reader.name(table.host)} can send"
    needed = f"Needs {counted(table.missing, 'more player')}. " * bool(table.missing)
    lines.append(f"{needed}{host} {reader.word('go')} when everybody is in.")
    if hosting or not channel.traits.paid:
        ways = invitations(errand.services, table.code, besides=None if seat else channel)
        opening = "To invite friends:\n" if seat else f"No {channel.traits.label}? "
        lines += [opening + "\n".join(ways)] * bool(ways)
    if page := errand.services.page_url(sitting.page):
        lines.append(f"Watch live: {page}")
    if seat is None and sitting.room_advice:
        lines.append(f"\n{sitting.room_advice}")
    link = reader.private_link
    join = [Button(label="Join", link=link) if link else Button(label="Join", words="join")]
    host_buttons = [Button(label="Options", words="set"), Button(label="Go", words="go")]
    invite = [Button(label="Invite", words="invite")]
    return Say("\n".join(lines), buttons=[join * (seat is None) + invite + host_buttons * hosting])


def invitations(services: Services, code: str, besides: Channel | None = None) -> list[str]:
    ways = (channel for channel in services.channels.values() if channel is not besides)
    words = (channel.invitation(code).words for channel in ways)
    # A full stop after a link would become part of it.
    return [text if "://" in text else f"{text.removesuffix('.')}." for text in words if text]


def invite_links(services: Services, code: str) -> dict[str, str]:
    links = {c.traits.label: c.invitation(code).link for c in services.channels.values()}
    return {label: link for label, link in links.items() if link}


def invite(services: Services, code: str) -> Say:
    text = "\n".join([f"Join us at table {code}!", *invitations(services, code)])
    return Say(text, art.invite(code, invite_links(services, code)))
