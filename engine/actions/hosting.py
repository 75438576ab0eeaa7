"""What the host may do."""

from dataclasses import dataclass
from math import ceil

from engine.actions.base import HostAction
from engine.actions.seating import unseat
from engine.flow import resume
from engine.notices import Began, Closed, LastCall, LastRound, Locked, OptionSet, Paused
from engine.options import FIXED_DURING_A_GAME
from engine.refusals import Refusal
from engine.step import Step
from engine.timer import LAST_CALL


@dataclass(frozen=True, kw_only=True)
class Begin(HostAction):
    """The first game, or a rematch."""

    first: str = ""

    def allowed_anyway(self, step: Step) -> bool:
        return step.table.current is not None  # so that everybody gets the more useful refusal

    def carry_out(self, step: Step) -> None:
        table = step.table
        if table.current:
            raise Refusal("The game is already under way.")
        if table.missing:
            least = table.rules.min_players(table.options)
            raise Refusal(f"This game needs {least} players: {table.missing} more to go.")
        first = table.find(self.first) if self.first else table.host
        if not table.seat(first).present:
            raise Refusal(f"{table.seat(first).name} is not at the table just now.")
        table.rules.check_deck(table.options, len(table.seated), step.deck)
        table.round, table.last_round, table.winners, table.recap = 0, False, None, []
        table.play = table.rules.set_up(step, first)
        step.tell(Began())
        step.start_round(table.play)


@dataclass(frozen=True, kw_only=True)
class SetOptions(HostAction):
    values: dict[str, object]

    def carry_out(self, step: Step) -> None:
        table = step.table
        for option in self.values:
            if table.current and option in FIXED_DURING_A_GAME:
                raise Refusal(f"The {option} option can only be changed between games.")
            step.tell(OptionSet(option))
        was = table.options.game
        table.options = table.options.model_validate(dict(table.options) | self.values)
        if len(table.seated) > table.rules.max_players:
            raise Refusal(f"That game takes at most {table.rules.max_players} players.")
        if "wait" in self.values and table.current and table.timer.usual:
            table.timer.limit = step.wait
            if table.timer.deadline is not None:
                table.timer.start(step.now)
        if table.options.game != was:
            table.play, table.winners, table.recap, table.round = None, None, [], 0


@dataclass(frozen=True, kw_only=True)
class Skip(HostAction):
    def allowed_anyway(self, step: Step) -> bool:
        return self.by == step.play.in_charge

    def carry_out(self, step: Step) -> None:
        table = step.table
        if table.paused:
            raise Refusal("The table is paused.")
        if not table.timer.shorten(step.now, LAST_CALL):
            raise Refusal(f"Only {ceil(table.timer.remaining(step.now))} seconds are left anyway.")
        step.tell(LastCall(LAST_CALL, tuple(table.awaited)))


@dataclass(frozen=True, kw_only=True)
class Finish(HostAction):
    def carry_out(self, step: Step) -> None:
        play = step.play
        if step.table.paused:
            step.finish(play.leaders(step.table))
        elif step.table.last_round:
            raise Refusal("This is already the last round.")
        else:
            step.table.last_round = True
            step.tell(LastRound())


@dataclass(frozen=True, kw_only=True)
class Pause(HostAction):
    def carry_out(self, step: Step) -> None:
        if step.table.running is None:
            raise Refusal("No game is running just now.")
        step.table.paused = "host"
        step.table.timer.stop(step.now)
        step.tell(Paused(missing=0))


@dataclass(frozen=True, kw_only=True)
class Resume(HostAction):
    def carry_out(self, step: Step) -> None:
        if step.table.paused is None:
            raise Refusal("The table is not paused.")
        if step.table.paused == "few" and step.table.missing:
            raise Refusal(f"The game goes on by itself once {step.table.missing} more can play.")
        resume(step)


@dataclass(frozen=True, kw_only=True)
class Kick(HostAction):
    name: str

    def carry_out(self, step: Step) -> None:
        seat = step.table.find(self.name)
        unseat(step, seat, kicked=seat != self.by)


@dataclass(frozen=True, kw_only=True)
class Lock(HostAction):
    locked: bool

    def carry_out(self, step: Step) -> None:
        step.table.locked = self.locked
        for seat in step.table.seats:
            if seat.presence == "kicked" and not self.locked:
                seat.presence = "left"
        step.tell(Locked(self.locked))


@dataclass(frozen=True, kw_only=True)
class Close(HostAction):
    def carry_out(self, step: Step) -> None:
        step.table.closed = True
        step.tell(Closed(expired=False))
