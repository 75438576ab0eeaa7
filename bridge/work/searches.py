"""A round's searches for GIFs, as a table stores them."""

from engine.models import Stored
from engine.seats import SeatId

LETTERS = "WXYZ"  # A to J are the hand


class Offered(Stored):
    media: str
    identity: str
    title: str


class Search(Stored):
    """One seat's latest, in this stage."""

    words: str  # empty: whatever suits the card
    count: int = 0  # of the stage's searches so far
    job: str = ""  # while it is being carried out
    seen: set[str] = set()  # for these words, so that MORE brings others
    offered: list[Offered] = []
    from_giphy: bool = False
    played: str = ""  # a letter

    @property
    def lettered(self) -> dict[str, Offered]:
        return dict(zip(LETTERS, self.offered, strict=False))

    @property
    def held(self) -> bool:
        """It waits for the seat's private chat to be opened."""
        return not self.count


class Searches(Stored):
    by_seat: dict[SeatId, Search] = {}
    taken: dict[str, SeatId] = {}  # each GIF is offered to only one seat in a round
