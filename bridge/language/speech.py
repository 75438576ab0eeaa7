"""What a game's words are made of: who is listening, and what is said to them."""

import re
from dataclasses import dataclass, field

from pydantic import JsonValue

from bridge.channel.contract import Traits
from bridge.channel.messages import Button
from bridge.media.formats import VideoFormat
from engine.models import Stored
from engine.seats import SeatId
from engine.table import Table


class Art(Stored):
    """A picture to be drawn: `painter(clips, form, **details)`, which returns a `Rendered`.

    The painter is named as "module:function" and runs in the media child. If it raises
    `UnusableMedia`, the text goes alone.
    """

    painter: str
    form: VideoFormat
    clips: list[str] = []  # stored pictures, handed to the painter as bytes
    details: dict[str, JsonValue] = {}


@dataclass(frozen=True)
class Reply:
    """One message. On a slow channel it must make sense whatever arrives before or after it."""

    text: str
    art: Art | None = None
    buttons: list[list[Button]] = field(default_factory=list)
    without_art: str = ""  # added to the text if the picture cannot be sent


@dataclass(frozen=True)
class Recipient:
    """Who a message is for. Wording takes names, options and the time from here, never the play."""

    table: Table
    traits: Traits
    seat: SeatId | None  # None: a room
    now: float
    private_link: str = ""  # for a room: opens the private chat with the bot

    def name(self, seat: SeatId) -> str:
        return self.table.seat(seat).name

    def you(self, seat: SeatId) -> str:
        """A name to begin a sentence with."""
        return "You" if seat == self.seat else self.name(seat)

    def names(self, seats: tuple[SeatId, ...] | list[SeatId]) -> str:
        return listed([self.name(seat) for seat in seats])

    def word(self, command: str) -> str:
        return spelled(command, self.traits)

    @property
    def time_left(self) -> str:
        return duration(self.table.timer.remaining(self.now))


def spelled(command: str, traits: Traits) -> str:
    """A command as it is typed on a channel: "/set points 5" or "SET points 5"."""
    word, space, rest = command.partition(" ")
    return ("/" + word if traits.buttons else word.upper()) + space + rest


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def quoted(text: str) -> str:
    """In quotation marks, unless it has some of its own."""
    return text if any(mark in text for mark in '"“”') else f'"{text}"'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    if seconds <= 120:
        return counted(round(seconds), "second")
    if seconds <= 2 * 3600:
        return counted(round(seconds / 60), "minute")
    return counted(round(seconds / 3600), "hour")


def in_rows(buttons: list[Button], width: int = 5) -> list[list[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


_TRIMMED = re.compile(r"^[\s\"'“”‘’]+|[\s.!?,;:…\"'“”‘’]+$")


@dataclass(frozen=True)
class Input:
    """What a player wrote, also as a first word and the rest."""

    text: str  # on one line, with single spaces
    private: bool = True
    command: bool = False  # began with a slash, or is a button's words
    to_prompt: bool = False  # a reply to the current prompt

    @property
    def bare(self) -> str:
        """In lower case, without quotes and end punctuation."""
        return _TRIMMED.sub("", self.text).casefold()

    @property
    def word(self) -> str:
        return _TRIMMED.sub("", self.text.partition(" ")[0]).casefold()

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]

    @property
    def argument(self) -> str:
        """The rest without quotes and end punctuation."""
        return _TRIMMED.sub("", self.rest)
