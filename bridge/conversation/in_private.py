"""A message to us alone: which of its sender's tables, if any, is it for?"""

from dataclasses import replace

from bridge.conversation import at_table, doorway, personal, places, playing, questions, table_words
from bridge.conversation.codes import is_code
from bridge.conversation.turn import Puzzled, Turn
from bridge.games.catalog import WORDS
from bridge.messages import Button, Message
from bridge.records import Held, Sitting
from bridge.speech import Say
from engine.refusals import Refusal

HELD_FOR = {"name": 3600, "table": 600}


def receive(turn: Turn) -> None:
    held = turn.person.held
    if held and turn.at - held.at > HELD_FOR[held.until]:
        held = None
    choosing = turn.message.pressed and turn.heard.word == "at"
    message = _with_table(turn, held) if choosing else _with_name(turn, held)
    turn.person.held = None
    if message is None or held is None:
        _route(turn)
        return
    resumed = Turn(turn.errand, turn.channel, message, held.at, turn.asked)
    try:
        _route(resumed)
    finally:
        turn.sitting = resumed.sitting


def _route(turn: Turn) -> None:
    errand, message = turn.errand, turn.message
    sittings = [s for s in errand.sittings_of(turn.sender) if s.seated(turn.sender)]
    if turn.code:
        sittings = [sitting for sitting in sittings if sitting.table.code == turn.code]
        if not sittings and message.pressed:
            raise Refusal("You are no longer at that table.")
    for sitting in sittings:
        places.note_contact(turn, sitting)
    claims = [(sitting, move) for sitting in sittings if (move := playing.claim(turn, sitting))]
    unfinished = [sitting for sitting in sittings if sitting.table.winners is None] or sittings
    turn.sitting = unfinished[0] if len(unfinished) == 1 else None
    documents = any(file.kind == "document" for file in message.attachments)
    if len(claims) == 1:
        turn.sitting = claims[0][0]
        playing.make(turn, *claims[0])
    elif documents and turn.channel.traits.buttons:
        personal.offer_deck(turn)
    elif not claims and (doorway.handle(turn, seated=bool(sittings)) or personal.handle(turn)):
        return
    elif not sittings:
        raise Puzzled(questions.welcome(turn))
    else:
        _choose_table(turn, unfinished)


def _choose_table(turn: Turn, sittings: list[Sitting]) -> None:
    if len(sittings) > 1 and not table_words.handler(turn):
        sittings = [s for s in sittings if playing.would_take(turn, s)] or sittings
    if len(sittings) == 1:
        at_table.receive(turn, sittings[0])
        return
    turn.sitting = None
    held = Held(until="table", text=turn.text, attachments=turn.message.attachments, at=turn.at)
    turn.person.held = held
    buttons = [[Button(label=_label(turn, s), words=_choice(held, s.table.code))] for s in sittings]
    turn.errand.answer([Say("Which table is that for?", buttons=buttons)])


def _choice(held: Held, code: str) -> str:
    """A button's words, which name the message that it asks about."""
    return f"at {code} {held.at:.3f}"


def _label(turn: Turn, sitting: Sitting) -> str:
    table = sitting.table
    others = [table.seat(seat).name for seat in table.seated if seat != turn.seat(sitting)]
    known_by = ", ".join(others[:3]) or WORDS[table.options.game].title(table.options)
    return f"{table.code}: {known_by}"


def _with_table(turn: Turn, held: Held | None) -> Message:
    """The held message, now that a button has said which table it is for."""
    code = turn.heard.rest.partition(" ")[0]
    if held is None or turn.text != _choice(held, code):
        raise Refusal("That question has lapsed. Send your move again.")
    return replace(
        turn.message, text=held.text, attachments=held.attachments, tag=code, pressed=False
    )


def _with_name(turn: Turn, held: Held | None) -> Message | None:
    """The held message, if it was waiting for a name and this is one."""
    word = turn.heard.word
    if held is None or held.until != "name":
        return None
    if is_code(word) or word in ("new", "join", "menu", "rules"):
        return None
    if not turn.heard.argument and table_words.handler(turn):
        raise Refusal(doorway.ASK_NAME)
    turn.person.name = personal.introduced_name(turn)
    return replace(turn.message, text=held.text, attachments=(), written_at=None)
