"""Recognising tapbacks and emoji reactions, which phones send as ordinary texts."""

import re

from bridge.channel.quotes import opening_of

_EMOJI = r"(?:[^\s\x00-\u1fff]|[#*0-9©®]\ufe0f){1,16}"
_REMOVED = "a heart|a like|a dislike|a laugh|an exclamation|a question mark|a sticker"
_OPENINGS = (
    "Loved|Liked|Disliked|Laughed at|Emphasi[sz]ed|Questioned",
    f"Reacted (?:{_EMOJI}|with a sticker) to",
    f"Removed (?:{_REMOVED}|{_EMOJI}) from",
    f"{_EMOJI} to",
    "Le encanta|(?:Le|No le) [gG]usta",
    "Aimé|N['’]aime pas|A ri [aà]|Gras|Interrogation|A supprimé un .{1,30} depuis",
    f"A réagi avec {_EMOJI} à|A retiré {_EMOJI} de",
)
_QUOTED = '[“"«„].*[”"»“]'
_FILE = "an image|a photo|a video|a movie|an attachment"
_TAPBACK = re.compile(f"(?:{'|'.join(_OPENINGS)}) (?:{_QUOTED}|{_FILE})", re.DOTALL)

# Google Messages marks its reactions with invisible characters, in every language.
_MARKED = re.compile("([\u200b\u200c])" + _EMOJI + "\\1.*\u200a", re.DOTALL)

# A few words before or after a quotation. With a digit, or a lone letter, they may be a move.
_MARKS = '“”„"«»「」『』'
_FRAMED = re.compile(
    rf"(?![A-Za-z]\W*[{_MARKS}])([^{_MARKS}0-9]{{0,60}})"
    rf"[{_MARKS}](.+)[{_MARKS}](?!\W*[A-Za-z]\W*$)([^{_MARKS}0-9]{{0,60}})",
    re.DOTALL,
)


def quoted_opening(body: str) -> int | None:
    """Phones word a reaction in their own language, but all of them quote what it is about."""
    found = _FRAMED.fullmatch(body.strip())
    return opening_of(found[2]) if found and (found[1] or found[3]) else None


def is_reaction(body: str) -> bool:
    """Takes the body untrimmed: trimming removes some of the invisible marks."""
    return bool(_MARKED.search(body) or _TAPBACK.fullmatch(" ".join(body.split())))
