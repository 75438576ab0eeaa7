"""From stage to stage and round to round. Moving, leaving and timing out all end up here."""

from typing import Literal

from engine import length
from engine.deck import Deck
from engine.notices import (
    ChoicesAwaited,
    GameOver,
    LongGame,
    NewHost,
    Paused,
    QuietNow,
    Resumed,
    WentAway,
)
from engine.play import Play
from engine.refusals import AlreadyOver, NotBegun, NotNow
from engine.scores import Result, leaders
from engine.seats import SeatId
from engine.step import Audience, Step
from engine.table import Table
from engine.timer import AFTER_QUIET, HURRY, MEDIA_PATIENCE

SILENT_ROUNDS_TO_AWAY = 2


class TableStep(Step):
    """A step as the table's own actions see it."""

    table: Table

    def __init__(self, table: Table, now: float, deck: Deck, audience: Audience) -> None:
        super().__init__(table, now, deck, audience)
        self.catching_up: set[SeatId] = set()  # these need the current stage's prompt
        if table.winners is not None and table.result is None:  # it ended in format 1
            table.result = Result(rounds=table.round, scores=table.scores)

    @property
    def play(self) -> Play:
        if self.table.current is None:
            raise self.no_game()
        return self.table.current

    def no_game(self) -> NotNow:
        return NotBegun() if self.table.winners is None else AlreadyOver()

    def advance(self) -> None:
        """After any action: take the game as far as it can go without another."""
        table = self.table
        self._find_host()
        if table.current and table.paused == "few" and not table.missing:
            self.resume()
        while table.running:
            self._respect_quiet_hours()
            # A round under way is played out by whoever is left; the next one waits for more.
            if table.missing and table.timer.serial == table.first_stage:
                self.pause("few")
            elif table.timer.closing_by is None and table.awaited:
                self._hurry_the_rest()
                self._end_needless_grace()
                break
            elif not self.close_stage():
                break
        self._find_host()

    def close_stage(self) -> bool:
        """Close, unless a file that came in time is on its way, or somebody is choosing one."""
        timer = self.table.timer
        choosers = [seat for seat in self.table.awaited if timer.choosing.get(seat, 0) > self.now]
        if choosers:
            until = max(timer.choosing[seat] for seat in choosers)
            if timer.closing_by is None:
                self.tell(ChoicesAwaited(round(until - self.now), tuple(choosers)))
            timer.closing_by = until + (MEDIA_PATIENCE if self.table.uploads else 0)
            return False
        if self.table.uploads:
            timer.closing_by = timer.closing_by or self.now + MEDIA_PATIENCE
            if self.now < timer.closing_by:
                return False
        self.play.close(self)
        return True

    def to_prompt(self) -> list[SeatId | None]:
        """Who needs the current stage's prompt. None is the table."""
        table = self.table
        if self.prompting:
            return [None, *(table.awaited if self.only_awaited else table.present)]
        return [seat for seat in table.present if seat in self.catching_up]

    def admit(self, seat: SeatId) -> None:
        """Somebody has joined or come back: deal them in, and show them the stage."""
        self.table.seat(seat).presence = "here"
        if self.table.current:
            self.play.seat(self, seat)
        self.catching_up.add(seat)

    def pause(self, reason: Literal["host", "few"]) -> None:
        self.table.paused = reason
        self.table.timer.stop(self.now)
        self.tell(Paused(self.table.missing if reason == "few" else 0))

    def resume(self) -> None:
        self.only_awaited = self.table.paused == "host"
        self.table.paused = None
        self.table.timer.queued_at = self.now
        self.prompting = True
        self.tell(Resumed())

    def start_round(self) -> None:
        for seat in self.table.seats:
            seat.heard = seat.missed = False
        self.table.round += 1
        self.table.first_stage = self.table.timer.serial + 1
        self._offer_last_round()
        self.play.open_round(self)

    def end_round(self, winners: list[SeatId]) -> None:
        if winners or self.table.final:
            self.finish(winners)
        else:
            self._mark_away()
            self.start_round()

    def finish(self, winners: list[SeatId]) -> None:
        """With no `winners`, the leaders win."""
        table = self.table
        self.open_stage()  # so that the last stage's buttons and prompts go stale
        table.result = Result(rounds=table.round, scores=self.play.tally(table))
        table.winners, table.paused = winners or leaders(table.result.scores), None
        self.tell(GameOver(tuple(table.winners)))

    def time_owed(self) -> float:
        """What the stage must still last, for those whose prompt waits out their quiet hours."""
        table = self.table
        waking = (table.seat(seat).quiet_until(table.timer.queued_at) for seat in table.awaited)
        return max((at + AFTER_QUIET - self.now for at in waking if at), default=0)

    def _respect_quiet_hours(self) -> None:
        table = self.table
        if not any(seat.quiet for seat in table.seats) or table.timer.closing_by is not None:
            return
        if table.unhurried:
            table.timer.lengthen(self.now, self.time_owed())
            return
        for seat in map(table.seat, table.awaited):
            if seat.quiet_until(table.timer.queued_at):
                seat.presence = "away"
                self.tell(QuietNow(seat.id))

    def _offer_last_round(self) -> None:
        table, played = self.table, self.table.round - 1
        between = length.rounds_between_offers(table.rules, table.options, table.headcount)
        if played and played % between == 0 and table.limit is None:
            self.tell(LongGame(played))

    def _mark_away(self) -> None:
        for seat in self.table.seats:
            if seat.present and seat.missed and not seat.heard:
                seat.silent_rounds += 1
                if seat.silent_rounds >= SILENT_ROUNDS_TO_AWAY:
                    seat.presence = "away"
                    self.tell(WentAway(seat.id))

    def _hurry_the_rest(self) -> None:
        timer, awaited = self.table.timer, len(self.table.awaited)
        timer.crowd = max(timer.crowd, awaited)
        most_have_moved = awaited * 2 < timer.crowd
        if most_have_moved and self.table.may_hurry:
            timer.hurried = True
            timer.shorten(self.now, HURRY)

    def _end_needless_grace(self) -> None:
        table, timer = self.table, self.table.timer
        if timer.graced and not any(table.seat(seat).slow for seat in table.awaited):
            timer.deadline = min(timer.deadline or self.now, self.now)

    def _find_host(self) -> None:
        table = self.table
        if table.present and not table.seat(table.host).present and not table.closed:
            table.host = table.after(table.host)
            self.tell(NewHost(table.host))
