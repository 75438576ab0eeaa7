"""The God of Life lays the row."""

from engine.games.gift.cards import LONGEST_ROW, PARTS, SHORTEST_ROW, LetterCard, Part
from engine.games.gift.notices import LaidForGod, SpeedSet
from engine.games.gift.state import Laying, Round, State, Writing
from engine.options import MAX_SPEED, MIN_SECONDS
from engine.refusals import NotNow, Refusal
from engine.seats import SeatId
from engine.step import Step


def begin(game: State, step: Step) -> None:
    table = step.table
    if table.round == 1:
        _lay_row(game, step, PARTS, table.options.speed)
        return
    game.god = table.after(game.god)
    for card in game.round.row:
        game.letters[card.part] += card.letter
    game.round, game.stage = Round(), Laying(speed=table.options.speed)
    step.open_stage()


def lay(game: State, step: Step, seat: SeatId, parts: tuple[Part, ...]) -> None:
    stage = _require_god(game, step, seat)
    if not SHORTEST_ROW <= len(parts) <= LONGEST_ROW:
        raise Refusal(
            f"A row has {SHORTEST_ROW} to {LONGEST_ROW} letters, and that is {len(parts)}. "
            "You may name a part more than once."
        )
    _lay_row(game, step, parts, stage.speed)


def set_speed(game: State, step: Step, seat: SeatId, seconds: int) -> None:
    stage = _require_god(game, step, seat)
    if not MIN_SECONDS <= seconds <= MAX_SPEED:
        raise Refusal(f"A speed round lasts {MIN_SECONDS} to {MAX_SPEED} seconds.")
    stage.speed = seconds
    step.tell(SpeedSet(seconds), seat)


def close(game: State, step: Step, stage: Laying) -> None:
    step.tell(LaidForGod(game.god))
    _lay_row(game, step, PARTS, stage.speed)


def _require_god(game: State, step: Step, seat: SeatId) -> Laying:
    if not isinstance(game.stage, Laying):
        raise NotNow("This round's letters are already laid.")
    if seat != game.god:
        raise NotNow(f"It is {step.table.seat(game.god).name}'s turn as the God of Life.")
    return game.stage


def _lay_row(game: State, step: Step, parts: tuple[Part, ...], speed: int | None) -> None:
    row = []
    for part in parts:
        row.append(LetterCard(game.letters[part][0], part))
        game.letters[part] = game.letters[part][1:]
    seated, timed = step.table.seated, speed is not None
    # Going later would be a way round the clock, so a speed round has no later.
    game.round = Round(row=tuple(row), turn=game.god, writers=seated, final=timed)
    game.stage = Writing(called=seated, speed=speed)
    step.open_stage(speed, speed=timed)
