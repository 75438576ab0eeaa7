"""Applying an action, and carrying each of its notices to those who may hear it."""

from collections.abc import Collection, Iterator
from typing import Any

from bridge import lobby, wording
from bridge.errand import Errand
from bridge.messages import Address
from bridge.records import ROOM, Sitting
from bridge.speech import Say
from engine import notices
from engine.actions.base import Action
from engine.apply import Outcome, apply
from engine.notices import Notice, Told
from engine.seats import SeatId
from engine.store import prompts
from engine.timer import PROMPT_PATIENCE

BATCHING = 15  # seconds that small talk waits for company, where each message costs or counts
SMALL_TALK = (notices.Joined, notices.Left, notices.Renamed, notices.CameBack)
OF_THE_MOMENT = (notices.Nudge, notices.LastCall)


def decide(errand: Errand, sitting: Sitting, action: Action) -> Outcome:
    """Raises `Refusal`. Changes nothing until it is announced."""
    deck = errand.services.shelf.deck(sitting.table.options.deck)
    return apply(sitting.table, action, errand.now, deck)


def act(errand: Errand, sitting: Sitting, action: Action) -> None:
    announce(errand, sitting, decide(errand, sitting, action))


def announce(errand: Errand, sitting: Sitting, outcome: Outcome) -> None:
    before, table = sitting.table, outcome.table
    sitting.table = table
    if (table.round, table.winners) != (before.round, before.winners):
        errand.retire_art(sitting)
    prompted: set[str] = set()
    for told in outcome.told:
        if told.prompt:
            prompted |= _prompt(errand, sitting, told, timed=outcome.prompted)
        elif told.to is None:
            _tell_table(errand, sitting, told.notice)
        else:
            _tell_seat(errand, sitting, told.notice, told.to)
    if outcome.prompted or table.timer.serial != before.timer.serial:
        prompts.expect(errand.transaction, table.code, table.timer.serial, prompted)
        if outcome.prompted and not prompted:
            item = prompts.out_item(table.code, table.timer.serial)
            errand.transaction.schedule("deadlines", item, errand.now)
    if table.closed:
        errand.set_room(sitting, None)
    elif table.play is None and outcome.told:
        lobby.refresh(errand, sitting)


def words_for(
    errand: Errand, sitting: Sitting, notice: Notice, to: Address, seat: SeatId | None
) -> list[Say]:
    channel = errand.services.channel(to)
    if channel is None:
        return []
    page = errand.services.page_url(sitting.page)
    return wording.say(notice, errand.reader(sitting, channel, seat), page)


def listeners(
    sitting: Sitting, also: SeatId | None = None
) -> Iterator[tuple[Address, SeatId | None]]:
    """The room, and everybody present who does not follow the game there."""
    if sitting.room:
        yield sitting.room, None
    for seat, contact in sitting.contacts.items():
        if (sitting.table.seat(seat).present or seat == also) and not sitting.in_room(seat):
            yield contact.address, seat


def broadcast(
    errand: Errand, sitting: Sitting, text: str, besides: Collection[SeatId] = ()
) -> None:
    for to, seat in listeners(sitting):
        if seat not in besides:
            errand.post(to, [Say(text)], sitting, weight="news")


def prompt_room(errand: Errand, sitting: Sitting) -> None:
    if play := sitting.table.running:
        _prompt(errand, sitting, Told(play.prompt(sitting.table, None)), timed=False)


def _tell_table(errand: Errand, sitting: Sitting, notice: Notice) -> None:
    about = notice.seat if isinstance(notice, notices.SeatNotice) else None
    for to, seat in listeners(sitting, also=about):
        channel = errand.services.channel(to)
        fields: dict[str, Any] = {"weight": "news"}
        if isinstance(notice, OF_THE_MOMENT):
            fields = {"perishable": True}
        elif isinstance(notice, SMALL_TALK) and channel and channel.traits.paid and seat != about:
            fields = {"not_before": errand.now + BATCHING}
        errand.post(to, words_for(errand, sitting, notice, to, seat), sitting, **fields)


def _tell_seat(errand: Errand, sitting: Sitting, notice: Notice, seat: SeatId) -> None:
    contact = sitting.contacts.get(seat)
    if contact is None:
        return
    says = words_for(errand, sitting, notice, contact.address, seat)
    if errand.origin and errand.origin.sender == contact.address:
        errand.answer(says, sitting, "ack" if notice.ack else "reply", secret=notice.secret)
    elif sitting.room and contact.in_room and not contact.private and not notice.secret:
        name = sitting.table.seat(seat).name
        errand.post(sitting.room, [Say(f"{name}: {say.text}") for say in says], sitting)
    else:
        errand.post(contact.address, says, sitting, weight="chatter" if notice.ack else "news")


def _prompt(errand: Errand, sitting: Sitting, told: Told, *, timed: bool) -> set[str]:
    """Returns the audience, if it was sent anything."""
    seat, table = told.to, sitting.table
    if seat is None:
        to = sitting.room
    elif told.notice.secret or not sitting.in_room(seat):
        to = sitting.contacts[seat].address
    else:
        to = None
    says = words_for(errand, sitting, told.notice, to, seat) if to else []
    if not to or not says:
        return set()
    audience = ROOM if seat is None else str(seat)
    errand.post(
        to,
        says,
        sitting,
        weight="prompt",
        perishable=True,
        audience=audience,
        last_part=timed,
        valid_until=errand.now + PROMPT_PATIENCE + table.timer.remaining(errand.now),
    )
    return {audience}
