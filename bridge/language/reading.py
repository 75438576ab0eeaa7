"""Reading text, numbers and times as people type them."""

import re
import unicodedata

_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_NUMBER = re.compile(r"(?:number|no\.?|entry)? ?[#(]? ?(\d{1,4}|[a-z]+)\)?")
_TIME = re.compile(
    r"([0-9]{1,6}(?:\.[0-9]+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)?"
)
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_JOINERS = "\u200c\u200d"  # emoji and several scripts need these


def tidy(text: str) -> str:
    """On one line, without stray spaces or invisible characters."""
    kept = (
        character
        for character in text
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def read_number(text: str) -> int | None:
    """From lower-case text such as "2", "#2", "two" or a keycap emoji."""
    plain = text.replace("\ufe0f", "").replace("\u20e3", "").replace("🔟", "10")
    found = _NUMBER.fullmatch(plain)
    if found and found[1].isdecimal():
        return int(found[1])
    return _NUMBER_WORDS.index(found[1]) if found and found[1] in _NUMBER_WORDS else None


def read_seconds(text: str) -> int | None:
    """From "90", "5m" or "12 hours"."""
    found = _TIME.fullmatch(text.casefold())
    return round(float(found[1]) * _UNITS[(found[2] or "s")[0]]) if found else None
