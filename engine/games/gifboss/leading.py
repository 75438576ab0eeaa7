"""The Boss plays a card or a GIF."""

from engine.deck import MAX_CARD
from engine.games.gifboss import refusals
from engine.games.gifboss.notices import BossOut, BossPassed, Cards, CardsOffered, SpeedSet
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.pile import Card
from engine.games.gifboss.state import CHOICE_LETTERS, Answering, Lead, Leading, State
from engine.options import check_speed
from engine.play import ReadyPicture
from engine.seats import SeatId
from engine.state import Shown, TableState
from engine.step import Step


def begin(game: State, step: Step) -> None:
    game.stage = Leading()
    step.open_stage()


def next_boss(game: State, table: TableState) -> SeatId:
    """Under `boss winner`, the role still moves on after a round that no present player won."""
    last = game.streak
    crowned = BossOptions.of(table.options).boss == "winner"
    if crowned and last and last.round == table.round - 1 and last.seat in table.present:
        return last.seat
    return table.after(game.boss)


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
    check_card(text)
    _play(game, step, Lead(shown=Shown(text=text, by=seat), wants="gif"), stage)


def check_card(text: str) -> None:
    if not text:
        raise refusals.EmptyCard
    if len(text) > MAX_CARD:
        raise refusals.LongCard(MAX_CARD, len(text))


def draw(game: State, step: Step, seat: SeatId) -> None:
    stage = require_boss(game, step.table, seat)
    if game.game == "card":
        if not any(upload.drawn for upload in step.table.uploads):
            step.draw_picture(seat)
    elif stage.offered or BossOptions.of(step.table.options).cards == "choice":
        _offer(game, step, stage)
    elif not draw_for_boss(game, step, stage):
        raise refusals.DeckInHands


def _offer(game: State, step: Step, stage: Leading) -> None:
    """Drawing again shows the same cards."""
    if not stage.offered:
        drawn = [game.pile.draw(step, prompts_too=True) for _ in CHOICE_LETTERS]
        stage.offered = [card for card in drawn if card]
    if not stage.offered:
        raise refusals.DeckInHands
    step.table.timer.choosing.pop(game.boss, None)  # the letters no longer mean a search's GIFs
    step.tell(CardsOffered(game.boss, on_offer(stage)), game.boss)


def on_offer(stage: Leading) -> Cards:
    return tuple(zip(CHOICE_LETTERS, (card.text for card in stage.offered), strict=False))


def choose(game: State, step: Step, seat: SeatId, letter: str) -> None:
    stage = require_boss(game, step.table, seat)
    letters = tuple(CHOICE_LETTERS[: len(stage.offered)])
    if letter not in letters:
        raise refusals.NotOffered(letter, letters) if letters else refusals.NothingOffered()
    _play_drawn(game, step, stage.offered.pop(letters.index(letter)), stage)


def pass_on(game: State, step: Step, seat: SeatId) -> None:
    stage = require_boss(game, step.table, seat)
    step.table.uploads = []
    _discard_offered(game, stage)
    step.tell(BossPassed(seat))
    step.end_round([])


def draw_for_boss(game: State, step: Step, stage: Leading) -> bool:
    """Plays the first card on offer, or else one from the pile. Tells whether there was any."""
    card = stage.offered.pop(0) if stage.offered else game.pile.draw(step, prompts_too=True)
    if card:
        _play_drawn(game, step, card, stage)
    return card is not None


def picture(game: State, step: Step, stage: Leading, ready: ReadyPicture) -> None:
    if game.game == "gif" and ready.moving:
        raise refusals.StillWanted
    is_gif = game.game == "card" or ready.moving
    shown = Shown(media=ready.upload.media, by=None if ready.upload.drawn else game.boss)
    if stage.overdue and ready.upload.drawn:
        step.tell(BossOut(game.boss, "gif_drawn"))
    _play(game, step, Lead(shown=shown, wants="card" if is_gif else "gif"), stage)


def close(game: State, step: Step, stage: Leading) -> None:
    if game.game == "card" and not stage.overdue:
        stage.overdue = True
        step.draw_picture(game.boss, overtime=True)
    elif game.game != "card" and draw_for_boss(game, step, stage):
        step.tell(BossOut(game.boss, "drawn"))
    else:
        step.tell(BossOut(game.boss, "passed"))
        step.end_round([])


def _discard_offered(game: State, stage: Leading) -> None:
    game.pile.discards += [card.index for card in stage.offered]
    stage.offered = []


def _play_drawn(game: State, step: Step, card: Card, stage: Leading) -> None:
    _play(game, step, Lead(shown=Shown(text=card.text), wants="gif", drawn=card.index), stage)


def _play(game: State, step: Step, lead: Lead, stage: Leading) -> None:
    _discard_offered(game, stage)
    speed = stage.speed or BossOptions.of(step.table.options).speed
    game.stage = Answering(lead=lead, speed=speed)
    step.table.uploads = []  # the Boss's other tries; nobody needs telling
    step.open_stage(speed, speed=speed is not None)
    for bot in game.bots if lead.wants == "gif" else []:
        step.draw_picture(bot)
