"""What the host may do."""

from dataclasses import field
from math import ceil

from engine import refusals
from engine.actions.base import HostAction
from engine.actions.seating import seat_bots, unseat
from engine.catalog import GAMES, options_from
from engine.flow import TableStep
from engine.notices import Began, Closed, LastCall, LastRound, Locked, OptionSet
from engine.options import DeckChoice
from engine.table import Table
from engine.timer import LAST_CALL, LONG_WAIT


def _change_options(table: Table, values: dict[str, object]) -> None:
    implied: dict[str, object] = {}
    if "length" in values:
        implied["rounds"] = None
    elif "rounds" in values and values["rounds"] is None and not table.options.slow:
        implied["length"] = "full"
    table.options = options_from(table.options.values | implied | values)
    if len(table.seated) > table.rules.max_players:
        raise refusals.TooManyPlayers(table.rules.max_players)


class Begin(HostAction):
    """The first game, or a rematch, perhaps with other options."""

    first: str = ""
    bot_names: tuple[str, ...] = ()
    values: dict[str, object] = field(default_factory=dict)

    def decks(self, table: Table) -> tuple[DeckChoice, ...]:
        return options_from(table.options.values | self.values).decks

    def allowed_anyway(self, step: TableStep) -> bool:
        return step.table.current is not None  # so that everybody gets the more useful refusal

    def carry_out(self, step: TableStep) -> None:
        table = step.table
        if table.current:
            raise refusals.AlreadyBegun
        _change_options(table, self.values)
        if table.missing:
            raise refusals.TooFewPlayers(table.rules.min_players(table.options), table.missing)
        first = table.find(self.first) if self.first else table.host
        if not table.seat(first).present:
            raise refusals.NotPresent(table.seat(first).name)
        table.clear_game()
        table.set_limit()
        seat_bots(table, self.bot_names)
        table.play = table.rules.set_up(step, first)
        step.tell(Began())
        step.start_round()


class SetOptions(HostAction):
    values: dict[str, object]

    def carry_out(self, step: TableStep) -> None:
        table = step.table
        for option in self.values:
            fixed = any(rules.options_type.is_fixed(option) for rules in GAMES.values())
            if fixed and table.current:
                raise refusals.FixedOption(option)
            step.tell(OptionSet(option))
        if table.winners is not None:
            table.played_with = table.played_with or table.planned
        was, waited = table.options.game, step.wait
        _change_options(table, self.values)
        if table.current and self.values.keys() & {"rounds", "length"}:
            table.set_limit()
        if ("wait" in self.values or step.wait != waited) and table.current and table.timer.usual:
            table.timer.limit = step.wait
            if table.timer.deadline is not None:
                table.timer.start(step.now)
        if table.options.game != was:
            table.clear_game()


class Skip(HostAction):
    def allowed_anyway(self, step: TableStep) -> bool:
        return self.by == step.play.in_charge

    def carry_out(self, step: TableStep) -> None:
        table = step.table
        if table.paused:
            raise refusals.TablePaused
        seconds = ceil(max(LONG_WAIT if table.options.slow else LAST_CALL, step.time_owed()))
        if not table.timer.shorten(step.now, seconds):
            raise refusals.LittleTimeLeft(ceil(table.timer.remaining(step.now)))
        step.tell(LastCall(seconds, tuple(table.awaited)))


class Finish(HostAction):
    def carry_out(self, step: TableStep) -> None:
        if step.table.current is None:
            raise step.no_game()
        if step.table.paused:
            step.finish([])
        elif step.table.final:
            raise refusals.AlreadyLastRound
        else:
            step.table.last_round = True
            step.tell(LastRound())


class Pause(HostAction):
    def carry_out(self, step: TableStep) -> None:
        if step.table.running is None:
            raise refusals.NotRunning
        step.pause("host")


class Resume(HostAction):
    def carry_out(self, step: TableStep) -> None:
        if step.table.paused is None:
            raise refusals.NotPaused
        if step.table.paused == "few" and step.table.missing:
            raise refusals.StillTooFew(step.table.missing)
        step.resume()


class Kick(HostAction):
    name: str

    def carry_out(self, step: TableStep) -> None:
        seat = step.table.find(self.name)
        unseat(step, seat, kicked=seat != self.by)


class Lock(HostAction):
    locked: bool

    def carry_out(self, step: TableStep) -> None:
        step.table.locked = self.locked
        for seat in step.table.seats:
            if seat.presence == "kicked" and not self.locked:
                seat.presence = "left"
        step.tell(Locked(self.locked))


class Close(HostAction):
    replaced: bool = False  # by a new table

    def carry_out(self, step: TableStep) -> None:
        step.table.closed, step.table.erased = True, not self.replaced
        step.tell(Closed(expired=False))
