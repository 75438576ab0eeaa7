"""Every message comes in here: may its sender be heard, and what do we say if it is refused?"""

from bridge.announcing import act
from bridge.conversation import in_private, in_room, manners, personal, questions
from bridge.conversation.turn import Puzzled, Turn
from bridge.records import STRANGER, Manners, Origin, Person, RoomPointer
from bridge.speech import Say
from bridge.troubles import restore_cut_off
from engine.actions.seating import Hear
from engine.refusals import NotNow, Refusal
from engine.store.keys import digest


def receive(turn: Turn) -> None:
    errand, message = turn.errand, turn.message
    errand.origin = Origin(
        sender=message.sender,
        room=message.room,
        receipt=message.receipt,
        pressed=message.pressed,
        addressed=turn.addressed or message.replying,
    )
    if message.sender and message.room:
        errand.transaction.read_ahead((Person, message.sender), (RoomPointer, message.room))
    habits = _habits(turn)
    forgetting = message.sender and turn.addressed and personal.wants_forgetting(turn)
    if excess := manners.over_limit(habits, errand.now):
        if excess == 1 or message.pressed:
            errand.answer("That is too many messages. Wait a minute.", tone="refusal", secret=True)
    elif forgetting:
        personal.forget(turn)
    elif _can_be_answered(turn):
        _answer(turn, habits)
    if message.pressed:
        errand.give_receipt("")
    if turn.channel.traits.paid and _is_echo(turn, habits):
        errand.withhold(turn.sender)
    if forgetting:
        errand.transaction.put(digest(turn.sender), habits, manners.PATIENCE_RETURNS)
    elif turn.channel.traits.sign_up and errand.has_written(turn.sender):
        _sign_up(turn)


def _habits(turn: Turn) -> Manners:
    """Being forgotten resets no limit: the counts are kept a little longer, under a digest."""
    if turn.message.sender is None:
        return Manners()
    if turn.person == STRANGER:
        kept = turn.errand.transaction.get(Manners, digest(turn.sender))
        turn.person.manners = kept or Manners()
    return turn.person.manners


def _can_be_answered(turn: Turn) -> bool:
    errand, services = turn.errand, turn.errand.services
    if not turn.channel.traits.paid:
        return True
    if services.store.standing.opted_out(turn.sender):
        return False
    cut_off = any(contact.cut_off for contact in errand.contacts_of(turn.sender))
    return not (cut_off and services.is_down(turn.channel))


def _answer(turn: Turn, habits: Manners) -> None:
    errand = turn.errand
    if turn.message.room is None:
        turn.person.private = True
        personal.keep_decks(turn)
    try:
        (in_room if turn.message.room else in_private).receive(turn)
    except Refusal as refusal:
        understood = not isinstance(refusal, Puzzled)
        left = manners.answers_left(habits, errand.now, understood=understood)
        if turn.channel.traits.paid and left < 0:
            return
        # Somebody who was away gets the prompt, which says more than a hint would.
        if not _hear(turn) or understood:
            last = " I'll stay quiet now until you send something that works."
            reason = _explained(turn, refusal) + last * (turn.channel.traits.paid and left == 0)
            errand.answer(reason, turn.sitting, "refusal", secret=refusal.secret)
    else:
        habits.refusals = 0
        _hear(turn)
        if turn.sitting and not turn.message.attachments:
            errand.confirm(turn.sitting)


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


def _is_echo(turn: Turn, habits: Manners) -> bool:
    situation = [
        (
            sitting.table.code,
            sitting.table.timer.serial,
            sitting.table.paused,
            sitting.table.present,
        )
        for sitting in turn.errand.sittings_of(turn.sender)
    ]
    repeated = manners.is_echo(habits, turn.text, str(situation), turn.errand.now)
    return repeated and not turn.message.attachments


def _sign_up(turn: Turn) -> None:
    if not turn.person.greeted:
        turn.person.greeted = True
        turn.errand.post(turn.sender, [Say(turn.channel.traits.sign_up)], weight="news")
