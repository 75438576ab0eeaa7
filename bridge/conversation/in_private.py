"""A message to us alone: which of its sender's tables, if any, is it for?"""

from dataclasses import replace

from bridge.announce.presenters import about
from bridge.channel.messages import Button, Message
from bridge.conversation import (
    at_table,
    commands,
    joining,
    language_choice,
    personal,
    places,
    playing,
    preferences,
    questions,
    refusals,
    searching,
    understanding,
)
from bridge.conversation.codes import is_code
from bridge.conversation.forwards import Forwarded
from bridge.conversation.incoming import Incoming
from bridge.language.clauses import is_question
from bridge.language.clock import read_time
from bridge.language.interpreting import interpret
from bridge.language.names import name_within, read_name
from bridge.language.offers import Offer
from bridge.language.reply import Reply
from bridge.work.records import Held, StoredTable
from bridge.work.replies import answer

HELD_FOR = {"name": 3600, "table": 600, "ok": 600, "say": 600, "time": 3600}


def receive(incoming: Incoming) -> None:
    if incoming.message.forwarded and not (incoming.text or incoming.message.attachments):
        raise Forwarded
    held = incoming.person.held
    if held and incoming.at - held.at > HELD_FOR[held.until]:
        held = None
    if language_choice.handle(incoming):
        return
    if incoming.message.pressed and incoming.said.word == "at":
        message: Message | None = _with_table(incoming, held)
    else:
        message = _with_name(incoming, held) or _with_answer(incoming, held)
    incoming.person.held = None
    if message is None or held is None:
        _route(incoming)
        return
    resumed = Incoming(incoming.work, incoming.channel, message, held.at, incoming.asked)
    try:
        _route(resumed)
    finally:
        incoming.stored = resumed.stored


def _route(incoming: Incoming) -> None:
    message, tables = incoming.message, incoming.tables
    if incoming.code:
        tables = [stored for stored in tables if stored.table.code == incoming.code]
        if not tables and message.pressed:
            raise refusals.LeftThatTable
    if not any(playing.is_letter_or_number(incoming, stored) for stored in tables):
        understanding.reword(incoming, tables)
    for stored in tables:
        places.note_contact(incoming, stored)
    claims = [(stored, move) for stored in tables if (move := playing.claim(incoming, stored))]
    unfinished = [stored for stored in tables if stored.table.winners is None] or tables
    incoming.stored = unfinished[0] if len(unfinished) == 1 else None
    documents = any(file.kind == "document" for file in message.attachments)
    if len(claims) == 1:
        incoming.stored = claims[0][0]
        playing.make(incoming, *claims[0])
    elif documents and incoming.channel.can.documents:
        personal.offer_deck(incoming)
    elif not claims and (
        joining.handle(incoming, seated=bool(tables))
        or personal.handle(incoming)
        or preferences.handle(incoming)
    ):
        return
    elif not tables:
        _answer_stranger(incoming)
    else:
        _choose_table(incoming, unfinished)


def _answer_stranger(incoming: Incoming) -> None:
    match understanding.question(incoming):
        case "rules":
            questions.rules(incoming, None)
        case "join":
            raise refusals.CodeNeeded
        case _:
            raise refusals.Stranger


def _choose_table(incoming: Incoming, tables: list[StoredTable]) -> None:
    if len(tables) > 1 and not commands.handler(incoming):
        tables = [
            stored
            for stored in tables
            if playing.would_take(incoming, stored) or searching.is_meant(incoming, stored)
        ] or tables
    if len(tables) == 1:
        at_table.receive(incoming, tables[0])
        return
    incoming.stored = None
    held = Held(
        until="table", text=incoming.text, attachments=incoming.message.attachments, at=incoming.at
    )
    incoming.person.held = held
    buttons = [
        [Button(label=_label(incoming, s), words=_choice(held, s.table.code))] for s in tables
    ]
    answer(incoming.work, [Reply(incoming.wording.text("which-table"), choices=buttons)])


def _choice(held: Held, code: str) -> str:
    """A button's words, which name the message that it asks about."""
    return f"at {code} {held.at:.3f}"


def _label(incoming: Incoming, stored: StoredTable) -> str:
    table = stored.table
    others = [table.seat(seat).name for seat in table.seated if seat != incoming.seat(stored)]
    title = about("title", table, incoming.wording)
    return f"{table.code}: {', '.join(others[:3]) or title}"


def _with_table(incoming: Incoming, held: Held | None) -> Message:
    """The held message, now that a button has said which table it is for."""
    code = incoming.said.rest.partition(" ")[0]
    if held is None or incoming.text != _choice(held, code):
        raise refusals.QuestionLapsed
    return replace(
        incoming.message, text=held.text, attachments=held.attachments, tag=code, pressed=False
    )


def _with_name(incoming: Incoming, held: Held | None) -> Message | None:
    """The held message, if it was waiting for a name and this is one."""
    word = incoming.said.word
    if held is None or held.until != "name":
        return None
    if is_code(word) or word in ("new", "join", "menu", "rules"):
        return None
    if word == "name" and incoming.said.rest.casefold().split()[:1] not in ([], ["is"], ["for"]):
        name = incoming.said.rest  # so that any name can be had
    elif not incoming.said.argument and commands.handler(incoming):
        name = ""
    else:
        name = name_within(incoming.lines, incoming.vocabulary)
    if not name:
        raise refusals.NameStillNeeded(asked=is_question(incoming.lines, incoming.vocabulary))
    incoming.person.name = read_name(name)
    return replace(incoming.message, text=held.text, attachments=(), written_at=None)


def _with_answer(incoming: Incoming, held: Held | None) -> Message | None:
    """What was held, if this is the SAY, the time or the OK that it waits for."""
    if held is None:
        return None
    if held.remark and incoming.said.bare in ("say", "say it", "say that"):
        return replace(incoming.message, text=f"say {held.remark}", command=True)
    if held.until == "time" and read_time(incoming.text):
        return replace(incoming.message, text=f"{held.text} now {incoming.text}")
    if held.until != "ok":
        return None
    meant = interpret(incoming.lines, [Offer("ok", "agree")], incoming.vocabulary, addressed=True)
    return replace(incoming.message, text=held.text) if meant and meant.sure else None
