"""Apps make commands, mentions and links out of plain text. Only ours may become any.

The catalogue puts `OURS` before each command and link of our own. A channel breaks up whatever
else would be tappable, wherever it came from, and drops the marks as it sends.
"""

import re

OURS = "\u2069"  # invisible, and tidied out of every message and deck that players send
_MARKED = rf"({OURS}(?:/\w+|https?://\S+|\+[0-9 ]+))"

# Each matches the character after which to break.
LINKS = (
    r":(?=//)",
    r"(?<=[^\s.])\.(?=[^\W\d_][^\s!-@\[-`])",  # every top-level domain starts with two letters
    r"(?<=\d)\.(?=\d+\.\d+\.\d)",
)


class Breaker:
    """Breaking a text again changes nothing."""

    def __init__(self, patterns: tuple[str, ...], gap: str) -> None:
        self._pattern, self._gap = re.compile("|".join((_MARKED, *patterns))), gap

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: found[1] or found[0] + self._gap, text)


def unmarked(text: str) -> str:
    return text.replace(OURS, "")
