"""Opening a table and sitting down at one."""

import re
import secrets

from bridge import lobby
from bridge.announcing import act, announce, decide, prompt_room
from bridge.conversation import manners, moving, places, questions
from bridge.conversation.codes import (
    JOIN_CODE,
    MOVE_CODE,
    code_within,
    could_be_ours,
    is_code,
    make_code,
    meant_as_code,
)
from bridge.conversation.turn import Turn
from bridge.options import read_options
from bridge.reading import read_name
from bridge.records import TABLE_LIFE, Held, PagePointer, Sitting
from engine.actions.hosting import Close
from engine.actions.seating import Hear, Join
from engine.apply import Outcome
from engine.options import Options
from engine.refusals import Refusal
from engine.seats import MAX_NAME, SeatId
from engine.store.keys import digest
from engine.table import Table

IN_THE_ROOM = "Play in the group; your secrets will come here."
ASK_NAME = "What should we call you? Reply with your name."
_COURTESY = re.compile(r"\b(please|pls|plz|thanks|thank you|thx)\b", re.IGNORECASE)


class NameNeeded(Exception):
    pass


def make_seed() -> str:
    return secrets.token_hex(16)


def handle(turn: Turn, *, seated: bool) -> bool:
    """Tells whether the message was NEW, JOIN or a code."""
    heard = turn.heard
    try:
        if heard.word == "new":
            _open(turn, heard.argument)
        elif heard.word == "join":
            _join(turn, heard.argument)
        elif heard.private and is_code(heard.word) and (not seated or could_be_ours(heard.word)):
            _join(turn, turn.text)
        elif heard.private and not seated and (code := code_within(turn.text)):
            _join(turn, code)
        else:
            return False
    except NameNeeded:
        turn.person.held = Held(until="name", text=turn.text, at=turn.at)
        turn.errand.answer(ASK_NAME, weight="news")
    return True


def _open(turn: Turn, arguments: str) -> None:
    errand = turn.errand
    wishes = re.sub(r"^(game|table)$", "", arguments, flags=re.IGNORECASE)
    values = read_options(wishes, lambda: errand.services.shelf.available(turn.person.decks))
    replaced = places.require_free_room(turn)
    leaving = places.require_free_person(turn, replaced)
    name = _name(turn, "")
    code = make_code(JOIN_CODE)
    while errand.transaction.get(Sitting, code):
        code = make_code(JOIN_CODE)
    table = Table(code=code, seed=make_seed(), options=Options.model_validate(values))
    sitting = Sitting(table=table, page=secrets.token_urlsafe(12))
    errand.add(sitting)
    errand.transaction.put(sitting.page, PagePointer(code=code), TABLE_LIFE)
    errand.transaction.count("tables")
    _take_room(turn, sitting, replaced)
    _sit(turn, sitting, _ask_for_seat(turn, sitting, name), leaving)


def _join(turn: Turn, arguments: str) -> None:
    errand, room = turn.errand, turn.message.room
    first, _, rest = arguments.partition(" ")
    code = first.strip(".,!?:;\"'“”‘’").upper()
    own = errand.room_sitting(room) if room else None
    known = errand.sittings_of(turn.sender) if room is None else []
    if not meant_as_code(code) and (own or known):
        sitting, name = own or known[-1], arguments
    elif not code:
        raise Refusal(questions.welcome(turn))
    else:
        manners.check_guessing(turn.person.manners, errand.now)
        if len(code) == MOVE_CODE and moving.use_pass(turn, code):
            return
        sitting, name = _find(turn, code), rest
    turn.sitting = sitting
    attaching = room is not None and sitting is not own
    replaced = places.require_free_room(turn) if attaching else None
    if attaching and sitting.room:
        raise Refusal("That table is in another group. Join it there, or in my private chat.")
    if seat := sitting.seated(turn.sender):
        if attaching:
            _take_room(turn, sitting, replaced)
        _greet_again(turn, sitting, seat, attaching=attaching)
        return
    leaving = places.require_free_person(turn, replaced)
    outcome = _ask_for_seat(turn, sitting, _name(turn, name, sitting))
    if attaching:
        _take_room(turn, sitting, replaced)
    _sit(turn, sitting, outcome, leaving)


def _take_room(turn: Turn, sitting: Sitting, replaced: Sitting | None) -> None:
    if replaced:
        act(turn.errand, replaced, Close(by=None, admin=True))
    if room := turn.message.room:
        turn.errand.set_room(sitting, room)
        sitting.room_advice = turn.room_advice(room)
        prompt_room(turn.errand, sitting)


def _greet_again(turn: Turn, sitting: Sitting, seat: SeatId, *, attaching: bool) -> None:
    errand = turn.errand
    places.note_contact(turn, sitting)
    if not sitting.table.seat(seat).present:
        act(errand, sitting, Hear(seat))
    elif attaching and sitting.table.play is None:
        lobby.refresh(errand, sitting)
    elif turn.message.room and not attaching:
        errand.answer("You already have a seat.", sitting, "ack")
    elif sitting.in_room(seat) and sitting.table.play is None:
        errand.answer(f"You're all set. {IN_THE_ROOM}", sitting)
    elif not (attaching and sitting.table.running):
        questions.status(turn, sitting)


def _ask_for_seat(turn: Turn, sitting: Sitting, name: str) -> Outcome:
    former = sitting.seat_of(turn.sender)
    barred = sitting.barred.get(digest(turn.sender))
    if barred and sitting.table.seat(barred).presence == "kicked":
        former = barred  # so that the table refuses them
    outcome = decide(turn.errand, sitting, Join(name, turn.channel.traits.slow, former))
    turn.person.name = name
    return outcome


def _sit(turn: Turn, sitting: Sitting, outcome: Outcome, leaving: list[Sitting]) -> None:
    errand = turn.errand
    places.leave_all(turn, leaving)
    seat = sitting.seat_of(turn.sender) or len(outcome.table.seats)
    # The welcome comes before the engine's own notices, and already names the new seat.
    sitting.table = sitting.table.model_copy(update={"seats": outcome.table.seats})
    places.connect(turn, sitting, seat)
    welcome = f"You're in, {outcome.table.seat(seat).name}!"
    if turn.message.room:
        errand.answer(welcome, sitting, "ack")
    elif sitting.in_room(seat):
        errand.answer(f"{welcome} {IN_THE_ROOM}", sitting)
    elif outcome.table.play:
        errand.answer(f"{welcome} Table {outcome.table.code}.", sitting, weight="news")
    elif not turn.channel.traits.buttons:
        shown = lobby.show(errand, sitting, turn.channel, seat)
        errand.answer(f"{welcome} {shown.text}", sitting, weight="news")
    announce(errand, sitting, outcome)
    if not outcome.table.running and outcome.table.play and not turn.message.room:
        questions.status(turn, sitting)


def _find(turn: Turn, code: str) -> Sitting:
    sitting = turn.errand.sitting(code) if is_code(code) else None
    if sitting is None:
        turn.person.manners.wrong_codes.append(turn.errand.now)
        raise Refusal(f"No table has that code. Check it, or send {turn.word('new')} to open one.")
    return sitting


def _name(turn: Turn, given: str, sitting: Sitting | None = None) -> str:
    if given := _COURTESY.sub("", given).strip(" ,.!"):
        return read_name(given)
    if sitting and (seat := sitting.seat_of(turn.sender)):
        return sitting.table.seat(seat).name
    if turn.person.name:
        return turn.person.name
    try:
        return read_name(turn.message.sender_name[:MAX_NAME])
    except Refusal:
        if turn.message.room:
            return "Player"
        raise NameNeeded from None
