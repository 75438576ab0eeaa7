"""The Boss plays a card or a GIF."""

from engine.deck import MAX_CARD
from engine.games.gifboss.notices import BossOut, SpeedSet
from engine.games.gifboss.state import Answering, Lead, Leading, State
from engine.options import MAX_SPEED, MIN_SECONDS
from engine.play import ReadyPicture
from engine.refusals import NotNow, Refusal
from engine.seats import SeatId
from engine.step import Step
from engine.table import Shown, Table


def begin(game: State, step: Step) -> None:
    game.stage = Leading()
    step.open_stage()


def require_boss(game: State, table: Table, seat: SeatId) -> Leading:
    if not isinstance(game.stage, Leading):
        raise NotNow("The Boss has already played this round.")
    if seat != game.boss:
        late = "Too late for that: a new round has begun." * (table.round > 1)
        raise NotNow(late or "The Boss plays first.")
    return game.stage


def set_speed(game: State, step: Step, seat: SeatId, seconds: int) -> None:
    stage = require_boss(game, step.table, seat)
    if not MIN_SECONDS <= seconds <= MAX_SPEED:
        raise Refusal(f"A speed round lasts {MIN_SECONDS} to {MAX_SPEED} seconds.")
    stage.speed = seconds
    step.tell(SpeedSet(seconds), seat)


def type_card(game: State, step: Step, seat: SeatId, text: str) -> None:
    stage = _require_card_wanted(game, step, seat)
    if not text:
        raise Refusal("Put the card's words after CARD.")
    if len(text) > MAX_CARD:
        raise Refusal(f"A card holds {MAX_CARD} characters, and that is {len(text)}.")
    _play(game, step, Lead(shown=Shown(text=text, by=seat), wants="gif"), stage.speed)


def draw(game: State, step: Step, seat: SeatId) -> None:
    stage = _require_card_wanted(game, step, seat)
    if not draw_for_boss(game, step, stage.speed):
        raise Refusal("Every card of the deck is in a hand. Play one of your own.")


def draw_for_boss(game: State, step: Step, speed: int | None) -> bool:
    card = game.pile.draw(step.deck, step.random, prompts_too=True)
    if card:
        _play(game, step, Lead(shown=Shown(text=card.text), wants="gif", drawn=card.index), speed)
    return card is not None


def picture(game: State, step: Step, stage: Leading, ready: ReadyPicture) -> None:
    if game.game == "gif" and ready.moving:
        raise NotNow("That one moves. The Boss plays a card: a still photo, or words.")
    is_gif = game.game == "card" or ready.moving
    shown = Shown(media=ready.upload.media, by=game.boss)
    _play(game, step, Lead(shown=shown, wants="card" if is_gif else "gif"), stage.speed)


def close(game: State, step: Step, stage: Leading) -> None:
    if game.game != "card" and draw_for_boss(game, step, stage.speed):
        step.tell(BossOut(game.boss, "drawn"))
    else:
        step.tell(BossOut(game.boss, "passed"))
        step.end_round([])


def _require_card_wanted(game: State, step: Step, seat: SeatId) -> Leading:
    stage = require_boss(game, step.table, seat)
    if game.game == "card":
        raise Refusal("In Winning Card the Boss plays a GIF.")
    return stage


def _play(game: State, step: Step, lead: Lead, speed: int | None) -> None:
    speed = speed or step.table.options.speed
    game.stage = Answering(lead=lead, speed=speed)
    step.table.uploads = []  # the Boss's other tries; nobody needs telling
    step.open_stage(speed, speed=speed is not None)
