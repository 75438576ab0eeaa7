"""Why an action was not taken. A refused action changes nothing.

Each reason is a class, and the catalogue words it under that class's name.
"""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(eq_default=False)
@dataclass(eq=False)
class Refusal(Exception):
    secret: ClassVar[bool] = False  # never said in a room

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a media child."""
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


class NotNow(Refusal):
    """Nothing of the kind is wanted from this player now. In a room it was probably just talk."""


class Secret(Refusal):
    secret = True


class NotHost(Refusal):
    """An admin of the room might be allowed all the same."""

    host: str
    minutes: int  # of the host's silence after which anybody may; 0 while the game runs


class NotSeated(Refusal): ...


class BadName(Refusal):
    longest: int


class WhichPlayer(Refusal):
    names: tuple[str, ...]


class Removed(Refusal): ...


class TableLocked(Refusal): ...


class TableFull(Refusal):
    most: int


class TooManyPlayers(Refusal):
    most: int


class TooFewPlayers(Refusal):
    least: int
    missing: int


class NotPresent(Refusal):
    name: str


class NotBegun(NotNow): ...


class AlreadyBegun(Refusal): ...


class AlreadyOver(NotNow): ...


class FixedOption(Refusal):
    option: str


class TablePaused(Refusal): ...


class PausedAndNotAwaited(TablePaused, NotNow): ...


class NotRunning(Refusal): ...


class NotPaused(Refusal): ...


class StillTooFew(Refusal):
    missing: int


class LittleTimeLeft(Refusal):
    seconds: int


class AlreadyLastRound(Refusal): ...


class TooLate(Refusal): ...


class BadSpeed(Refusal):
    least: int
    most: int


class NoPictureWanted(NotNow): ...


class ReplaceByReply(NotNow): ...
