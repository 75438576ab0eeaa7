"""The Boss plays a card or a GIF."""

from engine.deck import MAX_CARD
from engine.games.gifboss import refusals
from engine.games.gifboss.notices import BossOut, BossPassed, SpeedSet
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Answering, Lead, Leading, State
from engine.options import check_speed
from engine.play import ReadyPicture
from engine.seats import SeatId
from engine.state import Shown, TableState
from engine.step import Step


def begin(game: State, step: Step) -> None:
    game.stage = Leading()
    step.open_stage()


def require_boss(game: State, table: TableState, seat: SeatId) -> Leading:
    if not isinstance(game.stage, Leading):
        raise refusals.AlreadyLed
    if seat != game.boss:
        raise refusals.NotBoss(late=table.round > 1)
    return game.stage


def set_speed(game: State, step: Step, seat: SeatId, seconds: int) -> None:
    stage = require_boss(game, step.table, seat)
    check_speed(seconds)
    stage.speed = seconds
    step.tell(SpeedSet(seconds), seat)


def type_card(game: State, step: Step, seat: SeatId, text: str) -> None:
    stage = require_boss(game, step.table, seat)
    if game.game == "card":
        raise refusals.GifWanted
    if not text:
        raise refusals.EmptyCard
    if len(text) > MAX_CARD:
        raise refusals.LongCard(MAX_CARD, len(text))
    _play(game, step, Lead(shown=Shown(text=text, by=seat), wants="gif"), stage.speed)


def draw(game: State, step: Step, seat: SeatId) -> None:
    stage = require_boss(game, step.table, seat)
    if game.game == "card":
        if not any(upload.drawn for upload in step.table.uploads):
            step.draw_picture(seat)
    elif not draw_for_boss(game, step, stage.speed):
        raise refusals.DeckInHands


def pass_on(game: State, step: Step, seat: SeatId) -> None:
    require_boss(game, step.table, seat)
    step.table.uploads = []
    step.tell(BossPassed(seat))
    step.end_round([])


def draw_for_boss(game: State, step: Step, speed: int | None) -> bool:
    card = game.pile.draw(step.deck, step.random, prompts_too=True)
    if card:
        _play(game, step, Lead(shown=Shown(text=card.text), wants="gif", drawn=card.index), speed)
    return card is not None


def picture(game: State, step: Step, stage: Leading, ready: ReadyPicture) -> None:
    if game.game == "gif" and ready.moving:
        raise refusals.StillWanted
    is_gif = game.game == "card" or ready.moving
    shown = Shown(media=ready.upload.media, by=None if ready.upload.drawn else game.boss)
    if stage.overdue and ready.upload.drawn:
        step.tell(BossOut(game.boss, "gif_drawn"))
    _play(game, step, Lead(shown=shown, wants="card" if is_gif else "gif"), stage.speed)


def close(game: State, step: Step, stage: Leading) -> None:
    if game.game == "card" and not stage.overdue:
        stage.overdue = True
        step.draw_picture(game.boss, overtime=True)
    elif game.game != "card" and draw_for_boss(game, step, stage.speed):
        step.tell(BossOut(game.boss, "drawn"))
    else:
        step.tell(BossOut(game.boss, "passed"))
        step.end_round([])


def _play(game: State, step: Step, lead: Lead, speed: int | None) -> None:
    speed = speed or BossOptions.of(step.table.options).speed
    game.stage = Answering(lead=lead, speed=speed)
    step.table.uploads = []  # the Boss's other tries; nobody needs telling
    step.open_stage(speed, speed=speed is not None)
    for bot in game.bots if lead.wants == "gif" else []:
        step.draw_picture(bot)
