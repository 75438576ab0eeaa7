"""Whose sentence is read next, and the end of the round."""

from collections.abc import Sequence

from engine.games.gift import referee, views
from engine.games.gift.cards import PARTS, letters_of
from engine.games.gift.notices import SentBack
from engine.games.gift.state import (
    Accusing,
    AccusingAll,
    LastCall,
    OpenSentence,
    Reading,
    Rewriting,
    Sentence,
    State,
)
from engine.notices import Standings
from engine.scores import leaders
from engine.seats import SeatId
from engine.state import Deed, Highlight, Shown
from engine.step import Step

LAST_CALL = 90
SHORTEST_ACCUSING = 45
SENTENCES_IN_A_WAIT = 10


def go_on(game: State, step: Step) -> None:
    this, slow = game.round, step.table.options.slow
    ready = sorted(filter(this.ready, this.writers), key=lambda seat: (seat < this.turn, seat))
    if ready and slow:
        _read_out_all(game, step, ready)
    elif ready:
        this.turn = ready[0]
        _read_out(game, step, this.turn)
    elif not this.final and set(this.writers) & set(step.table.present):
        this.final = True
        game.stage = LastCall(called=this.writers)
        step.open_stage(None if slow else LAST_CALL)
    else:
        _end_round(game, step)


def open_accusations(game: State, step: Step, reading: Reading) -> None:
    game.stage = Accusing(reading=reading)
    # Silence is a fair answer here, and not worth a reminder.
    step.open_stage(max(SHORTEST_ACCUSING, step.wait / SENTENCES_IN_A_WAIT), nudge=False)


def send_back(
    game: State, step: Step, *, repeats: Sequence[SeatId] = (), objected: Sequence[SeatId] = ()
) -> None:
    game.stage = Rewriting(called=[*repeats, *objected])
    for writer in game.stage.called:
        game.round.writers.append(writer)
        step.tell(SentBack(writer, "repeat" if writer in repeats else "objection"))
    step.open_stage()


def remember(game: State, step: Step, sentence: Sentence, deeds: list[Deed]) -> None:
    row = Shown(text=" ".join(letters_of(game.round.row)))
    answer = Shown(text=sentence.text, by=sentence.writer)
    step.remember(Highlight(round=step.table.round, lead=row, answer=answer, deeds=deeds))


def _read_out(game: State, step: Step, writer: SeatId) -> None:
    if sentence := _take_draft(game, writer):
        open_accusations(game, step, Reading(sentence=sentence))
    else:
        send_back(game, step, repeats=[writer])


def _read_out_all(game: State, step: Step, writers: list[SeatId]) -> None:
    game.stage = stage = AccusingAll()
    for writer in writers:
        if sentence := _take_draft(game, writer):
            stage.sentences.append(OpenSentence(sentence=sentence))
        else:
            stage.repeats.append(writer)
    step.open_stage()


def _take_draft(game: State, writer: SeatId) -> Sentence | None:
    """None if it repeats an earlier sentence."""
    this = game.round
    sentence = this.drafts.pop(writer)
    this.writers.remove(writer)
    if referee.repeats(sentence, this.given):
        return None
    this.given.append(sentence)
    return sentence


def _end_round(game: State, step: Step) -> None:
    if game.round.best:
        remember(game, step, game.round.best[1], [])
    scores = views.tally(game, step.table)
    step.tell(Standings(scores))
    step.end_round(leaders(scores, least=len(PARTS)))
