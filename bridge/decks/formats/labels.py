"""The words with which people label cards: in headers, headings, file names and sheet names."""

import re

from bridge.decks.cards import Kind

_ANSWER = r"white|answers?|responses?"
_PROMPT = r"black|prompts?|calls?|questions?"
_EITHER = (
    r"(?:(?:card|caption) ?)?text|(?:caption )?cards?|captions?|content|phrases?"
    r"|text[eo]|karten?|cart[ae]s?"
)
_LABEL = re.compile(
    rf"(?:(?:(?P<answer>{_ANSWER})|(?P<prompt>{_PROMPT}))(?: ?cards?)?(?: text)?|{_EITHER})"
)
_LONG_LABEL = re.compile(r"(?:white|black|prompt|response|answer) cards\b", re.I)
_OTHER_COLUMN = re.compile(
    r"(?:card )?(?:id|no|nr|n|num|number|index|type|kind|colou?r)|pick|draw|special|set|pack"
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


def kind_of_label(text: str) -> Kind | None:
    label = _LABEL.match(words(text))
    if label and label["answer"]:
        return Kind.ANSWER
    return Kind.PROMPT if label and label["prompt"] else None


def kind_of_name(name: str) -> Kind | None:
    """The kind that a file or sheet is named for: "party-black (1)", but not "Black Friday"."""
    name = re.sub(r" ?(?:cards?|copy|\d+)\b", "", words(name)).strip()
    if re.search(rf"\b(?:{_ANSWER}|{_PROMPT}) (?:and |n )?(?:{_ANSWER}|{_PROMPT})$", name):
        return None
    last = re.search(r"(?:^calls|\b(?:white|black|answers|responses|prompts|questions))$", name)
    return kind_of_label(last[0]) if last else None
