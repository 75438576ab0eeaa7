"""A stage as one seat's page shows it: a headline, and blocks that the page knows how to draw."""

from collections.abc import Sequence

from engine.models import Value
from engine.state import Deed, Shown


class Choice(Value):
    label: str
    words: str = ""  # what a tap says; with none it is only shown
    shown: Shown | None = None  # a card or an entry, beside its label
    colour: str = ""  # one of `ACCENTS`
    note: str = ""
    chosen: bool = False


class Block(Value):
    @property
    def kind(self) -> str:
        return type(self).__name__


class Note(Block):
    text: str


class Lead(Block):
    """What the stage is about, or what this seat has played."""

    shown: Shown
    label: str
    deeds: Sequence[Deed] = ()
    own: bool = False


class Cards(Block):
    label: str
    choices: Sequence[Choice]


class Words(Block):
    """A sentence, word by word."""

    label: str
    choices: Sequence[Choice]


class Buttons(Block):
    choices: Sequence[Choice]
    main: bool = False  # the first is what most players want


class Picker(Block):
    """Says `command` and the words of several choices, in the order of tapping."""

    label: str
    command: str
    choices: Sequence[Choice]
    button: str
    least: int
    most: int
    repeats: bool = False


class Slot(Value):
    """One word of a sentence that is being written."""

    letter: str
    label: str
    colour: str
    keys: Sequence[str] = ()  # beginnings to point out


class Field(Block):
    """Says `command` and what was typed. With slots, that is checked as it is typed."""

    label: str
    command: str
    button: str
    longest: int
    slots: Sequence[Slot] = ()


class Upload(Block):
    label: str
    still: bool = False
    main: bool = False


class Finder(Block):
    """A search box, and the GIFs that it has found."""

    found: Sequence[Choice] = ()
    busy: bool = False
    credit: str = ""


class Folded(Block):
    """To look up, out of the way."""

    label: str
    lines: Sequence[str]


class Controls(Value):
    headline: str
    blocks: Sequence[Block] = ()
    fixes: Sequence[Choice] = ()  # for the host
