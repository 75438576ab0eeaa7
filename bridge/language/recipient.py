"""Who a message is for, which decides how it is worded."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, field, fields, is_dataclass
from typing import Any
from zlib import crc32

from babel import Locale
from fluent.runtime.types import FluentType

from bridge.channel.capabilities import Capabilities
from bridge.channel.messages import Button, Phrase
from bridge.channel.tappable import OURS, unmarked
from bridge.language.catalogue import Items, Language
from bridge.language.reply import Reply
from engine.models import Value
from engine.refusals import Refusal
from engine.seats import SeatId, shows
from engine.spelling import in_another_script, spellings
from engine.state import Shown
from engine.table import Table

# A notice or a refusal is worded by the message named after its class, from its fields.
Wordable = Phrase | Value | Refusal
VARIANTS = 5  # a prime, so that any stride goes through them all


def message_id(kind: type) -> str:
    """Such as "TooLate", or for a game's own "gift-TurnGone"."""
    _, _, within_games = kind.__module__.partition(".games.")
    game = within_games.partition(".")[0]
    return f"{game}-{kind.__name__}" if game else kind.__name__


class Wording(Value):
    """A language on a channel."""

    language: Language
    can: Capabilities = Capabilities()

    def text(self, what: str | Wordable, about: object = None, /, **arguments: object) -> str:
        """The message may also use the fields of `about`, and $terse, $buttons, $rooms and $page.

        Only `CMD` and arguments whose names end in "link" will be tappable.
        """
        if isinstance(what, Phrase):
            arguments, what = what.arguments | arguments, what.id
        elif not isinstance(what, str):
            what, about = message_id(type(what)), what
        can = self.can
        channel = {"terse": can.terse, "buttons": can.buttons, "rooms": can.rooms, "page": can.page}
        given = channel | self._fields(about) | arguments
        values = {name: self._argument(value) for name, value in given.items()}
        values |= {name: f"{OURS}{v}" for name, v in given.items() if name.endswith("link") and v}
        text = self.language.text(what, values, can.spelling)
        return text if can.autolinks else unmarked(text)

    def button(self, id: str, words: str = "", link: str = "", **arguments: object) -> Button:
        return Button(label=unmarked(self.text(id, **arguments)), words=words, link=link)

    def shown(self, shown: Shown) -> Shown:
        return shown if shown.text or shown.media else Shown(text=self.text("erased"))

    def _fields(self, about: Any) -> dict[str, object]:
        return {f.name: getattr(about, f.name) for f in fields(about)} if about else {}

    def _argument(self, value: object) -> object:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str | int):
            return value
        if isinstance(value, tuple | list):
            return Items(map(self._argument, value))
        if isinstance(value, Phrase) or is_dataclass(value):
            return _Nested(self, value)
        return "none" if value is None else value


class _Nested(FluentType):
    """Worded only if the message uses it."""

    def __init__(self, wording: Wording, what: Any) -> None:
        self._wording, self._what = wording, what

    def format(self, locale: Locale) -> str:
        return self._wording.text(self._what)


class Recipient(Wording):
    """At a table. Wording takes names, options and the time from here, never from the play."""

    _: KW_ONLY
    table: Table
    seat: SeatId | None  # None: a room
    now: float
    private_link: str = ""  # for a room: opens the private chat with the bot
    explained: dict[str, int] = field(default_factory=dict)  # each matter, and in which stage

    def is_new(self, matter: str) -> bool:
        """Whether to explain it: true throughout the first stage in which this is asked."""
        serial = self.table.timer.serial
        return self.explained.setdefault(matter, serial) == serial

    def lesson(self, id: str, **arguments: object) -> list[Reply]:
        """An explanation to go before a prompt, if it is new. It outlasts the stage."""
        return [Reply(self.text(id, **arguments), lasting=True)] if self.is_new(id) else []

    def variant(self, round: int) -> int:
        """Which wording a round's lines take. Round 1 has the plainest, 0."""
        stride = 1 + crc32(self.table.seed.encode()) % (VARIANTS - 1)
        return (round - 1) * stride % VARIANTS

    def name(self, seat: SeatId) -> str:
        name = self.table.seat(seat).name
        plain = Wording(self.language, self.can)  # our own `text` asks for the host's name
        if shows(name):
            return self._in_latin(seat, plain) if self.can.latin_names else name
        return plain.text("unseen-name", number=seat) if name else plain.text("forgotten")

    def _in_latin(self, seat: SeatId, plain: Wording) -> str:
        """Another script is shown before the game, and always to a reader who uses one."""
        name = self.table.seat(seat).name
        if name.isascii() or (self.seat and in_another_script(self.table.seat(self.seat).name)):
            return name
        spelling = spellings(self.table.names)[seat]
        if in_another_script(name) and self.table.play is None:
            return plain.text("name-and-spelling", name=name, spelling=spelling)
        return spelling

    def names(self, seats: Sequence[SeatId]) -> list[str]:
        return [self.name(seat) for seat in seats]

    def _fields(self, about: Any) -> dict[str, object]:
        """Seats become names, and $boss_you says whether $boss is, or includes, the recipient."""
        table = self.table
        given = {
            "code": table.code,
            "round": table.round,
            "limit": table.limit,
            "final": table.final,
            "variant": self.variant(getattr(about, "round", table.round)),
            "seconds_left": table.timer.remaining(self.now),
            "host": self.name(table.host),
            "host_you": table.host == self.seat,
        } | super()._fields(about)
        for each in fields(about) if about else ():
            value = getattr(about, each.name)
            if each.type in (SeatId, SeatId | None) and value:
                given |= {each.name: self.name(value), f"{each.name}_you": value == self.seat}
            elif each.type == tuple[SeatId, ...]:
                given |= {each.name: self.names(value), f"{each.name}_you": self.seat in value}
        return given
