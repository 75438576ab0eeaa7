"""Trying a text as a move without making it, so that a page can check it as it is typed."""

from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Address
from bridge.conversation.incoming import MAX_TEXT
from bridge.language.input import Input
from bridge.language.reading import tidy
from bridge.work.services import Services
from engine.actions.playing import Arrival, MakeMove
from engine.apply import apply
from engine.play import TextMove
from engine.refusals import Refusal, TooLate
from partyline.web.seat.view import seated_at


def refusal_of(services: Services, address: Address, words: str) -> Refusal | None:
    stored = seated_at(services, address)
    seat = stored.seated(address) if stored else None
    if not (stored and seat and stored.table.current):
        return TooLate()
    table, now = stored.table, services.store.now()
    said = Input(tidy(words[:MAX_TEXT]), command=True)
    try:
        move = PRESENTERS[table.options.game].read(said, stored.table.current.prompt(table, seat))
        if not isinstance(move, TextMove):
            return TooLate()
        deck = services.decks.deck(table.options.decks)
        apply(table, MakeMove(seat, move, Arrival(now)), now, deck)
    except Refusal as refusal:
        return refusal
    return None
