"""The whole table: its state, and the game that it holds but never looks inside."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, SerializeAsAny

from engine import length
from engine.catalog import GAMES, options_from
from engine.options import Options
from engine.play import Move, PictureMove, Play
from engine.scores import Result, Scores
from engine.seats import SeatId
from engine.state import TableState

QUIET_LIFE = 7 * 24 * 3600


def _load_options(value: Any) -> Any:
    return options_from(value) if isinstance(value, dict) else value


def _load_play(value: Any) -> Any:
    return GAMES[value["game"]].model_validate(value) if isinstance(value, dict) else value


class Table(TableState):
    options: Annotated[SerializeAsAny[Options], BeforeValidator(_load_options)]
    play: Annotated[SerializeAsAny[Play] | None, BeforeValidator(_load_play)] = None
    winners: list[SeatId] | None = None
    result: Result | None = None
    # The finished game's options, once they have been changed for the next.
    played_with: Annotated[SerializeAsAny[Options] | None, BeforeValidator(_load_options)] = None

    def clone(self) -> Self:
        # Several times faster than a deep copy.
        return self.model_validate(self.model_dump())

    @property
    def rules(self) -> type[Play]:
        return GAMES[self.options.game]

    @property
    def current(self) -> Play | None:
        """The game, if one has begun and not ended."""
        return self.play if self.winners is None and not self.closed else None

    @property
    def running(self) -> Play | None:
        return None if self.paused else self.current

    @property
    def awaited(self) -> list[SeatId]:
        return self.current.awaited(self) if self.current else []

    @property
    def missing(self) -> int:
        return max(0, self.rules.min_players(self.options) - len(self.present))

    @property
    def full(self) -> bool:
        return len(self.seated) >= self.rules.max_players

    @property
    def headcount(self) -> int:
        """For estimates: those present, or as many as the game needs."""
        return len(self.present) + self.missing

    @property
    def planned_limit(self) -> int | None:
        """The game's, or that of one begun now if there is none or its options have changed."""
        if self.play and not self.played_with:
            return self.limit
        return length.limit(self.rules, self.options, self.headcount)

    @property
    def planned(self) -> Options:
        """The options, with the rounds that a preset makes."""
        return self.options.model_copy(update={"rounds": self.planned_limit})

    @property
    def likely_rounds(self) -> int:
        usual = self.rules.usual_rounds(self.options, self.headcount)
        return min(usual, self.planned_limit or usual)

    @property
    def audience_choices(self) -> list[int]:
        voting = self.options.audience_may == "vote"
        return self.current.audience_choices() if self.current and voting else []

    @property
    def has_secrets(self) -> bool:
        return self.rules.has_secrets(self.options)

    @property
    def scores(self) -> Scores:
        if self.result:
            return self.result.scores
        return self.play.tally(self) if self.play else ()

    def is_uploading(self, seat: SeatId) -> bool:
        return any(upload.seat == seat for upload in self.uploads)

    def legal_moves(self, seat: SeatId) -> list[Move]:
        return self.running.legal_moves(self, seat) if self.running and seat in self.seated else []

    def wants_gif(self, seat: SeatId | None) -> bool:
        return seat is not None and PictureMove() in self.legal_moves(seat)

    def clear_game(self) -> None:
        self.play = self.winners = self.result = self.played_with = None
        self.round, self.last_round, self.limit, self.recap = 0, False, None, []

    def set_limit(self) -> None:
        self.limit = length.limit(self.rules, self.options, self.headcount)
        if self.limit is not None:
            self.limit = max(self.limit, self.round)

    def media(self) -> set[str]:
        """Every stored picture that the table can still need."""
        shown = (part for highlight in self.recap for part in (highlight.lead, highlight.answer))
        return (
            {upload.media for upload in self.uploads}
            | {part.media for part in shown if part.media}
            | (self.current.media() if self.current else set())
        )

    def alarm(self) -> float:
        """When the table next needs a `Tick`."""
        expiry = self.active_at + QUIET_LIFE
        return min(self.timer.due(), expiry) if self.running else expiry
