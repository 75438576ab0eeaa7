"""What belongs to a person rather than a table: their name, their decks, and being forgotten."""

import re
import secrets

from bridge.announcing import announce, decide
from bridge.conversation import questions
from bridge.conversation.turn import Turn
from bridge.reading import read_name
from bridge.records import PERSON_LIFE, Job
from bridge.speech import Say
from engine.actions.seating import Forget
from engine.store.keys import digest

_INTRODUCTION = re.compile(
    r"(?:my name is|my name['’]s|call me|i am|i['’]m|it['’]s|name:?) +", re.I
)


def wants_forgetting(turn: Turn) -> bool:
    return turn.heard.bare in ("forget me", "forgetme", "forget_me")


def handle(turn: Turn) -> bool:
    """Tells whether the message was one of the words that need no table."""
    heard = turn.heard
    if heard.bare == "forget":
        turn.errand.answer(f"To erase everything about you, send {turn.word('forget me')}.")
    elif heard.bare in ("menu", "help", "commands"):
        questions.menu(turn, turn.sitting)
    elif heard.bare == "rules":
        questions.rules(turn, turn.sitting)
    else:
        return False
    return True


def introduced_name(turn: Turn) -> str:
    found = _INTRODUCTION.match(turn.text)
    return read_name(turn.text[found.end() if found else 0 :])


def offer_deck(turn: Turn) -> None:
    job = Job(origin=turn.errand.origin, files=turn.message.attachments[:1])
    turn.errand.start_job(secrets.token_hex(16), job)


def keep_decks(turn: Turn) -> None:
    media = turn.errand.services.store.media
    media.keep_for(turn.errand.transaction, turn.person.decks.values(), PERSON_LIFE)


def forget(turn: Turn) -> None:
    errand, sender = turn.errand, turn.sender
    erased = set(turn.person.decks.values())
    for sitting in errand.sittings_of(sender):
        seat = sitting.seat_of(sender)
        assert seat is not None
        outcome = decide(errand, sitting, Forget(seat))
        erased |= sitting.table.media() - outcome.table.media()
        if sitting.table.seat(seat).presence == "kicked":
            sitting.barred[digest(sender)] = seat
        del sitting.contacts[seat]
        errand.retire_art(sitting)
        announce(errand, sitting, outcome)
    errand.services.store.media.keep_for(errand.transaction, erased, 0)
    errand.erase_person(sender)
    errand.transaction.empty_outbox(sender)
    done = "Done. What we stored about you here is erased: name, seats, pictures and decks."
    if not errand.give_receipt(done):
        errand.post(sender, [Say(done)], weight="news", farewell=True)
