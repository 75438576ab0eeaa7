"""Tables of scripted friends, half on Telegram and half on phones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle
from typing import Protocol

from redis import RedisError

from bridge.work.records import Person, StoredTable
from engine.catalog import options_from
from engine.store.store import Store
from partyline.sandbox.friends.friend import RETRY, Friend
from partyline.sandbox.friends.lines import Line, PhoneLine, TelegramLine
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn
from tests.support.clips import clip

NAMES = ("Ana", "Ben", "Cleo", "Dana", "Eli", "Femi", "Gus", "Hana", "Ivo")
CLIPS = 9


class Site(Protocol):
    telegram: TelegramStandIn
    twilio: TwilioStandIn
    store: Store


def phone_numbers() -> Iterator[str]:
    return (f"+1202{300 + n // 10_000}{n % 10_000:04}" for n in count())


def short(game: str, points: int) -> str:
    """What follows NEW, for a game that ends at so many points if it can be told to."""
    return f"{game} points {points}" if "points" in options_from({"game": game}).kinds() else game


def table_of(store: Store, address: str) -> StoredTable | None:
    """The last that this person sat down at."""
    person = store.get(Person, address)
    return store.get(StoredTable, person.tables[-1]) if person and person.tables else None


@dataclass
class Circle:
    """Friends at one table. The first opens it, and begins once all are seated."""

    store: Store
    friends: list[Friend]
    opens: str
    rematch: bool = False
    games_finished: int = 0
    stored: StoredTable | None = None  # as of the last step
    _asked_at: float = 0

    @property
    def host(self) -> Friend:
        address = self.stored.contacts[self.stored.table.host].address
        return next(friend for friend in self.friends if friend.line.address == address)

    def step(self, only: Sequence[Friend] | None = None) -> bool:
        """Tells whether anybody acted. With Redis away they play on from what they last saw."""
        before = self.stored
        with suppress(RedisError):
            self.stored = table_of(self.store, self.friends[0].line.address)
            if self.stored is None:
                return self._open()
        if (stored := self.stored) is None:
            return False
        table = stored.table
        if table.result and not (before and before.table.result):
            self.games_finished += 1
        if table.play is None and all(friend.is_ready(stored) for friend in self.friends):
            return self.host.tell("go", stored)
        if table.result:
            return self.rematch and self.host.tell("again", stored, 3)
        if table.paused and not table.missing:
            return self.host.tell("resume", stored)
        acted = False
        for friend in self.friends if only is None else only:
            with suppress(RedisError):  # a phone cannot tell meanwhile whether a text is its prompt
                acted |= friend.step(stored)
        return acted

    def _open(self) -> bool:
        # A first NEW that is only slow must not be followed by a second.
        if self.store.now() < self._asked_at + 10 * RETRY:
            return False
        self._asked_at, line = self.store.now(), self.friends[0].line
        line.say(f"new {self.opens}", "group" if line.room else "private")
        return True


def seat_friends(
    site: Site,
    numbers: Iterator[str],
    opens: str,
    *,
    seed: object,
    players: int = 4,
    in_group: bool = True,
    pause: float = 0,
    rematch: bool = False,
    others: Sequence[Line] = (),
    searching: float = 0,
) -> Circle:
    """The first is the host, on Telegram. `others` sit down besides the `players`."""
    seeds, telegram = cycle(range(CLIPS)), site.telegram
    users = [telegram.add_user(name) for name in NAMES[: (players + 1) // 2]]
    group = telegram.add_group("Friends", *users) if in_group else None
    lines = [(TelegramLine(telegram, user, group), "mp4") for user in users]
    lines += [(PhoneLine(site.twilio, next(numbers)), "gif") for _ in range(players // 2)]
    lines += [(line, "gif") for line in others]

    def gifs(form: str) -> bytes:
        return clip(next(seeds), form)

    friends = [
        Friend(name, line, site.store, partial(gifs, form), pause, f"{seed}{name}", searching)
        for name, (line, form) in zip(NAMES, lines, strict=False)
    ]
    return Circle(site.store, friends, opens, rematch)
