"""A place at the table."""

from typing import Annotated, Literal

from engine.models import Stored
from engine.refusals import BadName

SeatId = Annotated[int, "seat"]  # marked, so that wording can put the name in its place
Presence = Literal["here", "away", "unreachable", "left", "kicked", "filler"]

MAX_NAME = 24


def check_name(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME:
        raise BadName(MAX_NAME)


class Seat(Stored):
    id: SeatId
    name: str  # empty once forgotten
    presence: Presence = "here"
    slow: bool = False  # reached through a carrier, so messages take longer
    heard_at: float = 0
    heard: bool = False  # this round
    missed: bool = False  # let a prompt time out this round
    silent_rounds: int = 0

    @property
    def present(self) -> bool:
        return self.presence == "here"

    @property
    def seated(self) -> bool:
        """A person who still holds the place, whether or not they are at it."""
        return self.presence in ("here", "away", "unreachable")
