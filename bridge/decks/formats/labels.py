"""The one table of words that mark cards, in headers, headings, fields and names."""

import re
from collections.abc import Iterable
from itertools import islice
from unicodedata import normalize

from bridge.decks.cards import MAX_ENTRIES, Entry, Kind, asks
from bridge.decks.refusals import Reason, TooManyCards

_ANSWER = r"white|answers?|responses?"
_PROMPT = r"black|prompts?|calls?|questions?"
_INITIALS = dict.fromkeys("war", Kind.ANSWER) | dict.fromkeys("bpq", Kind.PROMPT)
KIND_FIELD = re.compile(r"(?:card ?)?(?:type|kind|colou?r)")
PICK_FIELD = re.compile(r"pick|special|num ?(?:answers|responses)")
_EITHER = (
    r"(?:(?:card|caption) ?)?text|(?:caption )?cards?|captions?|content|phrases?"
    r"|text[eo]|karten?|cart[ae]s?"
)
_LABEL = re.compile(
    rf"(?:(?:(?P<answer>{_ANSWER})|(?P<prompt>{_PROMPT}))(?: ?cards?)?(?: text)?|{_EITHER})"
)
_LONG_LABEL = re.compile(r"(?:white|black|prompt|response|answer) cards\b", re.I)
_OTHER_COLUMN = re.compile(
    rf"{KIND_FIELD.pattern}|{PICK_FIELD.pattern}"
    r"|(?:card )?(?:id|no|nr|n|num|number|index)|draw|set|pack"
    r"|deck|category|theme|tags?|author|by|notes?|comments?|source|sheet|rating|date"
)


def words(text: str) -> str:
    """The text in lower case, without punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", text[:300]).lower()))


def is_label(text: str) -> bool:
    """Whether the text is nothing but a name for cards, such as "Text" or "White cards:"."""
    return bool(_LABEL.fullmatch(words(text))) and not text.rstrip().endswith(("?", "!", "."))


def is_long_label(text: str) -> bool:
    """Whether it begins like a header. Alone this proves nothing: a card may begin so too."""
    return bool(_LONG_LABEL.match(text.strip()))


def names_cards(text: str) -> bool:
    return is_label(text) or is_long_label(text)


def is_other_column(text: str) -> bool:
    return text.strip() == "#" or bool(_OTHER_COLUMN.fullmatch(words(text)))


def names_kinds(field: str) -> bool:
    """Surely so: "Colour" may be just that."""
    return words(field).endswith(("type", "kind"))


def kind_of_label(text: str) -> Kind | None:
    label = _LABEL.match(words(text))
    if label and label["answer"]:
        return Kind.ANSWER
    return Kind.PROMPT if label and label["prompt"] else None


def kind_of_mark(mark: str) -> Kind | None:
    """What a cell or field beside a card says of it: "Prompt", "black card" or "Q"."""
    if len(mark) > 30:
        return None
    mark = normalize("NFKC", mark).strip(". ")
    return kind_of_label(mark) if is_label(mark) else _INITIALS.get(mark.lower())


def read_marks(marks: list[str], field: str) -> dict[str, Kind | Reason | None]:
    """What each mark in a column means, if it is one of kinds. Where most are, others are slips."""
    kinds = {mark: kind_of_mark(mark) for mark in set(marks) if mark}
    known = [mark for mark in marks if kinds.get(mark)]
    letters = {mark.upper() for mark in known if len(mark) == 1}
    if not known or {"A", "B"} <= letters:  # grades
        return {}
    if not names_kinds(field):  # it may hold notes, colours, or ratings such as "R"
        needed = 0.75 if {Kind.ANSWER, Kind.PROMPT} <= set(kinds.values()) else 1
        if len(known) < max(2, needed * len(marks)) or len(letters) == 1:
            return {}
    odd = Reason.UNKNOWN_KIND if len(known) * 2 > sum(map(bool, marks)) else None
    return {mark: kind if is_label(mark) else kind or odd for mark, kind in kinds.items()}


def under_name(name: str, entries: Iterable[Entry]) -> list[Entry]:
    """Those of no kind take the one that their file or sheet is named for."""
    entries = list(islice(entries, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise TooManyCards
    kind = _kind_of_name(name, [entry.text for entry in entries if not entry.kind])
    return [Entry(e.text, kind, e.pick) if kind and not e.kind else e for e in entries]


def _kind_of_name(name: str, cards: list[str]) -> Kind | None:
    plain = re.sub(r" ?(?:cards?|copy|\d+)\b", "", words(name)).strip()
    if re.search(rf"\b(?:{_ANSWER}|{_PROMPT}) (?:and |n )?(?:{_ANSWER}|{_PROMPT})$", plain):
        return None
    last = re.search(r"^calls$|\b(?:white|black|answers|responses|prompts|questions)$", plain)
    if last:
        return kind_of_label(last[0])
    # Elsewhere in a name the cards must bear it out: "black-camp", but not "black-friday".
    mark = rf"\b(?!black (?!card)\w)(?:{_PROMPT})(?:cards?)?\b"
    named = re.search(mark, name.replace("_", "-"), re.I)
    return Kind.PROMPT if named and sum(map(asks, cards)) * 3 >= len(cards) else None
