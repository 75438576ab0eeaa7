"""JSON Against Humanity, Many Decks, Cardcast, and plain JSON lists of cards."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

import json5

from bridge.decks import refusals
from bridge.decks.cards import BLANK, Entry, Kind, without_italics
from bridge.decks.formats import labels
from bridge.decks.refusals import Reason

MAX_JSON5_LENGTH = 100_000  # the JSON5 parser is pure Python, and slow
_GAP = r"(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+"
# Stricter than a first bracket, so that a card such as "[screams quietly]" may open a text file.
_OPENING = re.compile(
    rf"""{_GAP}(?:\{{{_GAP}(?:["'}}]|\w+\s*:|\w*\Z)|\[{_GAP}(?:["'{{\[\]]|\Z|[\d,\s]+\]\s*\Z))"""
)
_BREAK_TAG = re.compile(r"</?(?:br|p|div)\s*/?>", re.I)
_STYLE_TAG = re.compile(r"</?(?:i|b|u|s|em|strong|small|sub|sup|span)(?: \w+=[^<>]*)?>", re.I)
_ENTITY = re.compile(r"&(?:\w{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_STARS = re.compile(r"(?<![\w*])(\*{1,2})(\w(?:[^*]*[^*\s])?)\1(?![\w*])")
_BROKEN = Entry("", Reason.NO_TEXT)


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str) -> tuple[str, list[Entry]]:
    """The deck's own name, if it has one, and its entries."""
    try:
        document = _parse(text)
        entries = list(_entries(document, None))
    except RecursionError:
        raise refusals.JsonTooDeep from None
    if all(entry.kind is Reason.NO_TEXT for entry in entries):
        raise refusals.JsonWithoutCards
    return _name(document), entries


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except ValueError as error:
        line = getattr(error, "lineno", 1)
    unclosed = text.count("{") + text.count("[") > text.count("}") + text.count("]")
    if len(text) <= MAX_JSON5_LENGTH:
        try:
            return json5.loads(text, strict=False)
        except ValueError as error:
            # Its message quotes the file, so only the line number is passed on.
            place = re.match(r"<string>:(\d+)", str(error))
            line = int(place[1]) if place else line
    elif not unclosed:
        raise refusals.JsonNotStrict(line, MAX_JSON5_LENGTH // 1000)
    raise refusals.JsonCutShort if unclosed else refusals.JsonMistake(line)


def _name(document: Any) -> str:
    """The name of the deck or of its only pack. A file of many packs has none."""
    match document:
        case {"name": str(name)}:
            return name
        case {"packs": packs}:
            return _name(packs)
        case [only]:
            return _name(only)
        case dict() if len(document) == 1:
            return _name(next(iter(document.values())))
    return ""


def _entries(node: Any, kind: Kind | Reason | None) -> Iterator[Entry]:
    if isinstance(node, list):
        marks = [_field(item, labels.KIND_FIELD) for item in node]
        kinds = labels.read_marks([mark for _, mark in marks], max(marks, default=[""])[0])
        for item, (_, mark) in zip(node, marks, strict=True):
            if isinstance(item, dict) and "text" not in item:
                yield from list(_entries(item, kind or kinds.get(mark))) or [_BROKEN]
            else:
                yield _card(item, kind or kinds.get(mark))
    elif isinstance(node, dict):
        lists = {k: v for k, v in node.items() if isinstance(v, list) and labels.is_label(k)}
        if lists:
            kind = labels.kind_of_mark(_field(node, labels.KIND_FIELD)[1]) or kind
        # Packs that stand beside lists of cards only hold indexes into them.
        for key, value in (lists or node).items():
            own = labels.kind_of_label(key) if labels.is_label(key) else None
            match value:
                case [str(), *_] if key == "responses":  # Many Decks has no markup
                    yield from (Entry(c, own) if isinstance(c, str) else _BROKEN for c in value)
                case str() if labels.is_label(key):
                    yield _card(node | {"text": value}, own or kind)
                case dict() | list() if lists or _holds_objects(value):
                    yield from _entries(value, own or kind)


def _holds_objects(value: Any) -> bool:
    return isinstance(value, dict) or any(isinstance(item, dict) for item in value)


def _field(card: Any, name: re.Pattern[str]) -> tuple[str, str]:
    """The key that is so named, and its value. "type" outranks "colour"."""
    keys = card if isinstance(card, dict) else ()
    found = ((key, str(card[key] or "")) for key in keys if name.fullmatch(labels.words(key)))
    return max(found, key=lambda field: labels.names_kinds(field[0]), default=("", ""))


def _card(card: Any, kind: Kind | Reason | None) -> Entry:
    match card:
        case str(text):
            return Entry(_plain(text), kind)
        case {"text": str(text)}:
            _, pick = _field(card, labels.PICK_FIELD)
            if re.fullmatch(r"\d{1,3}(?:\.0)?", pick) and kind is not Kind.ANSWER:
                return Entry(_plain(text), Kind.PROMPT, int(float(pick)))
            return Entry(_plain(text), kind)
        case {"text": list(parts)} if all(isinstance(part, str) for part in parts):
            # Cardcast: the text between the blanks. A plain question ends in one.
            text = re.sub(rf"(?<=\?)\s*{BLANK}[.\s]*$", "", BLANK.join(parts))
            return Entry(text, Kind.PROMPT, len(parts) - 1) if parts[1:] else Entry(text, kind)
        case list(lines) if kind is Kind.PROMPT:
            return _call(lines)
    return _BROKEN


def _plain(text: str) -> str:
    """The text without the HTML of old files or the Markdown of new ones."""
    text = _STYLE_TAG.sub("", _BREAK_TAG.sub(" ", text))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return without_italics(_STARS.sub(r"\2", text))


def _call(lines: list[Any]) -> Entry:
    """A Many Decks prompt: lines of text and slots. Slots with one index share an answer."""
    slots: list[str] = []
    written = []
    for line in lines:
        parts = []
        for part in line if isinstance(line, list) else [line]:
            match part:
                case str(text) | {"text": str(text)}:
                    parts.append(text)
                case dict() if "text" not in part:
                    slots.append(str(part.get("index", len(slots))))
                    parts.append(BLANK)
                case _:
                    return _BROKEN
        written.append("".join(parts).strip())
    if len(written) > 1 and written[-1] == BLANK:  # a plain question
        written.pop()
    return Entry(" ".join(written), Kind.PROMPT, len(set(slots)) or None)
