"""What a club's people are told unasked: where the next table is, and once, what a club offers."""

from dataclasses import replace

from bridge.announce.presenters import about
from bridge.channel.messages import Address, channel_of
from bridge.language.reply import Reply
from bridge.work import watching
from bridge.work.club_records import REMINDERS, Member, Player
from bridge.work.queued import QueuedMessage
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.unit import UnitOfWork
from engine.seats import SeatId

SETTLING = 30  # seconds in which those who are about sit down, and a table opened in error closes
REMINDERS_APART = 12 * 3600  # for one player, whatever their clubs
MOST_UNANSWERED = 3
KEPT_FOR_PLAY = 0.25  # of the day's budget


def with_offer(
    work: UnitOfWork, stored: StoredTable, replies: list[Reply], to: Address, seat: SeatId | None
) -> list[Reply]:
    """A game's last message, with the club's buttons. After a first game it names the words too."""
    if not replies:
        return replies
    *earlier, last = replies
    wording, text = work.wording(to, stored), last.text
    buttons = [wording.button("club-leaders-button", "leaders")]
    if seat is None:
        club = work.clubs.of(stored)
        first = not (club and club.played)
    else:
        player = work.clubs.players.enrol(to)
        first, player.offered = not player.offered, True
    if first:
        text = "\n".join([text, wording.text("club-offer")])
    return [*earlier, replace(last, text=text, choices=[*last.choices, buttons])]


def tell_how_to_follow(work: UnitOfWork, replaced: StoredTable, stored: StoredTable) -> None:
    """To those who cannot see the room in which `stored` has taken the place of their table."""
    opener = work.origin.sender if work.origin else None
    for seat in replaced.table.present:
        contact = replaced.contacts[seat]
        address = contact.address
        if address == opener or stored.seat_of(address) or contact.in_room:
            continue
        if (wording := work.wording(address, replaced)).can.page:
            text = wording.text("club-follow-on-a-page", code=stored.table.code)
            news = QueuedMessage(text=text, queued_at=work.now, weight="news", on_page=True)
            news.code = stored.table.code
            work.queue(address, news)
        looked_away = contact.on_page and watching.until(work, replaced, seat) <= work.now
        if not wording.can.page or looked_away:
            to = work.wording(address)
            join = to.button("join-button", f"join {stored.table.code}")
            text = to.text("club-follow", code=stored.table.code)
            post(work, address, [Reply(text, choices=[[join]])], weight="news")
        if player := work.clubs.players.find(address):
            player.reminded_at = work.now


def plan_reminders(work: UnitOfWork, stored: StoredTable) -> None:
    if stored.club:
        item = f"{REMINDERS}:{stored.table.code}"
        work.transaction.schedule("deadlines", item, work.now + SETTLING)


def remind(work: UnitOfWork, code: str) -> None:
    stored, services = work.table(code), work.services
    club = work.clubs.of(stored) if stored else None
    if not (stored and club) or stored.table.locked or stored.table.full:
        return
    there = [work.clubs.players.find(contact.address) for contact in stored.contacts.values()]
    money = services.spendable() - services.budget * KEPT_FOR_PLAY
    for player in work.clubs.records.existing(Player, club.members).values():
        member, address = club.members[player.id], player.remind
        channel = services.channel(address) if address else None
        if not (address and channel) or member.outside or player in there:
            continue
        if work.now - player.reminded_at < REMINDERS_APART or services.is_down(channel):
            continue
        if services.store.restrictions.opted_out(address):
            continue
        quiet = work.known(address).quiet
        if quiet and quiet.until(work.now) and not stored.table.options.slow:
            continue  # by morning the game is over
        if prices := channel.can.prices:
            if money < prices.text:
                continue
            money -= prices.text
        player.reminded_at, player.unanswered = work.now, player.unanswered + 1
        if last := player.unanswered >= MOST_UNANSWERED:
            player.remind = None
        post(work, address, [_reminder(work, stored, member, address, last=last)], weight="news")


def _reminder(
    work: UnitOfWork, stored: StoredTable, member: Member, address: Address, *, last: bool
) -> Reply:
    table, to, channel = stored.table, work.wording(address), work.services.channel(address)
    in_room = member.in_room and channel_of(stored.room or "") == channel_of(address)
    link = channel.invitation(table.code, from_room=True).link if channel and in_room else ""
    text = to.text(
        "club-reminder",
        host=table.seat(table.host).name,
        title=about("title", table, to),
        code=table.code,
        last=last,
    )
    join = to.button("join-button", "" if link else f"join {table.code}", link)
    return Reply(text, choices=[[join]])
