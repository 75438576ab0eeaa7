"""A language's word lists, which are TOML files in `locales/<language>/`."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from bridge.language.tokens import Words, tokenize, words_of
from engine.models import Value

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")


class Phrases:
    def __init__(self, phrases: Iterable[Words] = ()) -> None:
        self.all = frozenset(filter(None, phrases))
        self.words = frozenset(word for phrase in self.all for word in phrase)
        self._lengths = sorted({len(phrase) for phrase in self.all}, reverse=True)

    def ends(self, words: Sequence[str], start: int) -> list[int]:
        """Where each phrase that begins at `start` ends, the longest first."""
        if start >= len(words) or words[start] not in self.words:
            return []
        ends = (start + length for length in self._lengths if start + length <= len(words))
        return [end for end in ends if tuple(words[start:end]) in self.all]

    def spans(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        return ((start, end) for start in range(len(words)) for end in self.ends(words, start))

    def within(self, words: Sequence[str]) -> bool:
        return any(self.spans(words))


class Intent(Value):
    """The ways to say one thing."""

    names: Phrases = Phrases()  # mean it if little else is said
    plain: Phrases = Phrases()  # mean it plainly
    verbs: Phrases = Phrases()  # make a name plain
    also: Phrases = Phrases()  # filler for this intent alone
    topics: Phrases = Phrases()  # make a question about this, or back a name up
    attempts: Phrases = Phrases()  # begin a clause that may mean it, and so earn a hint
    choice: bool = False  # the verbs of `choosing` apply
    needs_verb: bool = False
    question: bool = False  # changes nothing, so it may be asked, and gives way to a move
    earnest: bool = False  # a mere name with laughter is only a quotation
    alone: bool = False  # a mere name counts only with nothing but courtesies
    firm: bool = False  # plainly put, it stands whatever follows, jokes aside
    cautious: bool = False  # a room's plain talk gets a hint instead

    @cached_property
    def naming(self) -> frozenset[str]:
        return self.names.words | self.plain.words


class Vocabulary:
    def __init__(self, tag: str) -> None:
        lists: dict[str, Any] = {}
        self.intents: dict[str, Intent] = {}
        for file in files("bridge.language").joinpath("locales", tag).iterdir():
            if file.name.endswith(".toml"):
                lists |= tomllib.loads(file.read_text("utf-8"))
                self.intents |= {name: _intent(v) for name, v in lists.pop("intents", {}).items()}
        self.cardinals: list[str] = lists.pop("cardinals")
        self._ordinals: list[str] = lists.pop("ordinals")
        self.options = {name: _phrases(each) for name, each in lists.pop("options").items()}
        self._lists = {name: _phrases(each) for name, each in lists.items()}
        self.known = frozenset().union(*(each.words for each in self._lists.values()))

    def __getitem__(self, name: str) -> Phrases:
        return self._lists[name]

    def ordinals(self, number: int, among: int = 0) -> list[Words]:
        last = self["last"].all if number == among else ()
        return [*_phrases(self._ordinals[number : number + 1]).all, *last]

    def numerals(self, number: int, among: int = 0) -> list[Words]:
        cardinals = [str(number), *self.cardinals[number : number + 1]]
        return [*((word,) for word in cardinals), *self.ordinals(number, among)]

    def without_signature(self, text: str) -> str:
        first, *lines = text.strip().splitlines() or [""]
        kept = [first]
        for line in lines:
            if line.strip() == "--" or self["signatures"].ends(words_of(line), 0):
                break
            kept.append(line)
        return "\n".join(kept)

    def after(self, opening: str, text: str) -> str:
        """What follows the first phrase of that list, as it was written."""
        tokens = tokenize(text)
        for _, end in self[opening].spans([token.word for token in tokens]):
            return text[tokens[end - 1].end :].lstrip(" :,.-–—")
        return ""


def _intent(table: dict[str, Any]) -> Intent:
    fields: dict[str, Any] = {
        name: _phrases(value) if isinstance(value, list) else value for name, value in table.items()
    }
    return Intent(**fields)


def _phrases(patterns: Iterable[str]) -> Phrases:
    return Phrases(phrase for pattern in patterns for phrase in _expand(pattern))


@cache
def _expand(pattern: str) -> frozenset[Words]:
    phrases, open_ones = set(), {pattern}
    while open_ones:
        text = open_ones.pop()
        if found := _ALTERNATIVES.search(text):
            before, after = text[: found.start()], text[found.end() :]
            open_ones.update(before + each + after for each in found[1].split("|"))
        else:
            phrases.add(tuple(text.split()))
    return frozenset(phrases)
