"""Opening a table and sitting down at one."""

import re
import secrets

from bridge import lobby
from bridge.announcing import act, announce, broadcast, decide, prompt_room
from bridge.conversation import manners, questions
from bridge.conversation.turn import Turn
from bridge.options import read_options
from bridge.reading import read_name
from bridge.records import TABLE_LIFE, Contact, Held, MovePass, PagePointer, Sitting
from engine.actions.base import ABSENT_HOST
from engine.actions.hosting import Close
from engine.actions.seating import ChangeLine, Hear, Join, Leave
from engine.apply import Outcome
from engine.options import Options
from engine.refusals import Refusal
from engine.seats import MAX_NAME, SeatId
from engine.store.keys import digest
from engine.table import Table

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
JOIN_CODE, MOVE_CODE = 5, 6  # letters
MOVE_PASS_LIFE = 600
MAX_TABLES = 10
IN_THE_ROOM = "Play in the group; your secrets will come here."
ASK_NAME = "What should we call you? Reply with your name."
_MEANT_AS_CODE = re.compile(f"[{CONSONANTS}0-9]{{4,}}")  # perhaps mistyped, but no name
_COURTESY = re.compile(r"\b(please|pls|plz|thanks|thank you|thx)\b", re.IGNORECASE)
_CODE = re.compile(f"[{CONSONANTS}]{{{JOIN_CODE},{MOVE_CODE}}}")


class NameNeeded(Exception):
    pass


def make_code(length: int) -> str:
    # No letter twice, so that "hmmmm" and "shhhh" are never codes.
    return "".join(secrets.SystemRandom().sample(CONSONANTS, length))


def make_seed() -> str:
    return secrets.token_hex(16)


def is_code(word: str) -> bool:
    return bool(_CODE.fullmatch(word.upper()))


def handle(turn: Turn, *, seated: bool) -> bool:
    """Tells whether the message was NEW, JOIN or a code."""
    heard = turn.heard
    try:
        if heard.word == "new":
            _open(turn, heard.argument)
        elif heard.word == "join":
            _join(turn, heard.argument)
        elif heard.private and is_code(heard.word) and (not seated or _could_be_ours(heard.word)):
            _join(turn, turn.text)
        elif heard.private and not seated and (code := _code_within(turn.text)):
            _join(turn, code)
        else:
            return False
    except NameNeeded:
        turn.person.held = Held(until="name", text=turn.text, at=turn.at)
        turn.errand.answer(ASK_NAME, weight="news")
    return True


def _could_be_ours(word: str) -> bool:
    return is_code(word) and len(set(word.upper())) == len(word)


def _code_within(text: str) -> str | None:
    """As in "Hi, table KQMXT please"."""
    return next(filter(_could_be_ours, re.findall(r"\w+", text)), None)


def give_move_pass(turn: Turn, sitting: Sitting) -> None:
    errand, code = turn.errand, make_code(MOVE_CODE)
    ticket = MovePass(
        code=sitting.table.code,
        seat=turn.seat(sitting),
        holder=digest(turn.sender),
        until=errand.now + MOVE_PASS_LIFE,
    )
    errand.transaction.put(code, ticket, MOVE_PASS_LIFE)
    ways = "\n".join(lobby.invitations(errand.services, code))
    text = f"This one-time code moves your seat. Keep it to yourself; it lasts 10 minutes.\n{ways}"
    errand.answer(text, sitting, secret=True)


def _open(turn: Turn, arguments: str) -> None:
    errand = turn.errand
    wishes = re.sub(r"^(game|table)$", "", arguments, flags=re.IGNORECASE)
    values = read_options(wishes, lambda: errand.services.shelf.available(turn.person.decks))
    replaced = _require_free_room(turn)
    leaving = _require_free_person(turn, replaced)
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
    if not _MEANT_AS_CODE.fullmatch(code) and (own or known):
        sitting, name = own or known[-1], arguments
    elif not code:
        raise Refusal(questions.welcome(turn))
    else:
        manners.check_guessing(turn.person.manners, errand.now)
        if len(code) == MOVE_CODE and _use_move_pass(turn, code):
            return
        sitting, name = _find(turn, code), rest
    turn.sitting = sitting
    attaching = room is not None and sitting is not own
    replaced = _require_free_room(turn) if attaching else None
    if attaching and sitting.room:
        raise Refusal("That table is in another group. Join it there, or in my private chat.")
    if seat := sitting.seated(turn.sender):
        if attaching:
            _take_room(turn, sitting, replaced)
        _greet_again(turn, sitting, seat, attaching=attaching)
        return
    leaving = _require_free_person(turn, replaced)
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
    note_contact(turn, sitting)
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


def note_contact(turn: Turn, sitting: Sitting) -> None:
    """Where a player writes shows where they can be reached."""
    seat = sitting.seat_of(turn.message.sender)
    if seat is None:
        return
    contact, room = sitting.contacts[seat], turn.message.room
    if room is None:
        contact.private = True
        sitting.said.discard(f"unreachable {seat}")
    if sitting.room and (room == sitting.room or turn.message.from_room_link):
        contact.in_room = True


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
    for other in leaving:
        act(errand, other, Leave(turn.seat(other)))
    seat = sitting.seat_of(turn.sender) or len(outcome.table.seats)
    # The welcome comes before the engine's own notices, and already names the new seat.
    sitting.table = sitting.table.model_copy(update={"seats": outcome.table.seats})
    _connect(turn, sitting, seat)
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


def _connect(turn: Turn, sitting: Sitting, seat: SeatId) -> None:
    person, code = turn.person, sitting.table.code
    sitting.contacts[seat] = Contact(
        address=turn.sender, private=person.private, text_only=person.text_only
    )
    note_contact(turn, sitting)
    person.tables = [*(other for other in person.tables if other != code), code]
    turn.sitting = sitting


def _use_move_pass(turn: Turn, code: str) -> bool:
    errand = turn.errand
    ticket = errand.transaction.get(MovePass, code)
    sitting = errand.sitting(ticket.code) if ticket and ticket.until > errand.now else None
    old = sitting.contacts.get(ticket.seat) if sitting and ticket else None
    if not (ticket and sitting and old and digest(old.address) == ticket.holder):
        return False
    if sitting.seated(turn.sender):
        raise Refusal("Send that code from the phone or app that you are moving to.")
    leaving = _require_free_person(turn, None)
    outcome = decide(errand, sitting, ChangeLine(ticket.seat, turn.channel.traits.slow))
    for other in leaving:
        act(errand, other, Leave(turn.seat(other)))
    errand.transaction.delete(MovePass, code)
    sitting.contacts.pop(sitting.seat_of(turn.sender) or 0, None)
    name = sitting.table.seat(ticket.seat).name
    broadcast(errand, sitting, f"{name} now plays by {turn.channel.traits.label}.")
    _connect(turn, sitting, ticket.seat)
    turn.person.name = turn.person.name or name
    errand.answer(f"Your seat at table {ticket.code} is here now, {name}.", sitting, weight="news")
    announce(errand, sitting, outcome)
    return True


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


def _require_free_room(turn: Turn) -> Sitting | None:
    """Returns the room's table if it is done with, and may make way."""
    errand, room = turn.errand, turn.message.room
    sitting = errand.room_sitting(room) if room else None
    if sitting is None:
        return None
    table = sitting.table
    stalled = table.running is None and errand.now - table.active_at >= ABSENT_HOST
    if table.winners is None and not (stalled and table.play is None):
        close = turn.word("close")
        raise Refusal(f"Table {table.code} is open here. Join it, or have its host send {close}.")
    return sitting


def _require_free_person(turn: Turn, besides: Sitting | None) -> list[Sitting]:
    """Returns the finished or empty tables that the person leaves by sitting down elsewhere."""
    known = turn.errand.sittings_of(turn.sender)
    seated = [other for other in known if other is not besides and other.seated(turn.sender)]
    most = MAX_TABLES if turn.channel.traits.buttons else 1
    if len(seated) < most:
        return []
    idle = [s for s in seated if s.table.winners is not None or len(s.table.seated) == 1]
    if not idle:
        code, leave = seated[0].table.code, turn.word("leave")
        raise Refusal(f"You are still at table {code}. Send {leave} there first.")
    return idle[:1]
