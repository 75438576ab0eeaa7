"""A scripted player: what the table wants of it, and when it gets round to that."""

from collections.abc import Callable, Collection
from dataclasses import replace
from io import BytesIO
from random import Random

from PIL import Image

from bridge.announce.presenters import PRESENTERS
from bridge.work.records import StoredTable
from engine.play import Move, PictureMove, TextMove
from engine.seats import SeatId
from engine.store.store import Store
from engine.table import Table
from partyline.sandbox.friends.choosing import pick, place_of, wanted_moves
from partyline.sandbox.friends.lines import Line, Place

RETRY = 8  # seconds after which a move that changed nothing was refused or lost
LAST_MOMENT = 15  # seconds before the deadline, when it stops leaving others time
CAPTIONS = (
    "When the waiter walks past with somebody else's food",
    "Me, pretending to know the words",
    "When the group chat finally agrees on a date",
    "Hearing your own voice message played back",
    "When the recipe says to chill overnight, and guests come at six",
    "The moment the wifi comes back",
)
SEARCHES = ("awkward", "happy dog", "nope", "mind blown", "this is fine", "side eye", "angry cat")


class Friend:
    """`gifs()` gives a GIF's bytes. `pause` is roughly the seconds that a move takes.

    `searching` is the share of its GIFs that it finds by a search instead.
    """

    def __init__(
        self,
        name: str,
        line: Line,
        store: Store,
        gifs: Callable[[], bytes],
        pause: float = 0,
        seed: str | None = None,
        searching: float = 0,
    ) -> None:
        self.name, self.line = name, line
        self._store, self._gifs, self._pause = store, gifs, pause
        self._random, self._searching = Random(seed), searching
        self._prompted: object = None  # the last stage whose prompt it saw
        self._matter: object = None  # what it is thinking about, until `_due`
        self._due = 0.0
        self._chosen: Move | None = None

    def step(self, stored: StoredTable, slower: Collection[SeatId] = ()) -> bool:
        """Sit down, come back or move. Tells whether it acted. `slower` seats are left time."""
        table, seat = stored.table, stored.seated(self.line.address)
        if seat is None or not self.is_ready(stored):
            return self.join(stored)
        if table.seat(seat).presence == "away":
            return self.tell("status", stored)
        return seat in table.awaited and self._move(stored, seat, slower)

    def is_ready(self, stored: StoredTable) -> bool:
        """Seated, and with the private chat open if the game needs it."""
        seat = stored.seated(self.line.address)
        return seat is not None and (stored.contacts[seat].private or not stored.table.has_secrets)

    def may_join(self, stored: StoredTable) -> bool:
        """Whether `join` has anything left to do, and would not be refused."""
        table, seat = stored.table, stored.seat_of(self.line.address)
        if seat and table.seat(seat).seated:
            return not self.is_ready(stored)
        kicked = seat and table.seat(seat).presence == "kicked"
        return not (kicked or table.locked or table.full)

    def join(self, stored: StoredTable) -> bool:
        table, seat = stored.table, stored.seated(self.line.address)
        if not self.may_join(stored) or not self._is_time(("join", table.code, seat), 0.4):
            return False
        if self._place(stored) == "private":
            self.line.join(table.code, self.name)
        elif not (table.has_secrets and self.line.follow_link(table.code)):
            self.line.choose("join", stored, "group")
        return True

    def tell(self, words: str, stored: StoredTable, thought: float = 1) -> bool:
        """One of the table's commands. Call it for as long as that has had no effect."""
        self.line.name_table(stored.table.code)
        if due := self._is_time((words, stored.table.code, stored.table.timer.serial), thought):
            self.line.choose(words, stored, self._place(stored))
        return due

    def _move(self, stored: StoredTable, seat: SeatId, slower: Collection[SeatId]) -> bool:
        table, place = stored.table, place_of(stored, seat)
        stage = (table.code, table.timer.serial)
        self.line.name_table(table.code)
        if self._prompted != stage and not self.line.shows_prompt(self._store, stored, place):
            return False
        self._prompted = stage
        if table.is_uploading(seat) or not (moves := wanted_moves(table, seat)):
            return False
        if (search := stored.searches.by_seat.get(seat)) and search.offered:
            if due := self._is_time((stage, "choose"), 1.5):
                self.line.choose(self._random.choice(list(search.lettered)), stored, "private")
            return due
        if self._chosen is None or self._chosen not in moves:
            self._chosen = pick(table, moves, self._random)
        move = self._chosen
        if self._holds_back(move, table, slower) or not self._is_time((stage, moves), 1.5):
            return False
        self._chosen = None
        self._make(move, stored, seat, place)
        return True

    def _holds_back(self, move: Move, table: Table, slower: Collection[SeatId]) -> bool:
        # An answer, a vote or an OK takes nothing from the others. Anything else may end the stage.
        forestalls = move.bound and not (move.bare or isinstance(move, TextMove | PictureMove))
        if not forestalls or set(slower).isdisjoint(table.awaited):
            return False
        return table.timer.remaining(self._store.now()) > LAST_MOMENT

    def _make(self, move: Move, stored: StoredTable, seat: SeatId, place: Place) -> None:
        searches = self._searching and stored.contacts[seat].private and move == PictureMove()
        if searches and self._random.random() < self._searching:
            self.line.say(f"gif {self._random.choice(SEARCHES)}")
        elif isinstance(move, PictureMove):
            self.line.send(_still(self._gifs()) if move.still else self._gifs(), stored, place)
        else:
            self.line.choose(self._words(move, stored, seat, place), stored, place)

    def _words(self, move: Move, stored: StoredTable, seat: SeatId, place: Place) -> str:
        table, presenter = stored.table, PRESENTERS[stored.table.options.game]
        if isinstance(move, TextMove) and table.running:
            text = presenter.example(table.running.prompt(table, seat), self._random)
            return presenter.words(replace(move, text=text or self._random.choice(CAPTIONS)))
        words, buttons = presenter.words(move), self.line.buttons(stored, place)
        # Buttons may put the same choices differently: by a word, say, instead of its number.
        alike = [each for each in buttons if each.split()[0] == words.split()[0]]
        return self._random.choice(alike) if alike and words not in alike else words

    def _is_time(self, matter: object, thought: float) -> bool:
        """True after a pause for thought, and again now and then while the matter stands."""
        now = self._store.now()
        if matter != self._matter:
            self._matter = matter
            self._due = now + self._pause * thought * self._random.uniform(0.6, 1.4)
        if now < self._due:
            return False
        self._due = now + RETRY
        return True

    def _place(self, stored: StoredTable) -> Place:
        return "group" if stored.room and stored.room == self.line.room else "private"


def _still(gif: bytes) -> bytes:
    file = BytesIO()
    Image.open(BytesIO(gif)).save(file, "PNG")
    return file.getvalue()
