"""Whose sentence is read next, and the end of the round."""

from typing import Literal

from engine.games.gift import referee, views
from engine.games.gift.cards import PARTS, letters_of
from engine.games.gift.notices import SentBack
from engine.games.gift.state import Accusing, LastCall, Reading, Rewriting, Sentence, State
from engine.notices import Standings
from engine.scores import leaders
from engine.seats import SeatId
from engine.state import Deed, Highlight, Shown
from engine.step import Step

LAST_CALL = 90
SHORTEST_ACCUSING = 45
SENTENCES_IN_A_WAIT = 10


def go_on(game: State, step: Step) -> None:
    this = game.round
    if ready := [seat for seat in this.writers if this.ready(seat)]:
        this.turn = min(ready, key=lambda seat: (seat < this.turn, seat))
        _read_out(game, step, this.turn)
    elif not this.final and set(this.writers) & set(step.table.present):
        this.final = True
        game.stage = LastCall(called=this.writers)
        step.open_stage(LAST_CALL)
    else:
        _end_round(game, step)


def open_accusations(game: State, step: Step, reading: Reading) -> None:
    game.stage = Accusing(reading=reading)
    # Silence is a fair answer here, and not worth a reminder.
    step.open_stage(max(SHORTEST_ACCUSING, step.wait / SENTENCES_IN_A_WAIT), nudge=False)


def send_back(game: State, step: Step, writer: SeatId, why: Literal["repeat", "objection"]) -> None:
    game.round.writers.append(writer)
    game.stage = Rewriting(called=[writer])
    step.tell(SentBack(writer, why))
    step.open_stage()


def remember(game: State, step: Step, sentence: Sentence, deeds: list[Deed]) -> None:
    row = Shown(text=" ".join(letters_of(game.round.row)))
    answer = Shown(text=sentence.text, by=sentence.writer)
    step.remember(Highlight(round=step.table.round, lead=row, answer=answer, deeds=deeds))


def _read_out(game: State, step: Step, writer: SeatId) -> None:
    this = game.round
    sentence = this.drafts.pop(writer)
    this.writers.remove(writer)
    if referee.repeats(sentence, this.given):
        send_back(game, step, writer, "repeat")
    else:
        this.given.append(sentence)
        open_accusations(game, step, Reading(sentence=sentence))


def _end_round(game: State, step: Step) -> None:
    table, this = step.table, game.round
    if this.best:
        remember(game, step, this.best[1], [])
    scores = views.tally(game, table)
    step.tell(Standings(scores))
    step.end_round(leaders(scores, least=len(PARTS)))
