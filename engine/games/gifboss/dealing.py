"""Hands and filler bots."""

from engine.actions.seating import unique_name
from engine.deck import Deck
from engine.games.gifboss.state import LETTERS, State
from engine.options import Options
from engine.refusals import Refusal
from engine.seats import Seat, SeatId
from engine.step import Step
from engine.table import Table

BOT_NAMES = ("Bot Beep", "Bot Boop", "Bot Whirr")


def bots_wanted(options: Options) -> int:
    return options.bots if options.game == "card" else 0


def check_deck(options: Options, players: int, deck: Deck) -> None:
    if options.game == "gif":
        needed, usable = 1, len(deck.answers) + len(deck.prompts)
    else:
        lead = options.game == "combo" and not deck.prompts
        needed, usable = players * len(LETTERS) + bots_wanted(options) + lead, len(deck.answers)
    if usable < needed:
        raise Refusal(f"{players} players need a deck of {needed} cards, and this has {usable}.")


def seat_bots(table: Table) -> list[SeatId]:
    """Bots of an earlier game take their seats again."""
    known = {seat.name: seat for seat in table.seats if seat.presence == "filler"}
    wanted = bots_wanted(table.options)
    for name in BOT_NAMES[len(known) : wanted]:
        seat = Seat(id=len(table.seats) + 1, name=unique_name(table, name), presence="filler")
        table.seats.append(seat)
    return [seat.id for seat in table.seats if seat.presence == "filler"][:wanted]


def fill_hand(game: State, step: Step, seat: SeatId) -> None:
    """Unplayed cards keep their letters."""
    hand = game.hands.setdefault(seat, {})
    for letter in LETTERS:
        if letter not in hand and (card := game.pile.draw(step.deck, step.random)):
            hand[letter] = card
