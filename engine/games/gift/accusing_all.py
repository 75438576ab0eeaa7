"""At a slow table, all of a round's sentences are open to accusation in one stage.

Nothing is judged until it closes, and then by lot, so it does not matter who was awake first.
"""

from engine.games.gift import naming, refusals, scoring, turns
from engine.games.gift.cards import Part
from engine.games.gift.notices import (
    AccusationsIn,
    AccusationsTakenBack,
    DoneAccusing,
    Objected,
    Rewarded,
    Settled,
    Verdict,
    Withdrawn,
)
from engine.games.gift.state import AccusingAll, OpenSentence, State
from engine.refusals import PausedAndNotAwaited
from engine.seats import SeatId
from engine.state import TableState
from engine.step import Step

TO_FINISH = 10 * 60  # for the last to answer, whose first tap would otherwise be their only one


def accuse(game: State, step: Step, seat: SeatId, names: tuple[str, ...]) -> None:
    stage = _require_stage(game)
    named = naming.words_named(step.table, stage, seat, names)
    for each, place in named:
        places = [*(at for at in each.claims.get(seat, []) if at != place), place]
        each.claims[seat] = places[-len(each.sentence.keywords) :]
    more = any(
        len(each.claims.get(seat, [])) < len(each.sentence.keywords) for each in stage.open_to(seat)
    )
    if not more:
        _finish(stage, seat)
    elif seat not in stage.done and not game.awaited(step.table):
        stage.finishing, step.table.timer.nudges = seat, False
        step.close_in(TO_FINISH)
    if game.awaited(step.table):
        words = [
            each.sentence.words[at]
            for each in stage.open_to(seat)
            for at in each.claims.get(seat, [])
        ]
        step.tell(AccusationsIn(tuple(words), more, last=stage.finishing == seat), seat)


def let_go(game: State, step: Step, seat: SeatId) -> None:
    _finish(_require_stage(game), seat)
    if game.awaited(step.table):
        step.tell(DoneAccusing(), seat)


def undo(game: State, step: Step, seat: SeatId) -> None:
    if step.table.paused:
        raise PausedAndNotAwaited
    stage = _require_stage(game)
    if not stage.has_accused(seat):
        raise refusals.NoAccusationYet
    for each in stage.sentences:
        each.claims.pop(seat, None)
    stage.done = [other for other in stage.done if other != seat]
    step.tell(AccusationsTakenBack(), seat)


def raise_objection(game: State, step: Step, seat: SeatId, name: str) -> None:
    each = naming.sentence_named(step.table, _require_stage(game), seat, name, "object")
    if not game.may_object(each):
        raise refusals.RewriteStands
    if seat in each.objectors:
        raise refusals.ObjectionIsIn
    each.objectors.append(seat)
    needed = each.objections_needed(step.table, each.objectors)
    step.tell(Objected(seat, each.writer, min(len(each.objectors), needed), needed))


def veto(game: State, step: Step, name: str) -> None:
    each = naming.sentence_named(step.table, _require_stage(game), None, name, "veto")
    each.withdrawn = True
    step.tell(Withdrawn(each.writer))


def unseat(stage: AccusingAll, step: Step, seat: SeatId) -> None:
    for each in stage.sentences:
        each.claims.pop(seat, None)
        each.objectors = [other for other in each.objectors if other != seat]
        if each.writer == seat and not each.withdrawn:
            each.withdrawn = True
            step.tell(Withdrawn(seat))


def owing(table: TableState, stage: AccusingAll) -> list[SeatId]:
    return [
        seat
        for seat in table.seated
        if stage.open_to(seat)
        and seat not in stage.done
        and (seat == stage.finishing or not stage.has_accused(seat))
    ]


def close(game: State, step: Step, stage: AccusingAll) -> None:
    upheld = []
    for each in stage.open_to(None):
        if len(each.objectors) >= each.objections_needed(step.table, each.objectors):
            upheld.append(each.writer)
        else:
            _settle(game, step, each)
    game.round.objected_to += upheld
    repeats = [writer for writer in stage.repeats if writer in step.table.seated]
    if upheld or repeats:
        turns.send_back(game, step, repeats=repeats, objected=upheld)
    else:
        turns.go_on(game, step)


def _require_stage(game: State) -> AccusingAll:
    if not isinstance(game.stage, AccusingAll):
        raise refusals.NothingToAccuse
    return game.stage


def _finish(stage: AccusingAll, seat: SeatId) -> None:
    if seat not in stage.done:
        stage.done.append(seat)


def _settle(game: State, step: Step, each: OpenSentence) -> None:
    """The lot puts the accusations in an order, and then the usual rules apply."""
    sentence, judged = each.sentence, []
    claims = sorted((seat, place) for seat, places in each.claims.items() for place in places)
    step.random.shuffle(claims)
    for accuser, place in claims:
        if place in each.accused or not each.accusable:
            continue
        right = scoring.note_accusation(game, each, accuser, place)
        winner, loser = (accuser, sentence.writer) if right else (sentence.writer, accuser)
        reward = _best_reward(game, winner, loser, game.round.row[place].part)
        scoring.give(game, each, reward)
        judged.append((Verdict(accuser, sentence.writer, sentence.words[place], right, ()), reward))
    outdrawn = sorted(each.claims.keys() - {verdict.accuser for verdict, _ in judged})
    step.tell(Settled(tuple(judged), tuple(outdrawn), scoring.pay(game, step, each)))


def _best_reward(game: State, winner: SeatId, loser: SeatId, part: Part) -> Rewarded:
    """Asking would cost the table another long stage."""
    lacking = game.lacking(winner)
    stealable = [held for held in game.kinds(loser) if held in lacking]
    if part in lacking or not stealable:
        return Rewarded(winner, part, None)
    return Rewarded(winner, min(stealable, key=game.parts[loser].count), loser)
