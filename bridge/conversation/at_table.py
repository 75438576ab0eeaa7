"""A message that is meant for us, at a known table: a table word, a move, or a puzzle."""

from bridge.conversation import commands, playing, refusals, searching, understanding
from bridge.conversation.incoming import Incoming, JustTalk
from bridge.conversation.talking import talk
from bridge.work.records import StoredTable
from engine.refusals import NotNow


def receive(incoming: Incoming, stored: StoredTable) -> None:
    incoming.stored = stored
    claimed = playing.claim(incoming, stored)
    if not claimed and searching.handle(incoming, stored):
        return
    handler = None if claimed else commands.handler(incoming)
    if incoming.message.attachments and not (handler and incoming.message.command):
        try:
            playing.send_picture(incoming, stored)
            return
        except NotNow:
            if not handler and not (incoming.text and playing.read(incoming, stored)):
                raise
    if handler:
        handler(incoming, stored)
    elif not stored.table.current and (meant := understanding.meaning(incoming, stored)):
        raise understanding.hint(incoming, stored, meant)  # "play again?" plays no card
    elif move := claimed or playing.read(incoming, stored):
        playing.make(incoming, stored, move)
    elif playing.offered_files(incoming):
        playing.send_picture(incoming, stored)
    elif incoming.message.command and commands.stands_alone(incoming.said.word):
        raise refusals.DidYouMean(incoming.said.word)
    else:
        meant = understanding.meaning(incoming, stored)
        if incoming.message.room and not (incoming.message.pressed or meant):
            raise JustTalk  # most likely another bot's command
        if meant or not incoming.said.chatty:  # what may be a move may be a secret
            raise understanding.hint(incoming, stored, meant)
        talk(incoming, stored, incoming.text)
