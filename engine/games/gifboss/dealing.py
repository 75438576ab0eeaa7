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
        needed, usable = players * len(LETTERS) + options.bots + lead, len(deck.answers)
    if usable < needed:
        raise SmallDeck(players, needed, usable)


def take_back_a_hand(game: State, step: Step) -> None:
    """Who leaves keeps their hand, so that leaving is no redraw, until a full table's are out."""
    if len(game.hands) >= game.max_players:
        gone = next(seat for seat in game.hands if not step.table.seat(seat).seated)
        game.pile.discards += [card.index for card in game.hands.pop(gone).values()]


def fill_hand(game: State, step: Step, seat: SeatId) -> None:
    """Unplayed cards keep their letters."""
    hand = game.hands.setdefault(seat, {})
    for letter in LETTERS:
        if letter not in hand and (card := game.pile.draw(step.deck, step.random)):
            hand[letter] = card
