"""Every message comes in here: whose it is, which table it is for, and what kind it is."""

from dataclasses import replace

from bridge.announcing import act
from bridge.conversation import doorway, manners, personal, playing, questions, table_words
from bridge.conversation.turn import Puzzled, Turn
from bridge.games.catalog import WORDS
from bridge.messages import Button
from bridge.records import Held, Origin, Sitting
from bridge.speech import Say
from bridge.troubles import restore_cut_off
from engine.actions.seating import Hear
from engine.refusals import NotNow, Refusal

HELD_FOR = {"name": 3600, "table": 600}


class JustTalk(Exception):
    """A room's talk that is none of our business. Nothing about it is stored."""


def receive(turn: Turn) -> None:
    errand, message = turn.errand, turn.message
    errand.origin = Origin(
        sender=message.sender,
        room=message.room,
        receipt=message.receipt,
        pressed=message.pressed,
        addressed=turn.addressed or message.replying,
    )
    if message.sender and turn.addressed and personal.wants_forgetting(turn):
        personal.forget(turn)
        return
    if _admitted(turn):
        _answer(turn)
    if message.pressed:
        errand.give_receipt("")
    sign_up = turn.channel.traits.sign_up
    if sign_up and message.sender in errand.written_to and not turn.person.greeted:
        turn.person.greeted = True
        errand.post(turn.sender, [Say(sign_up)], weight="news")


def _admitted(turn: Turn) -> bool:
    errand, message = turn.errand, turn.message
    if message.sender is None:
        return True
    person = turn.person
    if excess := manners.over_limit(person.manners, errand.now):
        if excess == 1 or message.pressed:
            errand.answer("That is too many messages. Wait a minute.", tone="refusal", secret=True)
        return False
    if message.room is None:
        person.private = True
        personal.keep_decks(turn)
    if not turn.channel.traits.paid:
        return True
    services = errand.services
    if services.store.standing.opted_out(message.sender):
        return False
    sittings = errand.sittings_of(message.sender)
    contacts = (s.contacts[s.seat_of(message.sender) or 0] for s in sittings)
    if any(contact.cut_off for contact in contacts) and services.is_down(turn.channel):
        return False  # we could not answer, and the table has been told
    situation = str([sitting.table.timer.serial for sitting in sittings])
    return bool(message.attachments) or not manners.is_echo(
        person.manners, turn.text, situation, errand.now
    )


def _answer(turn: Turn) -> None:
    errand, paid = turn.errand, turn.channel.traits.paid
    try:
        (_in_room if turn.message.room else _in_private)(turn)
    except Refusal as refusal:
        understood = not isinstance(refusal, Puzzled)
        habits = turn.person.manners if paid else None
        if habits and not manners.worth_answering(habits, errand.now, understood=understood):
            return
        # Somebody who was away gets the prompt, which says more than a hint would.
        if not _hear(turn) or understood:
            reason = _explained(turn, refusal)
            errand.answer(reason, turn.sitting, "refusal", secret=refusal.secret)
    else:
        if paid:
            turn.person.manners.puzzles = 0
        _hear(turn)


def _explained(turn: Turn, refusal: Refusal) -> str:
    if isinstance(refusal, NotNow) and turn.sitting and turn.message.room is None:
        return f"{refusal} {questions.expected(turn.reader(turn.sitting))}"
    return str(refusal)


def _hear(turn: Turn) -> bool:
    """Any message shows that its sender is there. Tells whether that sent them the prompt."""
    sitting = turn.sitting
    if sitting is None or sitting.table.closed:
        return False
    restore_cut_off(turn.errand, sitting)
    seat = sitting.seated(turn.message.sender)
    if seat is None:
        return False
    was = sitting.table.seat(seat)
    if was.heard_at < turn.errand.now or not was.present:
        act(turn.errand, sitting, Hear(seat))
    return not was.present and sitting.table.running is not None


def _in_room(turn: Turn) -> None:
    assert turn.message.room
    sitting = turn.sitting = turn.errand.room_sitting(turn.message.room)
    if turn.message.pressed and turn.code and (sitting is None or turn.code != sitting.table.code):
        turn.sitting = None
        raise Refusal("That table is no longer here.")
    if sitting:
        doorway.note_contact(turn, sitting)
    if not turn.addressed:
        _overheard(turn, sitting)
    elif doorway.handle(turn, seated=False) or personal.handle(turn):
        return
    elif sitting:
        _at_table(turn, sitting)
    elif table_words.handler(turn):
        raise Refusal(questions.welcome(turn))
    else:
        raise JustTalk  # most likely another bot's command


def _overheard(turn: Turn, sitting: Sitting | None) -> None:
    """Without a slash, only a picture, a bare move or a reply to us can be meant for us."""
    seat = sitting.seated(turn.message.sender) if sitting else None
    if sitting is None or seat is None:
        raise JustTalk
    replying = turn.message.replying
    try:
        if playing.offered_files(turn):
            playing.send_picture(turn, sitting)
            return
        try:
            move = playing.claim(turn, sitting) or playing.read(turn, sitting)
        except Refusal as refusal:
            if refusal.secret:  # a secret move, typed here by mistake
                raise
            move = None
        if move and (move.bare or replying):
            playing.make(turn, sitting, move)
            return
    except NotNow:
        if replying:
            raise
    if replying and turn.text:
        table_words.talk(turn, sitting, turn.text)
    elif sitting.table.seat(seat).present and sitting.table.seat(seat).heard:
        raise JustTalk


def _in_private(turn: Turn) -> None:
    if _resume_held(turn):
        return
    errand, message = turn.errand, turn.message
    sittings = [s for s in errand.sittings_of(turn.sender) if s.seated(turn.sender)]
    if turn.code:
        sittings = [sitting for sitting in sittings if sitting.table.code == turn.code]
        if not sittings and message.pressed:
            raise Refusal("You are no longer at that table.")
    for sitting in sittings:
        doorway.note_contact(turn, sitting)
    claims = [(sitting, move) for sitting in sittings if (move := playing.claim(turn, sitting))]
    unfinished = [sitting for sitting in sittings if sitting.table.winners is None] or sittings
    turn.sitting = unfinished[0] if len(unfinished) == 1 else None
    if len(claims) == 1:
        turn.sitting = claims[0][0]
        playing.make(turn, *claims[0])
    elif (
        any(file.kind == "document" for file in message.attachments) and turn.channel.traits.buttons
    ):
        personal.offer_deck(turn)
    elif not claims and (doorway.handle(turn, seated=bool(sittings)) or personal.handle(turn)):
        return
    elif not sittings:
        raise Puzzled(questions.welcome(turn))
    else:
        _choose_table(turn, unfinished)


def _choose_table(turn: Turn, sittings: list[Sitting]) -> None:
    awaiting = [s for s in sittings if s.table.running and turn.seat(s) in s.table.awaited]
    if len(awaiting) == 1 and not table_words.handler(turn):
        sittings = awaiting
    if len(sittings) == 1:
        turn.sitting = sittings[0]
        _at_table(turn, sittings[0])
        return
    attachments = turn.message.attachments
    turn.person.held = Held(until="table", text=turn.text, attachments=attachments, at=turn.at)
    buttons = [[Button(label=_label(turn, s), words=f"at {s.table.code}")] for s in sittings]
    turn.errand.answer([Say("Which table is that for?", buttons=buttons)])


def _label(turn: Turn, sitting: Sitting) -> str:
    table = sitting.table
    others = [table.seat(seat).name for seat in table.seated if seat != turn.seat(sitting)]
    return (
        f"{table.code}: {', '.join(others[:3]) or WORDS[table.options.game].title(table.options)}"
    )


def _resume_held(turn: Turn) -> bool:
    """If this message gives what an earlier one was waiting for, carry that one out."""
    held, heard, person = turn.person.held, turn.heard, turn.person
    person.held = None
    if held is None or turn.at - held.at > HELD_FOR[held.until]:
        return False
    message = replace(turn.message, text=held.text, attachments=held.attachments, written_at=None)
    if held.until == "table":
        code = heard.bare.removeprefix("at ").upper()
        if code not in person.tables:
            return False
        message = replace(message, tag=code, pressed=False)
    elif doorway.is_code(heard.word) or heard.word in ("new", "join", "menu", "rules"):
        return False
    else:
        person.held = held
        person.name = personal.introduced_name(turn)
        person.held = None
    resumed = Turn(turn.errand, turn.channel, message, held.at, turn.asked)
    try:
        _in_private(resumed)
    finally:
        turn.sitting = resumed.sitting
    return True


def _at_table(turn: Turn, sitting: Sitting) -> None:
    handler = table_words.handler(turn)
    if turn.message.attachments and not (handler and turn.message.command):
        try:
            playing.send_picture(turn, sitting)
            return
        except NotNow:
            if not handler and not (turn.text and playing.read(turn, sitting)):
                raise
    if handler:
        handler(turn, sitting)
    elif move := playing.claim(turn, sitting) or playing.read(turn, sitting):
        playing.make(turn, sitting, move)
    elif playing.offered_files(turn):
        playing.send_picture(turn, sitting)
    elif turn.message.room and not turn.message.pressed:
        raise JustTalk  # most likely another bot's command
    else:
        hint = questions.expected(turn.reader(sitting))
        raise Puzzled(f"{hint} To chat, start with {turn.word('say')}.")
