"""One list of cards: the lines of a text file, or a sheet with a single column."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bridge.decks.cards import Entry, Kind, tidy
from bridge.decks.formats import labels
from bridge.decks.refusals import Reason

_BULLET = re.compile(r"^[•◦▪●‣·\uf0b7] ?")
_MARKER = re.compile(r"(?:[-*+–—](?: \[[ xX]\])? |-(?=[A-Z])|\(?\d{1,5}(?:\.?\) ?|\.(?![\d.]) ?))")
# Cards begin like this too ("3 missed calls"), so it is numbering only where it counts up.
_COUNTER = re.compile(r"#?(\d{1,5})(?: ?[-–—:,;|])? ")
_RULE = re.compile(r"[-=*~]{3,}|```\w*")
_DRESSED = re.compile(r"#+ .*|\[.*\]|[=*-]{2,}.*[=*-]{2,}|.*:")
_SURE_TITLE = re.compile(
    r"#+ .*|(?:title|deck|deck name): .*|(?:my|our) (?:\S+ ){0,3}deck"
    r"|(?:\S+ ){0,3}(?:party|caption|custom|game|night|gif) (?:deck|cards|captions)(?: v?[\d.]+)?",
    re.I,
)
_TITLE_WORD = re.compile(r"\b(?:deck|cards|captions|pack|edition|export(?:ed)?)\b", re.I)
_MAX_TITLE_LINES = 3


def read_list(raw_lines: list[str]) -> Iterator[Entry]:
    """The entries of a list. A heading gives the kind of those under it."""
    lines = ["" if _RULE.fullmatch(line) else line for line in map(tidy, raw_lines)]
    first = next((at for at, line in enumerate(lines) if line), 0)
    lines = lines[first:]
    title_end = _title_length(lines)
    yield from (Entry(line, Reason.HEADING) for line in lines[:title_end] if line)

    header, kind = "", None
    section: list[str] = []
    after_gap = False
    for line in lines[title_end:]:
        if not line:
            after_gap = True
            continue
        at_top = not header and not section
        if _is_heading(line, at_top, header, after_gap):
            yield from (Entry(text, kind) for text in strip_markers(section))
            yield Entry(line, Reason.HEADING)
            section = []
            if labels.names_cards(line):
                header = header or line
                kind = labels.kind_of_label(line) or kind
        else:
            section.append(line)
        after_gap = False
    yield from (Entry(text, kind) for text in strip_markers(section))


def strip_markers(lines: list[str]) -> list[str]:
    """Remove numbering and bullets, but only where they are the habit of the whole list."""
    lines = [_BULLET.sub("", line) for line in lines]
    markers = [_MARKER.match(line) for line in lines]
    if sum(map(bool, markers)) * 2 <= len(lines):
        markers = [_COUNTER.match(line) for line in lines]
        if not _counts_up([int(found[1]) for found in markers if found], len(lines)):
            return lines
    return [
        line[found.end() :] if found else line for line, found in zip(lines, markers, strict=True)
    ]


def _counts_up(numbers: list[int], lines: int) -> bool:
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return steps >= max(2, 0.7 * (lines - 1)) and numbers[0] <= 1


def _is_heading(line: str, at_top: bool, header: str, after_gap: bool) -> bool:
    if re.match(r"#+ ", line) and (after_gap or at_top):
        return True
    if labels.is_long_label(line) and re.match(r"\w+ \w+ ?[-–:(]", line) and (at_top or after_gap):
        return True
    if not labels.is_label(line) or _MARKER.match(line) or _BULLET.match(line):
        return False
    if at_top:
        # "White" or "Call" alone is as likely a card as a header.
        return labels.words(line) not in ("white", "black", "call") or line.endswith(":")
    if line == header:
        return True
    # Further down, a label is a heading only if it names a kind and is set off as one.
    in_sections = labels.kind_of_label(header) is not None and labels.words(line).endswith("s")
    set_off = bool(_DRESSED.fullmatch(line)) or (after_gap and labels.is_long_label(line))
    return labels.kind_of_label(line) is not None and (in_sections or set_off)


def _title_length(lines: list[str]) -> int:
    """How many opening lines are a title. In doubt none: a stray card beats a lost one."""
    filled = [line for line in lines if line]
    if len(filled) < 3 or labels.is_label(lines[0]):
        return 0
    top, rest = filled[0], filled[1:]
    gap = lines.index("") if "" in lines else len(lines)
    if gap <= _MAX_TITLE_LINES and len(filled) > gap + 1:
        below = filled[gap:]
        if labels.is_label(below[0]) and labels.kind_of_label(below[0]) is not Kind.PROMPT:
            return gap
        if _SURE_TITLE.fullmatch(top):
            return gap if not top.startswith("#") else 1
        only_gap = all(lines[lines.index(below[0], gap) :][: len(below)])
        if gap == 1 and only_gap and _reads_like_title(top, below):
            return 1
    if labels.is_label(rest[0]) and _reads_like_title(top, rest):
        return 1
    above_a_list = not _MARKER.match(top) and all(map(_MARKER.match, rest))
    return 1 if above_a_list or _SURE_TITLE.fullmatch(top) else 0


def _reads_like_title(line: str, cards: list[str]) -> bool:
    if line.endswith((".", "?", "!")) or "_" in line:
        return False
    if _TITLE_WORD.search(line) or line.endswith(":"):
        return True
    return _in_title_case(line) and sum(map(_in_title_case, cards)) * 4 <= len(cards)


def _in_title_case(line: str) -> bool:
    long_words = re.findall(r"[^\W\d]{4,}", line)
    return len(long_words) > 1 and all(word[0].isupper() for word in long_words)
