"""A message in a group, most of which is none of our business."""

from bridge.conversation import at_table, doorway, personal, places, playing, questions, table_words
from bridge.conversation.turn import JustTalk, Turn
from bridge.records import Sitting
from engine.refusals import NotNow, Refusal

HEARD_RECENTLY = 120  # within this, more talk tells us nothing new about who is there


def receive(turn: Turn) -> None:
    assert turn.message.room
    sitting = turn.sitting = turn.errand.room_sitting(turn.message.room)
    if turn.message.pressed and turn.code and (sitting is None or turn.code != sitting.table.code):
        turn.sitting = None
        raise Refusal("That table is no longer here.")
    if sitting:
        places.note_contact(turn, sitting)
    if not turn.addressed:
        _overheard(turn, sitting)
    elif doorway.handle(turn, seated=False) or personal.handle(turn):
        return
    elif sitting:
        at_table.receive(turn, sitting)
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
        if _take_as_move(turn, sitting):
            return
    except NotNow:
        if replying:
            raise
    known = sitting.table.seat(seat)
    if replying and turn.text:
        table_words.talk(turn, sitting, turn.text)
    elif known.present and known.heard and turn.errand.now - known.heard_at < HEARD_RECENTLY:
        raise JustTalk


def _take_as_move(turn: Turn, sitting: Sitting) -> bool:
    if playing.offered_files(turn):
        playing.send_picture(turn, sitting)
        return True
    try:
        move = playing.claim(turn, sitting) or playing.read(turn, sitting)
    except Refusal as refusal:
        if refusal.secret:  # a secret move, typed here by mistake
            raise
        return False
    if move is None or not (move.bare or turn.message.replying):
        return False
    playing.make(turn, sitting, move)
    return True
