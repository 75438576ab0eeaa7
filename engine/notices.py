"""What the engine has to say, as data. Who may hear it is decided where it is told, once."""

from typing import ClassVar

from engine.models import Value
from engine.scores import Scores
from engine.seats import SeatId


class Notice(Value):
    ack: ClassVar[bool] = False  # only confirms a move, so a toast or a reaction will do

    @property
    def secret(self) -> bool:
        """Whether it holds something that only its seat may see."""
        return False


class SecretNotice(Notice):
    @property
    def secret(self) -> bool:
        return True


class Told(Value):
    notice: Notice
    to: SeatId | None = None  # None: the table
    prompt: bool = False  # asks for the current stage's move, and is worthless after it


class SeatNotice(Notice):
    """Told to the table, and to this seat even if it is no longer present."""

    seat: SeatId


class Joined(SeatNotice):
    again: bool


class Left(SeatNotice):
    kicked: bool


class WentAway(SeatNotice): ...


class CameBack(SeatNotice): ...


class NewHost(SeatNotice): ...


class Renamed(SeatNotice):
    was: str


class OptionSet(Notice):
    option: str


class Locked(Notice):
    locked: bool


class Began(Notice): ...


class Paused(Notice):
    missing: int  # players short; 0 if the host paused


class Resumed(Notice): ...


class LastCall(Notice):
    seconds: int
    awaited: tuple[SeatId, ...]


class Nudge(Notice):
    seconds: int
    awaited: tuple[SeatId, ...]


class TextsAwaited(Notice):
    """A speed round's time is up, but these seats' moves may still be with a carrier."""

    seconds: int
    awaited: tuple[SeatId, ...]


class ChoicesAwaited(Notice):
    """Time is up, but these seats searched in time and have yet to choose."""

    seconds: int
    awaited: tuple[SeatId, ...]


class Standings(Notice):
    scores: Scores


class LastRound(Notice): ...


class LongGame(Notice):
    """The host is offered a last round."""

    played: int  # rounds


class QuietNow(SeatNotice):
    """A table that cannot wait until morning plays on without them."""


class UploadMissed(Notice): ...


class GameOver(Notice):
    winners: tuple[SeatId, ...]


class Closed(Notice):
    expired: bool
