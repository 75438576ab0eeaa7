"""Keeping text plain, against the rules of `find_entities` in TDLib's MessageEntity.cpp."""

import re

from bridge.channel.tappable import LINKS, Breaker

WORD_JOINER = "\u2060"  # shows as nothing, and ends a command, a tag and a domain alike
# Telegram deletes these before it looks, which would join up what we saw apart.
_DELETED = re.compile("[\r\u2028-\u202e\u030a\u0333\u033f]")
_OTHERS = (
    r"(?<![A-Za-z0-9])/(?=\w)",
    r"[@#](?=[^\s\u2060])",
    r"\$(?=[A-Z]|1INCH)",
    r"\d(?=(?:[ ().-]*\d){6})",  # phone and card numbers
)
_break = Breaker((*LINKS, *_OTHERS), WORD_JOINER)


def plain(text: str) -> str:
    return _break(_DELETED.sub("", text))
