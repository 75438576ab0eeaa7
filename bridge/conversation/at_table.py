"""A message that is meant for us, at a known table: a table word, a move, or a puzzle."""

from bridge.conversation import playing, questions, table_words
from bridge.conversation.turn import JustTalk, Puzzled, Turn
from bridge.records import Sitting
from engine.refusals import NotNow


def receive(turn: Turn, sitting: Sitting) -> None:
    turn.sitting = sitting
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
