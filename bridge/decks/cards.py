"""What every deck format is read into, and how the text of one card is tidied."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from bridge.decks.refusals import MAX_CARDS, Reason

MAX_BYTES = 5 * 1024 * 1024
MAX_ENTRIES = 3 * MAX_CARDS  # leaves room for repeats
MAX_ROWS = 10 * MAX_CARDS  # and for blank rows
BLANK = "____"


class Kind(Enum):
    ANSWER = auto()
    PROMPT = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """Something found in a file. Without a kind, it is a prompt if it has a blank."""

    text: str
    kind: Kind | Reason | None = None  # a reason: it is no card
    pick: int | None = None  # how many answers a prompt takes, if the file says


# Joiners stay: emoji and several scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colour code
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ITALICS = re.compile(r"(?<!\w)_([^\W_](?:[^_]*[^\W_])?[.!?]?)_(?!\w)")
_SPELLED_BLANK = re.compile(
    r"\\blank\b(?:\{\})?|\\underline\{\\hspace\{[^{}]*\}\}|\\rule\{[^{}]*\}\{[^{}]*\}|\\_", re.I
)
# One underscore inside a word, as in a user name, is not a blank.
_BLANK = re.compile(r"_{2,}|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")


def tidy(text: str) -> str:
    """The text on one line, composed, with single spaces and nothing invisible."""
    if re.search("Ã|Â|â€|ðŸ", text):
        with suppress(UnicodeError):  # UTF-8 that a spreadsheet once opened as Windows-1252
            text = text.encode("cp1252").decode()
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def mark_blanks(text: str) -> str:
    """The text with each blank, however it was spelled, written as BLANK."""
    return _BLANK.sub(BLANK, without_italics(_SPELLED_BLANK.sub("_", text)))


def without_italics(text: str) -> str:
    return _ITALICS.sub(r"\1", text)


def asks(text: str) -> bool:
    return BLANK in mark_blanks(text) or text.endswith("?")
