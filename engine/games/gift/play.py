"""G.I.F.T as the table sees it: each call goes to the stage that it concerns."""

from typing import Self

from engine.games.gift import (
    accusing,
    accusing_all,
    dealing,
    laying,
    legal,
    moves,
    scoring,
    views,
    writing,
)
from engine.games.gift.cards import key_cards, keys_of, letter_decks
from engine.games.gift.notices import Own, Used
from engine.games.gift.options import GiftOptions
from engine.games.gift.state import (
    Accusing,
    AccusingAll,
    Composing,
    Laying,
    Rewarding,
    State,
    Writing,
)
from engine.notices import Notice
from engine.options import Options
from engine.play import Move
from engine.refusals import TooLate
from engine.scores import Scores
from engine.seats import SeatId
from engine.state import TableState
from engine.step import Step

# At a lively table: laying, then the slowest writer, then each sentence with its reward.
SECONDS_TO_LAY, SECONDS_TO_WRITE, SECONDS_A_SENTENCE = 20, 150, 45


class Gift(State):
    options_type = GiftOptions
    max_players = 8

    @classmethod
    def min_players(cls, options: Options) -> int:
        return 2

    @classmethod
    def has_secrets(cls, options: Options) -> bool:
        return True

    @classmethod
    def seconds_a_round(cls, options: Options, players: int) -> float:
        writing = GiftOptions.of(options).speed or SECONDS_TO_WRITE
        return SECONDS_TO_LAY + writing + SECONDS_A_SENTENCE * players

    @classmethod
    def usual_rounds(cls, options: Options, players: int) -> int:
        return 5 if players < 4 else 4

    @classmethod
    def set_up(cls, step: Step, first: SeatId) -> Self:
        sample = step.random.sample
        game = cls(
            game=step.table.options.game,
            god=first,
            letters={part: "".join(sample(d, len(d))) for part, d in letter_decks().items()},
            deck=sample(key_cards(), len(key_cards())),
        )
        for seat in step.table.seated:
            dealing.deal_in(game, step, seat)
        return game

    @property
    def in_charge(self) -> SeatId:
        return self.god

    def open_round(self, step: Step) -> None:
        laying.begin(self, step)

    def legal_moves(self, table: TableState, seat: SeatId) -> list[Move]:
        return legal.moves_for(self, table, seat)

    def move(self, step: Step, seat: SeatId, move: Move) -> None:
        all_open = isinstance(self.stage, AccusingAll)
        match move:
            case moves.AccuseAmong(names):
                accusing_all.accuse(self, step, seat, names)
            case moves.LetGo() if all_open:
                accusing_all.let_go(self, step, seat)
            case moves.Object(name) if all_open:
                accusing_all.raise_objection(self, step, seat, name)
            case moves.Veto(name) if all_open:
                accusing_all.veto(self, step, name)
            case moves.Undo() if all_open and seat not in self.round.drafts:
                accusing_all.undo(self, step, seat)
            case moves.Lay(parts):
                laying.lay(self, step, seat, parts)
            case moves.Speed(seconds):
                laying.set_speed(self, step, seat, seconds)
            case moves.Write(text):
                writing.write(self, step, seat, text)
            case moves.ChooseKeywords(names):
                writing.choose_keywords(self, step, seat, names)
            case moves.Redraw():
                writing.redraw(self, step, seat)
            case moves.Undo():
                writing.undo(self, step, seat)
            case moves.Pass():
                writing.pass_turn(self, step, seat)
            case moves.Accuse(name):
                accusing.accuse(self, step, seat, name)
            case moves.StrayAccusation(name):
                accusing.find_word(self, step.table, seat, name)
                raise TooLate  # the word is open now, but was not when this was read
            case moves.Object():
                accusing.raise_objection(self, step, seat)
            case moves.LetGo():
                accusing.let_go(self, step, seat)
            case moves.Veto():
                accusing.veto(self, step)
            case moves.Take():
                scoring.take(self, step, seat)
            case moves.Steal(part):
                scoring.steal(self, step, seat, part)
            case moves.MendParts(name, part, gained):
                scoring.mend(self, step, name, part, gained=gained)
            case moves.AskHand():
                step.tell(views.hand(self, seat), seat)
            case moves.AskUsed():
                step.tell(Used(tuple(sorted(keys_of(self.discards)))), seat)

    def owing(self, table: TableState) -> list[SeatId]:
        match self.stage:
            case Laying():
                return [self.god]
            case Composing():
                return writing.owing(self, self.stage)
            case Accusing():
                return accusing.owing(table, self.stage)
            case AccusingAll():
                return accusing_all.owing(table, self.stage)
            case Rewarding(winner=winner):
                return [winner]

    def close(self, step: Step) -> None:
        match self.stage:
            case Laying():
                laying.close(self, step, self.stage)
            case Composing():
                writing.close(self, step, self.stage)
            case Accusing():
                accusing.close(self, step, self.stage)
            case AccusingAll():
                accusing_all.close(self, step, self.stage)
            case Rewarding():
                scoring.close(self, step, self.stage)

    def prompt(self, table: TableState, seat: SeatId | None) -> Notice:
        return views.prompt(self, table, seat)

    def own(self, table: TableState, seat: SeatId) -> Own:
        return views.own(self, seat)

    def tally(self, table: TableState) -> Scores:
        return views.tally(self, table)

    def seat(self, step: Step, seat: SeatId) -> None:
        dealing.deal_in(self, step, seat)
        if isinstance(self.stage, Writing) and seat not in self.stage.called:
            self.stage.called.append(seat)
            self.round.writers.append(seat)

    def unseat(self, step: Step, seat: SeatId) -> None:
        stage = self.stage
        self.round.drafts.pop(seat, None)
        if isinstance(stage, Accusing | Rewarding) and stage.reading.writer == seat:
            stage.reading.withdrawn = True
        if isinstance(stage, Accusing):
            stage.claims.pop(seat, None)
            stage.objectors = [other for other in stage.objectors if other != seat]
        if isinstance(stage, AccusingAll):
            accusing_all.unseat(stage, step, seat)

    def forget(self, seat: SeatId) -> None:
        this = self.round
        this.drafts.pop(seat, None)
        this.given = [sentence for sentence in this.given if sentence.writer != seat]
        if this.best and this.best[1].writer == seat:
            this.best = None
        if self.last_accusation and self.last_accusation.writer == seat:
            self.last_accusation = None
        for reading in self.readings:
            if reading.writer == seat:
                reading.sentence.text, reading.sentence.words = "", ()
