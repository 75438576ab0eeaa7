"""What Telegram makes tappable in a message that has no markup.

Written from reading `find_entities` in TDLib (td/telegram/MessageEntity.cpp, commit 022d602). It
errs towards finding more: any two letters or more pass for a top-level domain, and a card number
needs no check digit. TDLib leaves phone numbers to the server, so their rule is a guess.
"""

import re
from typing import NamedTuple

_NAME = "[A-Za-z0-9_]"
_TAG = r"\w\u200c\u00b7\u0d80-\u0dff"
# Of general punctuation, only the two joiners and the dashes go on with an address.
_ENDS = r"\s\u2000-\u200b\u200e\u200f\u2016-\u206f"
_LABEL = rf"(?:[A-Za-z0-9_~-]|[^\x00-\xbf{_ENDS}])+"
_TOP = r"(?:xn--\w+|[^\W\d_](?:[^\W\d_]|[\u0900-\u0dff])+)(?![\w-])"
_PATH = rf"(?::\d{{1,5}})?(?:[/?#](?:[^{_ENDS}<>\"«»]*[^{_ENDS}<>\"«».:;,('?!`])?)?"
_KINDS = {
    "email": r"[A-Za-z0-9_.+-]+@(?:[A-Za-z0-9_-]+\.)+[A-Za-z]{2,8}\b",
    "url": rf"(?:(?i:tg|ton|tonsite)://[A-Za-z0-9_-]+"
    rf"|(?i:https?|ftp)://(?:[^{_ENDS}/@]+@)?(?:{_LABEL}\.)+{_LABEL}"
    rf"|(?<!\w)(?:(?:{_LABEL}\.)+{_TOP}|\d{{1,3}}(?:\.\d{{1,3}}){{3}})){_PATH}",
    "mention": rf"(?<!\w)@(?:{_NAME}{{4,32}}|(?i:gif|nft|pic|ufc|vid))(?!\w)",
    "bot_command": rf"(?<![\w/<>])/{_NAME}{{1,64}}(?:@{_NAME}{{3,32}})?(?![\w/<>])",
    "hashtag": rf"(?<![{_TAG}])#(?=[{_TAG}]*[^\W\d_])[{_TAG}]++(?!#)",
    "cashtag": rf"(?<![{_TAG}$])\$(?:1INCH|[A-Z]{{1,8}})(?![{_TAG}$])",
    "bank_card_number": r"(?<![\w.,+-])[0-9](?:[ -]*[0-9]){12,18}(?![\w-])",
    "phone_number": r"(?<!\w)\+?[0-9](?:[ ()-]{0,2}[0-9]){6,14}(?!\w)",
}
_ANY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_DELETED = re.compile("[\r\u2028-\u202e\u030a\u0333\u033f]")


class Entity(NamedTuple):
    kind: str
    text: str
    start: int


def cleaned(text: str) -> str:
    """As Telegram keeps a text, and so as it searches it."""
    return _DELETED.sub("", text).strip()


def find_entities(text: str) -> list[Entity]:
    return [Entity(found.lastgroup or "", found[0], found.start()) for found in _ANY.finditer(text)]
