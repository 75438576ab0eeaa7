"""GIF Boss as the table sees it: each call goes to the stage that it concerns."""

from typing import Self

from engine.games.gifboss import answering, dealing, judging, leading, moves, pace, refusals, views
from engine.games.gifboss.notices import Enlarged, Hand, Own, ScoreMended
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Answering, Judging, Leading, State
from engine.notices import Notice
from engine.options import Options
from engine.play import Move, PictureMove, ReadyPicture
from engine.scores import Scores, ranked
from engine.seats import SeatId
from engine.state import Shown, TableState
from engine.step import Step


class GifBoss(State):
    options_type = BossOptions
    max_players = 20

    @classmethod
    def min_players(cls, options: Options) -> int:
        return 2 if cls.bots_wanted(options) else 3

    @classmethod
    def has_secrets(cls, options: Options) -> bool:
        return options.game != "gif"

    @classmethod
    def bots_wanted(cls, options: Options) -> int:
        return BossOptions.of(options).bots

    @classmethod
    def seconds_a_round(cls, options: Options, players: int) -> float:
        return pace.seconds_a_round(BossOptions.of(options), players)

    @classmethod
    def usual_rounds(cls, options: Options, players: int) -> int:
        return pace.usual_rounds(BossOptions.of(options), players)

    @classmethod
    def set_up(cls, step: Step, first: SeatId) -> Self:
        options = BossOptions.of(step.table.options)
        dealing.check_deck(step, len(step.table.seated))
        return cls(game=options.game, boss=first, bots=step.table.bots[: options.bots])

    @property
    def in_charge(self) -> SeatId:
        return self.boss

    def open_round(self, step: Step) -> None:
        table = step.table
        if table.round > 1:
            self.boss = leading.next_boss(self, table)
        for seat in table.seated if self.deals_hands else []:
            dealing.fill_hand(self, step, seat)
        at_once = BossOptions.of(table.options).cards == "deck" and self.game != "card"
        if not (at_once and leading.draw_for_boss(self, step, Leading())):
            leading.begin(self, step)

    def legal_moves(self, table: TableState, seat: SeatId) -> list[Move]:
        match stage := self.stage:
            case Leading() if seat == self.boss:
                typed = [] if self.game == "card" else [moves.TypeCard()]
                picture = PictureMove(still=self.game == "gif")
                offered = [moves.ChooseCard(letter) for letter, _ in leading.on_offer(stage)]
                draw = [] if offered else [moves.Draw()]
                return [*draw, *offered, *typed, picture, moves.Speed(), moves.Pass()]
            case Answering() if seat != self.boss:
                gif = stage.lead.wants == "gif"
                entries = [PictureMove()] if gif else self._moves_with_hand(table, seat)
                moved = seat in stage.entries or seat in stage.passed
                return [*entries, moves.Undo() if moved else moves.Pass()]
            case Judging() if stage.by == "vote" or seat == self.boss:
                own = stage.number_of(seat) if stage.by == "vote" else None
                votes = [moves.Vote(number) for number in stage.candidates if number != own]
                return [*votes, moves.Pass()] if seat in self.owing(table) else [*votes]
        return []

    def _moves_with_hand(self, table: TableState, seat: SeatId) -> list[Move]:
        cards = [moves.PlayCard(letter) for letter, _ in dealing.hand_of(self, seat)]
        blank = [moves.TypeCard()] if dealing.blanks_left(self, table, seat) else []
        swap = [] if dealing.why_no_swap(self, table, seat) else [moves.Swap()]
        return [*cards, *blank, *swap]

    def move(self, step: Step, seat: SeatId, move: Move) -> None:
        blanks = self.deals_hands and BossOptions.of(step.table.options).blanks
        match move:
            case moves.TypeCard(text) if blanks and not isinstance(self.stage, Leading):
                answering.write_in(self, step, seat, text)
            case moves.TypeCard(text):
                leading.type_card(self, step, seat, text)
            case moves.Draw():
                leading.draw(self, step, seat)
            case moves.ChooseCard(letter):
                leading.choose(self, step, seat, letter)
            case moves.Swap():
                dealing.swap(self, step, seat)
            case moves.Speed(seconds):
                leading.set_speed(self, step, seat, seconds)
            case moves.PlayCard(letter):
                answering.play_card(self, step, seat, letter)
            case moves.Undo():
                answering.undo(self, step, seat)
            case moves.Pass() if isinstance(self.stage, Answering):
                answering.sit_out(self, step, self.stage, seat)
            case moves.Pass() if isinstance(self.stage, Judging):
                judging.abstain(step, self.stage, seat)
            case moves.Pass():
                leading.pass_on(self, step, seat)
            case moves.Vote(number):
                judging.vote(self, step, seat, number)
            case moves.Veto(number):
                judging.veto(self, step, number)
            case moves.Show(number):
                step.tell(Enlarged(views.tile(judging.require_entry(self, number), number)), seat)
            case moves.AskHand():
                if not self.deals_hands:
                    raise refusals.NoHands
                left = dealing.blanks_left(self, step.table, seat)
                step.tell(Hand(dealing.hand_of(self, seat), left), seat)
            case moves.MendScore(name, change):
                whose = step.table.find(name, self.bots)
                self.add_points(whose, change)
                step.tell(ScoreMended(whose, self.scores[whose]))

    def react(self, step: Step, seat: SeatId | None, emoji: str) -> None:
        if isinstance(self.stage, Judging):
            judging.react(self.stage, seat, emoji)

    def audience_choices(self) -> list[int]:
        stage = self.stage
        return stage.candidates if isinstance(stage, Judging) and not stage.tied else []

    def expect_picture(self, table: TableState, seat: SeatId) -> None:
        if isinstance(self.stage, Leading):
            leading.require_boss(self, table, seat)
        else:
            answering.require_entrant(self, seat, "gif")

    def picture(self, step: Step, ready: ReadyPicture) -> None:
        if isinstance(self.stage, Leading):
            leading.picture(self, step, self.stage, ready)
        elif isinstance(self.stage, Answering):
            answering.picture(self, step, self.stage, ready)

    def owing(self, table: TableState) -> list[SeatId]:
        match self.stage:
            case Leading():
                return [self.boss]
            case Answering(lead=lead, entries=entries, passed=passed):
                able = [seat for seat in table.seated if lead.wants == "gif" or self.hands[seat]]
                done = {self.boss, *entries, *passed}
                return [seat for seat in able if seat not in done]
            case Judging():
                return judging.owing(self, self.stage)

    def close(self, step: Step) -> None:
        match self.stage:
            case Leading():
                leading.close(self, step, self.stage)
            case Answering():
                answering.close(self, step, self.stage)
            case Judging():
                judging.close(self, step, self.stage)

    def prompt(self, table: TableState, seat: SeatId | None) -> Notice:
        return views.prompt(self, table, seat)

    def own(self, table: TableState, seat: SeatId) -> Own:
        return views.own(self, table, seat)

    def tally(self, table: TableState) -> Scores:
        points = {seat: self.scores.get(seat, 0) for seat in table.seated + self.bots}
        return ranked(points, self.counters)

    def seat(self, step: Step, seat: SeatId) -> None:
        if self.deals_hands and seat not in self.hands:
            dealing.take_back_a_hand(self, step)
            dealing.check_deck(step, len(self.hands) + 1)
            dealing.fill_hand(self, step, seat)

    def unseat(self, step: Step, seat: SeatId) -> None:
        if isinstance(self.stage, Answering):
            self.stage.entries.pop(seat, None)
        elif isinstance(self.stage, Judging):
            judging.withdraw(self.stage, step, seat)

    def forget(self, seat: SeatId) -> None:
        stage = self.stage
        if not isinstance(stage, Leading) and stage.lead.shown.by == seat:
            stage.lead.shown = Shown()
        for entry in stage.board if isinstance(stage, Judging) else []:
            if entry.seat == seat:
                entry.media, entry.written = None, ""

    def caption(self) -> str:
        return self.stage.lead.shown.text if isinstance(self.stage, Answering) else ""

    def compares_pictures(self, table: TableState) -> bool:
        return isinstance(self.stage, Answering) and BossOptions.of(table.options).samegif

    def rivals(self, table: TableState) -> list[str]:
        if isinstance(self.stage, Answering) and self.compares_pictures(table):
            entries = self.stage.entries.values()
            return [entry.media for entry in entries if entry.media and entry.seat not in self.bots]
        return []

    def media(self) -> set[str]:
        if isinstance(self.stage, Leading):
            return set()
        stage = self.stage
        entries = stage.board if isinstance(stage, Judging) else stage.entries.values()
        return set(filter(None, [stage.lead.shown.media, *(entry.media for entry in entries)]))
