"""The message that shows a table before its game, and the invitations to it."""

from bridge.announce.presenters import PRESENTERS
from bridge.channel.contract import Channel
from bridge.channel.messages import Button
from bridge.language import art
from bridge.language.speech import Reply, counted
from bridge.work.records import StoredTable
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork
from engine.seats import SeatId


def refresh(work: UnitOfWork, stored: StoredTable) -> None:
    """Post the lobby, or bring it up to date, wherever messages can be edited."""
    private = [seat for seat in stored.table.present if not stored.in_room(seat)]
    places = [(stored.contacts[seat].address, seat) for seat in private]
    for to, seat in [(stored.room, None), *places]:
        channel = work.services.channel(to) if to else None
        if to and channel and channel.traits.buttons:
            lobby = show(work, stored, channel, seat)
            slot = f"{stored.table.code}:{stored.table.timer.serial}"  # a new one after a game
            work.post(to, [lobby], stored, weight="news", slot=slot)


def show(work: UnitOfWork, stored: StoredTable, channel: Channel, seat: SeatId | None) -> Reply:
    table, recipient = stored.table, work.recipient(stored, channel, seat)
    hosting = seat in (None, table.host)
    lines = [
        f"Table {table.code}: {PRESENTERS[table.options.game].title(table.options)}.",
        f"Seated: {recipient.names(table.seated)}.",
    ]
    host = "Send" if seat == table.host else f"{recipient.name(table.host)} can send"
    needed = f"Needs {counted(table.missing, 'more player')}. " * bool(table.missing)
    lines.append(f"{needed}{host} {recipient.word('go')} when everybody is in.")
    if hosting or not channel.traits.paid:
        ways = invitations(work.services, table.code, besides=None if seat else channel)
        opening = "To invite friends:\n" if seat else f"No {channel.traits.label}? "
        lines += [opening + "\n".join(ways)] * bool(ways)
    if page := work.services.page_url(stored.page):
        lines.append(f"Watch live: {page}")
    if seat is None and stored.room_advice:
        lines.append(f"\n{stored.room_advice}")
    link = recipient.private_link
    join = [Button(label="Join", link=link) if link else Button(label="Join", words="join")]
    host_buttons = [Button(label="Options", words="set"), Button(label="Go", words="go")]
    invite = [Button(label="Invite", words="invite")]
    return Reply(
        "\n".join(lines), buttons=[join * (seat is None) + invite + host_buttons * hosting]
    )


def invitations(services: Services, code: str, besides: Channel | None = None) -> list[str]:
    ways = (channel for channel in services.channels.values() if channel is not besides)
    words = (channel.invitation(code).words for channel in ways)
    # A full stop after a link would become part of it.
    return [text if "://" in text else f"{text.removesuffix('.')}." for text in words if text]


def invite_links(services: Services, code: str) -> dict[str, str]:
    links = {c.traits.label: c.invitation(code).link for c in services.channels.values()}
    return {label: link for label, link in links.items() if link}


def invite(services: Services, code: str) -> Reply:
    text = "\n".join([f"Join us at table {code}!", *invitations(services, code)])
    return Reply(text, art.invite(code, invite_links(services, code)))
