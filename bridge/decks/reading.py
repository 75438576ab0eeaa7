"""Read a deck from the bytes of a file, whatever its format. Pure: no disk, network or clock."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bridge.decks.cards import (
    BLANK,
    FORMATS,
    MAX_BYTES,
    MAX_CARD_LENGTH,
    MAX_CARDS,
    Entry,
    Kind,
    UnreadableDeck,
    mark_blanks,
    tidy,
    too_many_cards,
)
from bridge.decks.formats import labels
from bridge.decks.formats.decoding import decode
from bridge.decks.formats.delimited import split_rows
from bridge.decks.formats.json_decks import looks_like_json, read_json
from bridge.decks.formats.tables import read_table
from bridge.decks.formats.workbook import read_workbook

__all__ = ["BLANK", "MAX_BYTES", "ReadDeck", "Reason", "UnreadableDeck", "read_deck"]

_MAX_NAME_LENGTH = 60
_EXTENSIONS = re.compile(r"(?:\.deck)?(?:\.[a-z][a-z0-9]{1,4})?(?:\.txt)?$", re.I)
_STATED_PICK = re.compile(r"[(\[]pick (\d)[)\]]", re.I)


class Reason(StrEnum):
    """Why something was left out, worded to follow a count. "(s)" takes the plural."""

    REPEAT = "repeat(s)"
    SEVERAL_ANSWERS = "prompt(s) needing more than one answer"
    TOO_LONG = f"card(s) over {MAX_CARD_LENGTH} characters"
    HEADING = "title or header line(s)"
    NO_TEXT = "item(s) with no readable text"
    SHEET = "sheet(s) with no clear list of cards"


_NOT_CARDS = {
    Kind.HEADING: Reason.HEADING,
    Kind.BROKEN: Reason.NO_TEXT,
    Kind.SKIPPED_SHEET: Reason.SHEET,
}


@dataclass(frozen=True)
class ReadDeck:
    name: str
    answers: tuple[str, ...]
    prompts: tuple[str, ...]  # each takes one answer, and is played only when GIFs answer it
    left_out: dict[Reason, int]

    def summary(self) -> str:
        taken = "Took " + _counted(len(self.answers) + len(self.prompts), "card(s)")
        if self.prompts:
            taken += f" ({_counted(len(self.prompts), 'prompt(s)')} for GIFs to answer among them)"
        if not self.left_out:
            return f"{taken} and left none out."
        return f"{taken} and left out {_listed(self.left_out)}."


def read_deck(data: bytes, filename: str) -> ReadDeck:
    """The cards in a file, or UnreadableDeck. The content gives the format, not the name."""
    if len(data) > MAX_BYTES:
        raise UnreadableDeck(
            f"That file is over {MAX_BYTES // 2**20} MB, the most a deck may be. "
            "Split it into smaller decks."
        )
    basename = tidy(re.split(r"[/\\]", filename)[-1])
    stem = _EXTENSIONS.sub("", basename, count=1)
    kind = labels.kind_of_name(stem)
    own_name = ""
    entries: Iterable[Entry]
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        entries = read_workbook(data, kind)
    elif looks_like_json(text := decode(data)):
        own_name, entries = read_json(text)
    else:
        named_csv = basename.lower().endswith((".csv", ".tsv"))
        entries = read_table(split_rows(text, named_csv), kind)
    name = (tidy(own_name) or stem)[:_MAX_NAME_LENGTH].strip() or "deck"
    return _collect(name, entries)


def _collect(name: str, entries: Iterable[Entry]) -> ReadDeck:
    answers: dict[str, str] = {}
    prompts: dict[str, str] = {}
    left_out: Counter[Reason] = Counter()
    for entry in entries:
        if entry.kind in _NOT_CARDS:
            left_out[_NOT_CARDS[entry.kind]] += 1
            continue
        text = tidy(_without_spelled_breaks(entry.text))
        marked = mark_blanks(text)
        is_prompt = entry.kind is Kind.PROMPT or (entry.kind is None and BLANK in marked)
        text, pile = (marked, prompts) if is_prompt else (text, answers)
        if not text.strip("_ "):
            left_out[Reason.NO_TEXT] += 1
        elif is_prompt and (entry.pick or _answers_needed(text)) > 1:
            left_out[Reason.SEVERAL_ANSWERS] += 1
        elif len(text) > MAX_CARD_LENGTH:
            left_out[Reason.TOO_LONG] += 1
        elif text.casefold() in pile:
            left_out[Reason.REPEAT] += 1
        else:
            pile[text.casefold()] = text
            if len(answers) + len(prompts) > MAX_CARDS:
                raise too_many_cards()
    if not answers and not prompts:
        found = f"has no usable cards, only {_listed(left_out)}" if left_out else "is empty"
        raise UnreadableDeck(f"That file {found}. Send {FORMATS}.")
    if all(map(labels.is_label, (*answers.values(), *prompts.values()))):
        raise UnreadableDeck('That file has only labels such as "white", and no cards beside them.')
    return ReadDeck(name, tuple(answers.values()), tuple(prompts.values()), dict(left_out))


def _without_spelled_breaks(text: str) -> str:
    """Some lists spell a line break as backslash-n. A Windows path is not one."""
    return text if re.search(r"\b[A-Z]:\\", text) else text.replace("\\n", " ")


def _answers_needed(prompt: str) -> int:
    if stated := _STATED_PICK.search(prompt):
        return int(stated[1])
    return 3 if labels.words(prompt) == "make a haiku" else prompt.count(BLANK)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun.replace('(s)', '' if count == 1 else 's')}"


def _listed(left_out: dict[Reason, int]) -> str:
    *first, last = (_counted(left_out[why], why) for why in Reason if why in left_out)
    return f"{', '.join(first)} and {last}" if first else last
