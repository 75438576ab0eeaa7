"""The table: seats, options and time. It never looks inside the game that it holds."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, SerializeAsAny

from engine.catalog import rules_of
from engine.models import Stored
from engine.options import Options
from engine.play import Play
from engine.refusals import Refusal
from engine.seats import Seat, SeatId
from engine.timer import Timer

QUIET_LIFE = 7 * 24 * 3600


class Upload(Stored):
    """A file that arrived in time and is still being fetched and decoded."""

    media: str
    seat: SeatId
    at: float
    openly: bool = False  # posted in the room
    sees_room: bool = False


class Shown(Stored):
    """Words or a stored picture, and who brought them."""

    text: str = ""
    media: str | None = None
    by: SeatId | None = None


class Highlight(Stored):
    """A round's best moment, kept for the recap."""

    round: int
    lead: Shown
    answer: Shown


def _load_play(value: Any) -> Any:
    return rules_of(value["game"]).model_validate(value) if isinstance(value, dict) else value


class Table(Stored):
    code: str
    seed: str
    chances: int = 0  # how many steps have used the seed
    options: Options = Options()
    seats: list[Seat] = []
    host: SeatId = 1
    locked: bool = False
    active_at: float = 0

    play: Annotated[SerializeAsAny[Play] | None, BeforeValidator(_load_play)] = None
    round: int = 0
    first_stage: int = 0  # the serial with which this round began
    last_round: bool = False
    paused: Literal["host", "few"] | None = None
    winners: list[SeatId] | None = None
    closed: bool = False
    timer: Timer = Timer()
    uploads: list[Upload] = []
    recap: list[Highlight] = []

    def clone(self) -> Self:
        # Several times faster than a deep copy.
        return self.model_validate_json(self.model_dump_json())

    @property
    def rules(self) -> type[Play]:
        return rules_of(self.options.game)

    @property
    def current(self) -> Play | None:
        """The game, if one has begun and not ended."""
        return self.play if self.winners is None and not self.closed else None

    @property
    def running(self) -> Play | None:
        return None if self.paused else self.current

    @property
    def present(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.present]

    @property
    def seated(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.seated]

    @property
    def awaited(self) -> list[SeatId]:
        owing = self.current.owing(self) if self.current else []
        return [seat for seat in self.present if seat in owing]

    @property
    def missing(self) -> int:
        return max(0, self.rules.min_players(self.options) - len(self.present))

    @property
    def mixed(self) -> bool:
        """Whether some players' messages travel slower than others'."""
        return len({seat.slow for seat in self.seats if seat.present}) > 1

    def seat(self, seat: SeatId) -> Seat:
        # Seats are numbered from 1 and never removed.
        return self.seats[seat - 1]

    def after(self, seat: SeatId) -> SeatId:
        """The next present seat in order, or the same one if there is no other."""
        present = self.present
        return next((other for other in present if other > seat), present[0] if present else seat)

    def find(self, name: str, bots: Sequence[SeatId] = ()) -> SeatId:
        """The player with this name, or the only one whose name starts so."""
        wanted = name.removeprefix("@").casefold()
        names = {seat: self.seat(seat).name.casefold() for seat in (*self.seated, *bots)}
        found = [seat for seat, known in names.items() if known == wanted] or [
            seat for seat, known in names.items() if known.startswith(wanted)
        ]
        if len(found) != 1:
            listed = ", ".join(self.seat(seat).name for seat in found or names)
            raise Refusal(f"Which player? Name one of: {listed}.")
        return found[0]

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
