"""Table talk."""

from bridge.announce.announcing import BATCHING, listeners
from bridge.channel.messages import Phrase
from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.work.records import StoredTable
from bridge.work.replies import answer, post

MAX_TALK = 300


def talk(incoming: Incoming, stored: StoredTable, text: str) -> None:
    work, seat = incoming.work, incoming.seat(stored)
    if not text:
        raise refusals.EmptyTalk
    if len(text) > MAX_TALK:
        raise refusals.LongTalk(MAX_TALK, len(text))
    others = [
        (to, listener)
        for to, listener in listeners(stored)
        if to not in (incoming.sender, incoming.message.room)
    ]
    willing = [to for to, listener in others if listener is None or stored.contacts[listener].chat]
    for to in willing:
        name = work.recipient(stored, to, stored.seat_of(to)).name(seat)
        line = Phrase("named", name=name, text=text)
        post(work, to, line, stored, not_before=work.now + BATCHING, talk=True)
    if others and not willing and incoming.addressed:
        raise refusals.NobodyTakesTalk
    if incoming.channel.can.page:  # where nothing else shows one's own words
        line = Phrase("named", name=stored.table.seat(seat).name, text=text)
        answer(work, line, stored, talk=True)
    elif incoming.channel.can.paid:  # it may yet share a text with other news
        answer(work, Phrase("passed-on"), stored, not_before=work.now + BATCHING, talk=True)
    elif incoming.addressed:
        answer(work, Phrase("passed-on"), stored, "ack")
