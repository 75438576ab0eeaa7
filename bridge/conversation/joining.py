"""Opening a table and sitting down at one."""

import re
import secrets

from bridge.announce import club_news, lobby
from bridge.announce.announcing import act, announce, decide, prompt_room
from bridge.announce.options import UnknownOption, read_options
from bridge.channel.messages import Phrase
from bridge.conversation import audience, limits, places, questions, refusals, searching, transfer
from bridge.conversation.codes import (
    JOIN_CODE,
    TRANSFER_CODE,
    code_within,
    could_be_ours,
    is_code,
    make_code,
    meant_as_code,
    spelt,
)
from bridge.conversation.incoming import Incoming
from bridge.language.names import name_after_code, name_within, read_name
from bridge.language.reply import Reply
from bridge.language.tokens import words_of
from bridge.work.records import TABLE_LIFE, Held, PagePointer, StoredTable
from bridge.work.replies import answer
from engine.actions.hosting import Close
from engine.actions.seating import Hear, Join
from engine.apply import Outcome
from engine.catalog import DEFAULT_GAME, options_from
from engine.refusals import Refusal, TableFull
from engine.seats import MAX_NAME, SeatId
from engine.store.keys import digest
from engine.table import Table


def make_seed() -> str:
    return secrets.token_hex(16)


def handle(incoming: Incoming, *, seated: bool) -> bool:
    """Tells whether the message was NEW, JOIN or a code."""
    said = incoming.said
    try:
        if said.word == "new":
            _open(incoming, said.argument)
        elif said.word == "join":
            _join(incoming, incoming.lines[len(said.text) - len(said.rest) :])
        elif said.private and is_code(said.word) and (not seated or could_be_ours(said.word)):
            _join(incoming, incoming.lines)
        elif said.private and not seated and (code := _offered_code(incoming)):
            around = re.sub(spelt(code), ",", incoming.lines, count=1, flags=re.IGNORECASE)
            _join(incoming, f"{code} {name_within(around, incoming.vocabulary, expected=False)}")
        elif not seated and _asks_for_table(incoming):
            _open(incoming, incoming.text)
        else:
            return False
    except refusals.NameNeeded as question:
        incoming.person.held = Held(until="name", text=incoming.lines, at=incoming.at)
        answer(incoming.work, question, weight="news")
    return True


def _offered_code(incoming: Incoming) -> str | None:
    declined = incoming.vocabulary["declining"].within(words_of(incoming.text))
    return None if declined else code_within(incoming.text)


def _asks_for_table(incoming: Incoming) -> bool:
    """As in "lets start a card game, first to 5", where every word must be accounted for."""
    words = words_of(incoming.text)
    if not incoming.vocabulary["new"].within(words) or incoming.vocabulary["idioms"].within(words):
        return False
    try:
        _options(incoming, incoming.text)
    except UnknownOption:
        return False
    return True


def _options(incoming: Incoming, text: str) -> dict[str, object]:
    return read_options(text, DEFAULT_GAME, incoming.decks, incoming.vocabulary)


def _open(incoming: Incoming, arguments: str) -> None:
    if not incoming.message.may_open:
        raise refusals.MayNotOpen
    work, values = incoming.work, _options(incoming, arguments)
    replaced = places.require_free_room(incoming)
    leaving = places.require_free_person(incoming, replaced)
    name = _name(incoming, "")
    code = make_code(JOIN_CODE)
    while work.transaction.get(StoredTable, code):
        code = make_code(JOIN_CODE)
    own: dict[str, object] = {"language": work.language(incoming.sender)}
    table = Table(code=code, seed=make_seed(), options=options_from(own | values))
    stored = StoredTable(table=table, page=secrets.token_urlsafe(12))
    work.add(stored)
    work.transaction.put(stored.page, PagePointer(code=code), TABLE_LIFE)
    work.transaction.count("tables")
    _take_room(incoming, stored, replaced)
    _sit(incoming, stored, _ask_for_seat(incoming, stored, name), leaving)


def _join(incoming: Incoming, arguments: str) -> None:
    work, room = incoming.work, incoming.message.room
    first, rest = [*arguments.split(maxsplit=1), "", ""][:2]
    code = first.strip(".,!?:;\"'“”‘’").upper()
    own = work.room_table(room) if room else None
    known = work.tables_of(incoming.sender) if room is None else []
    if not meant_as_code(code) and (own or known):
        stored, name = own or known[-1], arguments
    elif not code:
        raise refusals.NoTableHere() if room else refusals.CodeNeeded()
    else:
        limits.check_guessing(incoming.person.manners, work.now)
        incoming.client.check_guessing()
        if len(code) == TRANSFER_CODE and transfer.use_code(incoming, code):
            return
        stored, name = _find(incoming, code), rest
    incoming.stored = stored
    attaching = room is not None and stored is not own
    replaced = places.require_free_room(incoming) if attaching else None
    if attaching and stored.room:
        raise refusals.InAnotherRoom
    if seat := stored.seated(incoming.sender):
        if attaching:
            _take_room(incoming, stored, replaced)
        _greet_again(incoming, stored, seat, attaching=attaching)
        return
    leaving = places.require_free_person(incoming, replaced)
    outcome = _ask_for_seat(incoming, stored, _name(incoming, name, stored))
    if attaching:
        _take_room(incoming, stored, replaced)
    _sit(incoming, stored, outcome, leaving)


def _take_room(incoming: Incoming, stored: StoredTable, replaced: StoredTable | None) -> None:
    """The table enters the room, if the message came from one, and its club."""
    work = incoming.work
    if replaced:
        act(work, replaced, Close(by=None, admin=True, replaced=True))
        work.recaps.hand_over(replaced, stored)
        club_news.tell_how_to_follow(work, replaced, stored)
    if room := incoming.message.room:
        work.set_room(stored, room)
        stored.room_advice = incoming.room_advice(room)
        prompt_room(work, stored)
    work.clubs.enter(stored, incoming.sender)
    club_news.plan_reminders(work, stored)


def _greet_again(incoming: Incoming, stored: StoredTable, seat: SeatId, *, attaching: bool) -> None:
    work = incoming.work
    places.note_contact(incoming, stored)
    if not stored.table.seat(seat).present:
        act(work, stored, Hear(seat))
    elif searching.resume(incoming, stored, seat):
        return
    elif attaching and stored.table.play is None:
        lobby.refresh(work, stored)
    elif incoming.message.room and not attaching:
        answer(work, Phrase("already-seated"), stored, "ack")
    elif stored.in_room(seat) and stored.table.play is None:
        answer(work, Phrase("all-set"), stored)
    elif not (attaching and stored.table.running):
        questions.status(incoming, stored)


def _ask_for_seat(incoming: Incoming, stored: StoredTable, name: str) -> Outcome:
    incoming.client.asks_for_a_seat()
    former = stored.seat_of(incoming.sender)
    barred = stored.barred.get(digest(incoming.sender))
    if barred and stored.table.seat(barred).presence == "kicked":
        former = barred  # so that the table refuses them
    try:
        outcome = decide(incoming.work, stored, Join(name, incoming.channel.can.slow, former))
    except TableFull as full:
        raise audience.turned_away(incoming, stored, full) from None
    incoming.person.name = name
    return outcome


def _sit(
    incoming: Incoming, stored: StoredTable, outcome: Outcome, leaving: list[StoredTable]
) -> None:
    work = incoming.work
    places.leave_all(incoming, leaving)
    former = stored.seat_of(incoming.sender)
    seat, late = former or outcome.table.seats[-1].id, outcome.table.play and not former
    # The welcome comes before the engine's own notices, and already names the new seat.
    stored.table = stored.table.model_copy(update={"seats": outcome.table.seats})
    stored.drop_lost_seats()
    places.connect(incoming, stored, seat)
    if late and not (incoming.message.room or stored.in_room(seat)):
        lobby.welcome_late(work, stored, seat)
    else:
        _welcome(incoming, stored, seat, begun=outcome.table.play is not None)
    announce(work, stored, outcome)
    if late and stored.in_room(seat):
        lobby.welcome_late(work, stored, seat)
    if not outcome.table.running and outcome.table.play and not incoming.message.room:
        questions.status(incoming, stored)


def _welcome(incoming: Incoming, stored: StoredTable, seat: SeatId, *, begun: bool) -> None:
    work, name = incoming.work, stored.table.seat(seat).name
    if incoming.message.room:
        answer(work, Phrase("welcome", name=name), stored, "ack")
    elif stored.in_room(seat):
        answer(work, Phrase("welcome-to-the-room", name=name), stored)
    elif begun:
        welcome = Phrase("welcome-to-the-game", name=name, code=stored.table.code)
        answer(work, welcome, stored, weight="news")
    elif incoming.channel.can.page:
        answer(work, Phrase("welcome", name=name), stored, weight="news")
    elif not incoming.channel.can.edits:
        shown = lobby.show(work, stored, incoming.sender, seat)
        text = incoming.wording.text("welcome-to-the-lobby", name=name, lobby=shown.text)
        text = lobby.with_offer(work.services, text, incoming.wording)
        answer(work, [Reply(text, choices=shown.choices)], stored, weight="news")


def _find(incoming: Incoming, code: str) -> StoredTable:
    stored = incoming.work.table(code) if is_code(code) else None
    if stored is None:
        incoming.person.manners.wrong_codes.append(incoming.work.now)
        incoming.client.guessed_wrong()
        raise refusals.WrongCode
    return stored


def _name(incoming: Incoming, given: str, stored: StoredTable | None = None) -> str:
    if not incoming.message.pressed:  # a form's field holds the name alone
        given = name_after_code(given, incoming.vocabulary)
    if given:
        return read_name(given)
    if stored and (seat := stored.seat_of(incoming.sender)):
        return stored.table.seat(seat).name
    if incoming.person.name:
        return incoming.person.name
    try:
        return read_name(incoming.message.sender_name[:MAX_NAME])
    except Refusal:
        if incoming.message.room:
            return incoming.wording.text("nameless")
        raise refusals.NameNeeded from None
