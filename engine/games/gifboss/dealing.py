"""Dealing hands."""

from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.refusals import SmallDeck
from engine.games.gifboss.state import LETTERS, State
from engine.seats import SeatId
from engine.step import Step


def check_deck(step: Step, players: int) -> None:
    options, deck = BossOptions.of(step.table.options), step.deck
    if options.game == "gif":
        needed, usable = 1, len(deck.answers) + len(deck.prompts)
    else:
        lead = 1 if options.game == "combo" and not deck.prompts else 0
        needed, usable = players * len(LETTERS) + options.bots_playing + lead, len(deck.answers)
    if usable < needed:
        raise SmallDeck(players, needed, usable)


def fill_hand(game: State, step: Step, seat: SeatId) -> None:
    """Unplayed cards keep their letters."""
    hand = game.hands.setdefault(seat, {})
    for letter in LETTERS:
        if letter not in hand and (card := game.pile.draw(step.deck, step.random)):
            hand[letter] = card
