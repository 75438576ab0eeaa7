"""What a seat can do now."""

from itertools import cycle, islice

from engine.games.gift import moves
from engine.games.gift.cards import PARTS, SHORTEST_ROW, Part, fitting_keys
from engine.games.gift.state import Accusing, AccusingAll, Composing, Laying, Rewarding, State
from engine.play import Move
from engine.seats import SeatId
from engine.state import TableState


def moves_for(game: State, table: TableState, seat: SeatId) -> list[Move]:
    """Of the many rows that can be laid, only the two that a player is likely to want."""
    match stage := game.stage:
        case Laying() if seat == game.god:
            rows = dict.fromkeys([PARTS, row_of(game.lacking(seat))])
            return [*map(moves.Lay, rows), *([] if table.options.slow else [moves.Speed()])]
        case Composing() if seat in stage.called and not game.round.ready(seat):
            return [*_writing(game, seat), moves.Pass()]
        case Accusing() if seat != stage.reading.writer and seat not in stage.claims:
            return [*_listening(game, stage, seat), *_writing(game, seat)]
        case AccusingAll() if stage.open_to(seat):
            return [*_listening_to_all(game, stage, seat), *_writing(game, seat)]
        case Rewarding() if seat == stage.winner:
            steals = map(moves.Steal, game.kinds(stage.loser))
            return [moves.Take(), *steals, *_writing(game, seat)]
    return _writing(game, seat)


def row_of(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """These parts, repeated until they fill a row."""
    return tuple(islice(cycle(parts), max(SHORTEST_ROW, len(parts)))) or PARTS


def _writing(game: State, seat: SeatId) -> list[Move]:
    this = game.round
    if seat not in this.writers:
        return []
    if not fitting_keys(game.hands[seat], this.row):
        return [moves.Redraw()]
    if seat not in this.drafts:
        return [moves.Write()]
    keywords = (moves.ChooseKeywords((str(at + 1),)) for at in this.drafts[seat].candidates)
    return [*keywords, moves.Write(), moves.Undo()]


def _listening(game: State, stage: Accusing, seat: SeatId) -> list[Move]:
    places = range(len(stage.reading.sentence.words))
    accusations = (moves.Accuse(str(at + 1)) for at in places if at not in stage.reading.accused)
    offered = [*accusations, moves.LetGo()]
    if game.may_object(stage.reading) and not stage.claims and seat not in stage.objectors:
        offered.append(moves.Object())
    return offered


def _listening_to_all(game: State, stage: AccusingAll, seat: SeatId) -> list[Move]:
    offered: list[Move] = [moves.LetGo()]
    for each in stage.open_to(seat):
        number, places = str(stage.number_of(each)), range(len(each.sentence.words))
        offered += [moves.AccuseAmong((number, str(at + 1))) for at in places]
        if game.may_object(each) and seat not in each.objectors:
            offered.append(moves.Object(number))
    return [*offered, moves.Undo()] if stage.has_accused(seat) else offered
