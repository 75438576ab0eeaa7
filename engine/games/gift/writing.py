"""Writing a sentence, which a player may do until their turn to be read has gone."""

from engine.games.gift import dealing, referee, refusals, turns, views
from engine.games.gift.cards import fitting_keys
from engine.games.gift.notices import KeywordChosenForYou, NotReady, Passed, Redrawn, TakenBack
from engine.games.gift.state import Composing, Laying, Sentence, State
from engine.refusals import PausedAndNotAwaited
from engine.seats import SeatId
from engine.step import Step


def write(game: State, step: Step, seat: SeatId, text: str) -> None:
    _require_writer(game, step, seat)
    sentence = referee.check(text, seat, game.round.row, game.hands[seat])
    # Only against those read out: to compare with the drafts would give them away.
    if referee.repeats(sentence, game.round.given):
        raise refusals.Repeated
    game.round.drafts[seat] = sentence
    step.tell(views.draft(sentence), seat)


def choose_keywords(game: State, step: Step, seat: SeatId, names: tuple[str, ...]) -> None:
    sentence = _require_draft(game, step, seat)
    sentence.keywords = referee.choose(sentence, names)
    step.tell(views.draft(sentence), seat)


def undo(game: State, step: Step, seat: SeatId) -> None:
    _require_draft(game, step, seat)
    del game.round.drafts[seat]
    step.tell(TakenBack(), seat)


def redraw(game: State, step: Step, seat: SeatId) -> None:
    _require_writer(game, step, seat)
    if keys := fitting_keys(game.hands[seat], game.round.row):
        raise refusals.KeysFit(keys)
    dealing.redraw(game, step, seat)
    hand = views.hand(game, seat)
    step.tell(Redrawn(hand.cards, hand.row, hand.fitting), seat)


def pass_turn(game: State, step: Step, seat: SeatId) -> None:
    stage = game.stage
    if not isinstance(stage, Composing) or seat not in stage.called:
        raise refusals.NothingToPass
    if game.round.ready(seat):
        raise refusals.SentenceIsIn
    if seat not in stage.passed:
        stage.passed.append(seat)
    step.tell(Passed(game.round.final), seat)


def owing(game: State, stage: Composing) -> list[SeatId]:
    return [s for s in stage.called if s not in stage.passed and not game.round.ready(s)]


def close(game: State, step: Step, stage: Composing) -> None:
    this = game.round
    for seat in stage.called if this.final else []:
        sentence = this.drafts.get(seat)
        if sentence is None:
            this.writers.remove(seat)
        elif not sentence.keywords and seat in stage.passed:
            this.writers.remove(seat)
            del this.drafts[seat]
        elif not sentence.keywords:
            # The sentence came in time, so an unanswered question does not forfeit it.
            first = min(sentence.candidates)
            sentence.keywords = [first]
            step.tell(KeywordChosenForYou(sentence.text, (sentence.words[first],)), seat)
    late = [seat for seat in step.table.present if seat in stage.called and not this.ready(seat)]
    if late:
        step.tell(NotReady(tuple(late), this.final))
    turns.go_on(game, step)


def _require_writer(game: State, step: Step, seat: SeatId) -> None:
    if step.table.paused:
        raise PausedAndNotAwaited
    if isinstance(game.stage, Laying):
        raise refusals.NoRowYet
    if seat not in game.round.writers:
        raise refusals.TurnGone


def _require_draft(game: State, step: Step, seat: SeatId) -> Sentence:
    _require_writer(game, step, seat)
    if seat not in game.round.drafts:
        raise refusals.NoSentenceYet
    return game.round.drafts[seat]
