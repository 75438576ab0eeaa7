"""Applying an action, and carrying each of its notices to those who may hear it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from bridge.announce import attention, club_news, lobby, wording
from bridge.channel.messages import Address, Phrase
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.work import watching
from bridge.work.records import ROOM, UNWATCHED, Job, StoredTable
from bridge.work.replies import Handling, answer, post
from bridge.work.unit import UnitOfWork
from engine import notices
from engine.actions.base import Action
from engine.actions.playing import MakeMove, SendPicture
from engine.apply import Outcome, apply
from engine.notices import Notice, Told
from engine.seats import SeatId
from engine.store import prompts
from engine.timer import PROMPT_PATIENCE

BATCHING = 15  # seconds that small talk waits for company, where each message costs or counts
SMALL_TALK = (notices.Joined, notices.Left, notices.Renamed, notices.CameBack)
THE_END = (notices.GameOver, notices.Closed)
REMINDERS = (notices.Nudge, notices.LastCall)
OF_THE_MOMENT = (*REMINDERS, notices.TextsAwaited, notices.ChoicesAwaited)


def decide(work: UnitOfWork, stored: StoredTable, action: Action) -> Outcome:
    """Raises `Refusal`. Changes nothing until it is announced."""
    deck = work.services.decks.deck(action.decks(stored.table))
    audience = partial(work.services.store.audience.tally, stored.ballot)
    return apply(stored.table, action, work.now, deck, audience)


def act(work: UnitOfWork, stored: StoredTable, action: Action) -> None:
    outcome = decide(work, stored, action)
    if isinstance(action, MakeMove):
        _echo(work, stored, outcome, action.seat)
    announce(work, stored, outcome)
    work.moved |= isinstance(action, MakeMove | SendPicture)


def announce(work: UnitOfWork, stored: StoredTable, outcome: Outcome) -> None:
    before, table = stored.table, outcome.table
    stored.table = table
    if (table.round, table.winners) != (before.round, before.winners):
        work.retire_art(stored)
        stored.searches.taken = {}
    if table.timer.serial != before.timer.serial:
        stored.searches.by_seat = {}
    for upload in table.uploads:
        if upload.drawn and upload not in before.uploads:
            work.start_job(upload.media, Job(code=table.code, find_for=upload.seat))
    prompted: set[str] = set()
    for told in outcome.told:
        if told.prompt:
            prompted |= _prompt(work, stored, told, timed=outcome.prompted)
        elif told.to is None:
            _tell_table(work, stored, told.notice)
            if isinstance(told.notice, THE_END):
                _tell_the_absent(work, stored, told.notice)
            elif isinstance(told.notice, notices.Began | notices.Joined):
                _say_how_to_reach(work, stored)
        else:
            _tell_seat(work, stored, told.notice, told.to)
    if outcome.prompted or table.timer.serial != before.timer.serial:
        prompts.expect(work.transaction, table.code, table.timer.serial, prompted)
        if outcome.prompted and not prompted:
            item = prompts.out_item(table.code, table.timer.serial)
            work.transaction.schedule("deadlines", item, work.now)
    if set(stored.on_pages) & set(table.awaited):
        work.transaction.schedule("deadlines", f"{UNWATCHED}:{table.code}", work.now)
    if table.closed:
        work.set_room(stored, None)
    elif table.play is None and outcome.told:
        lobby.refresh(work, stored)


def words_for(
    work: UnitOfWork, stored: StoredTable, notice: Notice, to: Address, seat: SeatId | None
) -> list[Reply]:
    over = isinstance(notice, notices.GameOver)
    recap = work.services.page_url(work.recaps.token(stored)) if over else ""
    replies = wording.present(notice, _recipient(work, stored, to, seat), recap)
    return club_news.with_offer(work, stored, replies, to, seat) if over else replies


def _recipient(
    work: UnitOfWork, stored: StoredTable, to: Address, seat: SeatId | None
) -> Recipient:
    asked = work.origin is not None and to in (work.origin.sender, work.origin.room)
    return attention.on_waking(work.recipient(stored, to, seat), None if asked else seat)


def listeners(
    stored: StoredTable, also: SeatId | None = None
) -> Iterator[tuple[Address, SeatId | None]]:
    """The room, and everybody present who does not follow the game there."""
    if stored.room:
        yield stored.room, None
    for seat, contact in stored.contacts.items():
        if (stored.table.seat(seat).present or seat == also) and not stored.in_room(seat):
            yield contact.address, seat


def broadcast(
    work: UnitOfWork, stored: StoredTable, phrase: Phrase, besides: Collection[SeatId] = ()
) -> None:
    for to, seat in listeners(stored):
        if seat not in besides:
            post(work, to, phrase, stored, weight="news")


def prompt_room(work: UnitOfWork, stored: StoredTable) -> None:
    if play := stored.table.running:
        _prompt(work, stored, Told(play.prompt(stored.table, None)), timed=False)


def _echo(work: UnitOfWork, stored: StoredTable, outcome: Outcome, seat: SeatId) -> None:
    """A move typed in private is answered there, even if it is the room that hears of it."""
    origin = work.origin
    if not (origin and origin.sender and stored.in_room(seat)) or origin.room or origin.pressed:
        return
    heard = [each for each in outcome.told if each.to == seat or not (each.to or each.prompt)]
    if not heard or heard[0].notice.secret or (heard[0].to and not heard[0].prompt):
        return  # that comes to them anyway
    to = replace(work.recipient(stored, origin.sender, seat), table=outcome.table)
    answer(work, [Reply(reply.text) for reply in wording.present(heard[0].notice, to)], stored)


def _tell_table(work: UnitOfWork, stored: StoredTable, notice: Notice) -> None:
    about = notice.seat if isinstance(notice, notices.SeatNotice) else None
    for to, seat in listeners(stored, also=about):
        handling: Handling = {"weight": "news"}
        if isinstance(notice, OF_THE_MOMENT):
            handling = {"perishable": True, "states_time": isinstance(notice, REMINDERS)}
            if seat is None:
                handling["mentions"] = attention.mentions(stored, work.now)
        elif isinstance(notice, SMALL_TALK) and seat != about and work.wording(to, stored).can.paid:
            talk = isinstance(notice, notices.Renamed)
            handling = {"not_before": work.now + BATCHING, "talk": talk}
        post(work, to, words_for(work, stored, notice, to, seat), stored, **handling)


def _say_how_to_reach(work: UnitOfWork, stored: StoredTable) -> None:
    """A room's own talk is never read, so those who play elsewhere would miss all of it."""
    apart = [stored.table.seat(seat).name for _, seat in listeners(stored) if seat]
    if stored.room and apart and stored.table.current and stored.first_time("how to reach"):
        post(work, stored.room, Phrase("how-to-reach", names=apart), stored, weight="news")


def _tell_the_absent(work: UnitOfWork, stored: StoredTable, notice: Notice) -> None:
    """By message, for those who have looked away from their page."""
    for seat in set(stored.on_pages) & set(stored.table.present):
        contact = stored.contacts[seat]
        if not contact.in_room and watching.until(work, stored, seat) <= work.now:
            contact.on_page = False
            replies = words_for(work, stored, notice, contact.address, seat)
            post(work, contact.address, replies, stored, weight="news")
            contact.on_page = True


def _tell_seat(work: UnitOfWork, stored: StoredTable, notice: Notice, seat: SeatId) -> None:
    contact = stored.contacts.get(seat)
    if contact is None:
        return
    replies = words_for(work, stored, notice, contact.address, seat)
    if (origin := work.origin) and origin.sender == contact.address:
        if origin.room and not (origin.pressed or notice.secret):
            replies = words_for(work, stored, notice, origin.room, seat)
        answer(work, replies, stored, "ack" if notice.ack else "reply", secret=notice.secret)
    elif stored.room and stored.in_room(seat) and not contact.private and not notice.secret:
        for reply in words_for(work, stored, notice, stored.room, seat):
            named = Phrase("named", name=stored.table.seat(seat).name, text=reply.text)
            post(work, stored.room, named, stored)
    else:
        post(work, contact.address, replies, stored, weight="chatter" if notice.ack else "news")


def _prompt(work: UnitOfWork, stored: StoredTable, told: Told, *, timed: bool) -> set[str]:
    """Returns the audience, if it was sent anything."""
    seat, table = told.to, stored.table
    if seat is None:
        to = stored.room
    elif told.notice.secret or not stored.in_room(seat):
        to = stored.contacts[seat].address
    else:
        to = None
    if not to or work.wording(to, stored).can.page:
        return set()
    if not (replies := words_for(work, stored, told.notice, to, seat)):
        return set()
    audience, recipient = ROOM if seat is None else str(seat), _recipient(work, stored, to, seat)
    time_line = attention.time_line(recipient)
    # What quiet hours hold goes as one text, in which a later reminder takes this line's place.
    apart = recipient.now > work.now and not recipient.can.buttons
    if time_line and not apart:
        replies[-1] = replace(replies[-1], text=f"{replies[-1].text}\n{time_line}")
    post(
        work,
        to,
        replies,
        stored,
        mentions=attention.mentions(stored, work.now) if seat is None else [],
        weight="prompt",
        perishable=True,
        audience=audience,
        ends_prompt=timed,
        valid_until=work.now + PROMPT_PATIENCE + table.timer.remaining(work.now),
    )
    if time_line and apart:
        handling: Handling = {"weight": "prompt", "perishable": True, "states_time": True}
        post(work, to, [Reply(time_line)], stored, **handling)
    return {audience} if any(not reply.lasting for reply in replies) else set()
