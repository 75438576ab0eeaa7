"""A message in a group, most of which is none of our business."""

from bridge.conversation import (
    at_table,
    audience,
    commands,
    joining,
    language_choice,
    personal,
    places,
    playing,
    preferences,
    refusals,
    searching,
    understanding,
)
from bridge.conversation.incoming import Incoming, JustTalk
from bridge.conversation.talking import talk
from bridge.work.records import StoredTable
from engine.actions.base import ABSENT_HOST
from engine.refusals import NotNow, Refusal
from engine.seats import SeatId

HEARD_RECENTLY = 120  # within this, more talk tells us nothing new about who is there


def receive(incoming: Incoming) -> None:
    assert incoming.message.room
    stored = incoming.work.room_table(incoming.message.room)
    if incoming.message.pressed and incoming.code not in ("", stored and stored.table.code):
        raise refusals.TableGone
    incoming.stored = stored
    if stored:
        places.note_contact(incoming, stored)
        if audience.handle(incoming, stored):
            return
    if not incoming.addressed:
        _overheard(incoming, stored)
        return
    understanding.reword(incoming, [stored] if stored else [])
    if joining.handle(incoming, seated=False) or personal.handle(incoming):
        return
    if preferences.handle(incoming) or language_choice.handle(incoming):
        return
    if stored:
        at_table.receive(incoming, stored)
    elif commands.handler(incoming):
        raise refusals.NoTableHere
    else:
        raise JustTalk  # most likely another bot's command


def _overheard(incoming: Incoming, stored: StoredTable | None) -> None:
    """Without a slash, only a picture, a move, a question or a reply to us can be meant for us."""
    if stored is None:
        raise JustTalk
    seat, table = stored.seated(incoming.message.sender), stored.table
    lively = table.running or incoming.work.now - table.active_at < ABSENT_HOST
    if seat is None:
        if lively and table.winners is None and understanding.question(incoming) == "join":
            raise refusals.NoSeat
        raise JustTalk
    replying = incoming.message.replying
    try:
        if _take_as_move(incoming, stored) or (lively and _take_meaning(incoming, stored, seat)):
            return
    except NotNow:
        if replying:
            raise
    known = stored.table.seat(seat)
    if replying and incoming.text:
        talk(incoming, stored, incoming.text)
    elif known.present and known.heard and incoming.work.now - known.heard_at < HEARD_RECENTLY:
        raise JustTalk


def _take_meaning(incoming: Incoming, stored: StoredTable, seat: SeatId) -> bool:
    """Whoever is awaited and came close to a move gets a hint, once in a stage."""
    meant = understanding.meaning(incoming, stored)
    if meant is None:
        return False
    offer = meant.offer if meant.sure else None
    if offer and not incoming.vocabulary.intents[offer.intent].cautious:
        incoming.reworded = offer.words
        if not personal.handle(incoming):
            at_table.receive(incoming, stored)
        return True
    table = stored.table
    awaited = seat in table.awaited if table.running else seat == table.host
    if awaited and stored.first_hint(seat):
        raise understanding.hint(incoming, stored, meant)
    return False


def _take_as_move(incoming: Incoming, stored: StoredTable) -> bool:
    if playing.offered_files(incoming):
        playing.send_picture(incoming, stored)
        return True
    claimed = playing.claim(incoming, stored)
    if not claimed and searching.handle(incoming, stored):
        return True
    try:
        move = claimed or playing.read(incoming, stored)
    except Refusal as refusal:
        if refusal.secret:  # a secret move, typed here by mistake
            raise
        return False
    if move is None or not (move.bare or incoming.message.replying):
        return False
    playing.make(incoming, stored, move)
    return True
