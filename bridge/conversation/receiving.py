"""Every message comes in here: may its sender be heard, and what do we say if it is refused?"""

from bridge.announce import cut_off, linked_pages
from bridge.announce.announcing import act
from bridge.channel.messages import BUTTON_BYTES, Phrase
from bridge.conversation import (
    in_private,
    in_room,
    language_choice,
    limits,
    personal,
    playing,
    preferences,
    questions,
    refusals,
    stopping,
)
from bridge.conversation.incoming import Incoming
from bridge.language.reply import Reply
from bridge.work.records import STRANGER, Origin, Person, RoomPointer, SenderLimits
from bridge.work.replies import Content, answer, confirm, give_receipt, post
from engine.actions.seating import Hear
from engine.refusals import AlreadyOver, NotNow, Refusal
from engine.store.keys import digest


def receive(incoming: Incoming) -> None:
    work, message = incoming.work, incoming.message
    work.origin = Origin(
        sender=message.sender,
        room=message.room,
        receipt=message.receipt,
        pressed=message.pressed,
        addressed=incoming.addressed or message.replying,
        on_page=incoming.channel.can.page,
    )
    if message.sender and message.room:
        work.transaction.read_ahead((Person, message.sender), (RoomPointer, message.room))
    counts = _counts(incoming)
    if message.sender:
        language_choice.adopt(incoming)
    forgetting = message.sender and incoming.addressed and personal.wants_forgetting(incoming)
    excess = limits.over_limit(counts, work.now)
    if forgetting:
        personal.forget(incoming)
    elif len(incoming.text) > playing.LETTER_OR_NUMBER and stopping.is_requested(incoming):
        stopping.stop(incoming)
        return
    elif excess:
        if excess == 1 or message.pressed:
            answer(work, refusals.TooManyMessages(), tone="refusal", secret=True)
    elif _can_be_answered(incoming):
        _answer(incoming)
    if message.pressed:
        give_receipt(work)
    if message.sender and incoming.channel.can.paid and not message.attachments:
        _silence_machines(incoming, counts)
    if forgetting:
        work.transaction.put(digest(incoming.sender), counts, limits.PATIENCE_RETURNS)
    elif message.sender and incoming.channel.can.consent and work.has_written(incoming.sender):
        _sign_up(incoming)


def _counts(incoming: Incoming) -> SenderLimits:
    """Being forgotten resets no limit: the counts are kept a little longer, under a digest."""
    if incoming.message.sender is None:
        return SenderLimits()
    if incoming.person == STRANGER:
        kept = incoming.work.transaction.get(SenderLimits, digest(incoming.sender))
        incoming.person.manners = kept or SenderLimits()
    return incoming.person.manners


def _can_be_answered(incoming: Incoming) -> bool:
    work, services = incoming.work, incoming.work.services
    can = incoming.channel.can
    if incoming.message.sender is None:
        return True
    if can.consent and services.store.restrictions.opted_out(incoming.sender):
        return False
    if not can.paid:
        return True
    sits_out = any(contact.cut_off for contact in work.contacts_of(incoming.sender))
    return not (sits_out and services.is_down(incoming.channel))


def _answer(incoming: Incoming) -> None:
    work = incoming.work
    if incoming.message.room is None:
        personal.keep_decks(incoming)
    if incoming.in_private_chat:
        incoming.person.private = True
        if incoming.person.browsers:
            linked_pages.note_own_message(work, incoming.sender)
    try:
        (in_room if incoming.message.room else in_private).receive(incoming)
    except Refusal as refusal:
        # A hint for somebody who was away is out of date. In a running game they get the prompt.
        if not (_hear(incoming) and isinstance(refusal, refusals.Puzzled)):
            reply = _explained(incoming, refusal)
            answer(work, reply, incoming.stored, "refusal", secret=refusal.secret)
        elif incoming.stored and not incoming.stored.table.running:
            questions.status(incoming, incoming.stored)
    else:
        _hear(incoming)
        if incoming.stored and not work.answered_later:
            confirm(work, incoming.stored)
    if incoming.message.sender:
        language_choice.remember(incoming)


def _explained(incoming: Incoming, refusal: Refusal) -> Content:
    to, stored = incoming.wording, incoming.stored
    if isinstance(refusal, refusals.DidYouMean):
        button = to.button("suggestion-button", refusal.words, meant=refusal.words)
        return [Reply(to.text(refusal), choices=[[button]])]
    fits_a_button = incoming.message.command and len(incoming.text.encode()) <= BUTTON_BYTES
    if isinstance(refusal, refusals.Anonymous) and fits_a_button:  # a press says who made it
        button = to.button("suggestion-button", incoming.text, meant=incoming.text)
        return [Reply(to.text("anonymous-command"), choices=[[button]])]
    if isinstance(refusal, refusals.ShallWeTakeIt):
        return [Reply(to.text(refusal), choices=[[to.button("agree-button", "ok")]])]
    maybe_talk = incoming.said.chatty and incoming.said.rest and incoming.said.word != "say"
    if maybe_talk and not isinstance(refusal, refusals.NoMove):
        return Phrase("seat-taken-for-a-command", refusal=refusal)
    if isinstance(refusal, NotNow) and stored and incoming.message.room is None:
        if to.can.page:
            return refusal  # what is expected is on the page
        expected = questions.expected(incoming.recipient(stored))
        if isinstance(refusal, AlreadyOver) or stored.table.paused == "host":  # that line says so
            return [Reply(expected)]
        return Phrase("sentences", sentences=[refusal, expected])
    return refusal


def _hear(incoming: Incoming) -> bool:
    """Any message shows that its sender is there. Tells whether they were away."""
    stored = incoming.stored
    if stored is None or stored.table.closed:
        return False
    cut_off.restore(incoming.work, stored)
    seat = stored.seated(incoming.message.sender)
    if seat is None:
        return False
    preferences.carry(incoming)
    was = stored.table.seat(seat)
    if was.heard_at < incoming.work.now or not was.present:
        act(incoming.work, stored, Hear(seat))
    return not was.present


def _silence_machines(incoming: Incoming, counts: SenderLimits) -> None:
    work = incoming.work
    tables = [stored.table for stored in work.tables_of(incoming.sender)]
    situation = [(table.code, table.timer.serial, table.paused, table.present) for table in tables]
    if limits.answers_left(counts, incoming.text, str(situation), work.now) < 0:
        work.withhold(incoming.sender)


def _sign_up(incoming: Incoming) -> None:
    if not incoming.person.greeted:
        incoming.person.greeted = True
        post(incoming.work, incoming.sender, Phrase("sign-up"), weight="news")
