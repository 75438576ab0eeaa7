"""A stage as one seat, or anybody, may see it."""

from engine.games.gifboss import answering, dealing, leading
from engine.games.gifboss.notices import AnswersWanted, LeadWanted, Own, Tile, VerdictWanted
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Answering, Judging, Leading, State
from engine.notices import Notice
from engine.seats import SeatId
from engine.state import TableState


def prompt(game: State, table: TableState, seat: SeatId | None) -> Notice:
    match stage := game.stage:
        case Leading():
            yours = seat == game.boss
            return LeadWanted(
                game.game,
                game.boss,
                stage.speed or BossOptions.of(table.options).speed,
                yours,
                offered=leading.on_offer(stage) if yours else (),
                searching=yours and seat in table.timer.choosing,
            )
        case Answering(lead=lead) if seat and seat != game.boss and lead.wants == "card":
            hand, blanks = dealing.hand_of(game, seat), dealing.blanks_left(game, table, seat)
            return AnswersWanted(game.boss, lead.shown, lead.wants, stage.speed, hand, blanks)
        case Answering(lead=lead):
            return AnswersWanted(game.boss, lead.shown, lead.wants, stage.speed)
        case Judging(lead=lead):
            return VerdictWanted(
                game.boss,
                lead.shown,
                tuple(tile(stage, number) for number in stage.candidates),
                stage.by,
                bool(stage.tied),
                stage.number_of(seat),
                len(stage.board),
            )


def own(game: State, table: TableState, seat: SeatId) -> Own:
    hand = dealing.hand_of(game, seat)
    match stage := game.stage:
        case Answering() if seat == game.boss:
            return Own(hand, may_undo=not answering.is_answered(game, table, stage))
        case Answering(entries=entries) if entry := entries.get(seat):
            return Own(hand, entry.shown, game.letter_played(seat), may_undo=True)
        case Judging(by="vote") if stage.votes.get(seat) in stage.candidates:
            return Own(hand, vote=stage.votes[seat])
        case Answering(passed=passed) | Judging(passed=passed) if seat in passed:
            return Own(hand, may_undo=isinstance(stage, Answering), passed=True)
    return Own(hand)


def tile(stage: Judging, number: int) -> Tile:
    shown = stage.board[number - 1].shown
    return Tile(number, shown.text, shown.media)
