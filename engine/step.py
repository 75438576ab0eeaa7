"""One action's view of the table, and the few things that rules may do to it."""

from functools import cached_property
from random import Random

from engine.deck import Deck
from engine.notices import GameOver, Notice, Told, UploadMissed, WentAway
from engine.options import DEFAULT_WAIT
from engine.play import Play
from engine.refusals import NotNow
from engine.seats import SeatId
from engine.table import Highlight, Table
from engine.timer import Timer

SILENT_ROUNDS_TO_AWAY = 2
RECAP_ROUNDS = 60


class Step:
    def __init__(self, table: Table, now: float, deck: Deck) -> None:
        self.table = table
        self.now = now
        self.deck = deck
        self.told: list[Told] = []
        self.prompting = False  # everybody needs the current stage's prompt
        self.only_awaited = False  # or, of the seats, only those who have yet to move
        self.catching_up: set[SeatId] = set()  # only these do

    @cached_property
    def random(self) -> Random:
        self.table.chances += 1
        return Random(f"{self.table.seed}:{self.table.chances}")

    @property
    def play(self) -> Play:
        if self.table.current is None:
            over = self.table.winners is not None
            raise NotNow("The game is over." if over else "The game has not begun yet.")
        return self.table.current

    @property
    def wait(self) -> int:
        return self.table.options.wait or DEFAULT_WAIT

    def tell(self, notice: Notice, to: SeatId | None = None, *, prompt: bool = False) -> None:
        if to is None and notice.secret:
            raise ValueError(f"{type(notice).__name__} is secret and needs a seat")
        self.told.append(Told(notice, to, prompt))

    def open_stage(
        self, seconds: float | None = None, *, speed: bool = False, nudge: bool = True
    ) -> None:
        """Begin a stage with the table's usual limit, or `seconds`. Its prompts follow."""
        self._drop_uploads()
        self.table.timer = Timer(
            serial=self.table.timer.serial + 1,
            opened_at=self.now,
            queued_at=self.now,
            limit=seconds or self.wait,
            usual=seconds is None,
            speed=speed,
            nudges=nudge and not speed,
        )
        self.prompting, self.only_awaited = True, False

    def close_in(self, seconds: float) -> None:
        """Move the deadline, counting from now even if prompts are still going out."""
        timer = self.table.timer
        timer.limit = seconds
        timer.start(self.now)

    def remember(self, highlight: Highlight) -> None:
        self.table.recap = [*self.table.recap, highlight][-RECAP_ROUNDS:]

    def end_round(self, winners: list[SeatId]) -> None:
        """End the game if it has `winners` or was cut short; else open the next round."""
        play = self.play
        if winners or self.table.last_round:
            self.finish(winners or play.leaders(self.table))
            return
        self._mark_away()
        self.start_round(play)

    def start_round(self, play: Play) -> None:
        for seat in self.table.seats:
            seat.heard = seat.missed = False
        self.table.round += 1
        self.table.first_stage = self.table.timer.serial + 1
        play.open_round(self)

    def finish(self, winners: list[SeatId]) -> None:
        self.open_stage()  # so that the last stage's buttons and prompts go stale
        self.table.winners = winners
        self.table.paused = None
        self.tell(GameOver(tuple(winners)))

    def _mark_away(self) -> None:
        for seat in self.table.seats:
            if seat.present and seat.missed and not seat.heard:
                seat.silent_rounds += 1
                if seat.silent_rounds >= SILENT_ROUNDS_TO_AWAY:
                    seat.presence = "away"
                    self.tell(WentAway(seat.id))

    def _drop_uploads(self) -> None:
        for seat in sorted({upload.seat for upload in self.table.uploads}):
            self.tell(UploadMissed(), seat)
        self.table.uploads = []
