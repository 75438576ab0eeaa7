"""What the engine has to say, as data. Who may hear it is decided where it is told, once."""

from dataclasses import dataclass
from typing import ClassVar

from engine.seats import SeatId


@dataclass(frozen=True)
class Notice:
    ack: ClassVar[bool] = False  # only confirms a move, so a toast or a reaction will do

    @property
    def secret(self) -> bool:
        """Whether it holds something that only its seat may see."""
        return False


@dataclass(frozen=True)
class Told:
    notice: Notice
    to: SeatId | None = None  # None: the table
    prompt: bool = False  # asks for the current stage's move, and is worthless after it


@dataclass(frozen=True)
class SeatNotice(Notice):
    """Told to the table, and to this seat even if it is no longer present."""

    seat: SeatId


@dataclass(frozen=True)
class Joined(SeatNotice):
    again: bool


@dataclass(frozen=True)
class Left(SeatNotice):
    kicked: bool


@dataclass(frozen=True)
class WentAway(SeatNotice): ...


@dataclass(frozen=True)
class CameBack(SeatNotice): ...


@dataclass(frozen=True)
class NewHost(SeatNotice): ...


@dataclass(frozen=True)
class Renamed(SeatNotice):
    was: str


@dataclass(frozen=True)
class OptionSet(Notice):
    option: str


@dataclass(frozen=True)
class Locked(Notice):
    locked: bool


@dataclass(frozen=True)
class Began(Notice): ...


@dataclass(frozen=True)
class Paused(Notice):
    missing: int  # players short; 0 if the host paused


@dataclass(frozen=True)
class Resumed(Notice): ...


@dataclass(frozen=True)
class LastCall(Notice):
    seconds: int
    awaited: tuple[SeatId, ...]


@dataclass(frozen=True)
class Nudge(Notice):
    seconds: int
    awaited: tuple[SeatId, ...]


@dataclass(frozen=True)
class LastRound(Notice): ...


@dataclass(frozen=True)
class UploadMissed(Notice): ...


@dataclass(frozen=True)
class GameOver(Notice):
    winners: tuple[SeatId, ...]


@dataclass(frozen=True)
class Closed(Notice):
    expired: bool
