"""Hands: dealing them, their blanks, and swapping them."""

from engine.games.gifboss import refusals
from engine.games.gifboss.notices import Cards, Swapped
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import LETTERS, Answering, State
from engine.refusals import Refusal
from engine.seats import SeatId
from engine.state import TableState
from engine.step import Step


def check_deck(step: Step, players: int) -> None:
    options, deck = BossOptions.of(step.table.options), step.deck
    if options.game == "gif":
        needed, usable = 1, len(deck.answers) + len(deck.prompts)
    else:
        lead = 1 if options.game == "combo" and not deck.prompts else 0
        needed, usable = players * len(LETTERS) + options.bots + lead, len(deck.answers)
    if usable < needed:
        raise refusals.SmallDeck(players, needed, usable)


def take_back_a_hand(game: State, step: Step) -> None:
    """Who leaves keeps their hand, so that leaving is no redraw, until a full table's are out."""
    if len(game.hands) >= game.max_players:
        gone = next(seat for seat in game.hands if not step.table.seat(seat).seated)
        game.pile.discards += [card.index for card in game.hands.pop(gone).values()]


def fill_hand(game: State, step: Step, seat: SeatId) -> None:
    """Unplayed cards keep their letters."""
    hand = game.hands.setdefault(seat, {})
    for letter in LETTERS:
        if letter not in hand and (card := game.pile.draw(step)):
            hand[letter] = card


def hand_of(game: State, seat: SeatId) -> Cards:
    hand = game.hands.get(seat, {})
    return tuple((letter, hand[letter].text) for letter in sorted(hand))


def blanks_left(game: State, table: TableState, seat: SeatId) -> int:
    """They are held besides the lettered cards, and last the whole game."""
    return max(0, BossOptions.of(table.options).blanks - game.blanks_used.get(seat, 0))


def why_no_swap(game: State, table: TableState, seat: SeatId) -> Refusal | None:
    rule = BossOptions.of(table.options).swap
    if not game.deals_hands:
        return refusals.NoHands()
    if rule == "off":
        return refusals.NoSwaps()
    if rule == "free":
        return refusals.SwapUsed() if seat in game.swapped else None
    return None if game.scores.get(seat) else refusals.NoPointToPay()


def swap(game: State, step: Step, seat: SeatId) -> None:
    """A card that has been played stays, so that a swap never costs anybody their entry."""
    if refusal := why_no_swap(game, step.table, seat):
        raise refusal
    stage, hand, kept = game.stage, game.hands[seat], game.letter_played(seat)
    # All are drawn before any is discarded, so that none comes straight back.
    new = {at: card for at in hand if at != kept and (card := game.pile.draw(step))}
    if not new:
        raise refusals.NothingToSwapFor
    game.pile.discards += [hand[at].index for at in new]
    hand.update(new)
    if paid := BossOptions.of(step.table.options).swap == "point":
        game.scores[seat] -= 1
        game.paid.append(seat)
    else:
        game.swapped.add(seat)
    wanted = False
    if isinstance(stage, Answering) and stage.lead.wants == "card":
        wanted = seat != game.boss and seat not in stage.entries
    step.tell(Swapped(hand_of(game, seat), paid, kept, wanted), seat)
