"""A language's word lists, which are TOML files in `locales/<language>/`."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from bridge.language.folders import ENGLISH, folder, languages
from bridge.language.keywords import Keywords
from bridge.language.tokens import Words, fold, tokenize, words_of
from engine.models import Value

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
_JOINED = re.compile(r"(?<=[^\W\d_])['-](?=[^\W\d_])")  # as a message's words are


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
        return not self.words.isdisjoint(words) and any(self.spans(words))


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
    def __init__(self, *tags: str) -> None:
        """The lists of these languages together. The first one's keywords are those shown."""
        sources = [_read(tag) for tag in dict.fromkeys((*tags, ENGLISH))]
        lists: dict[str, Any] = {}
        for each in sources:
            _merge(lists, each)
        self._cardinals = _by_number(each["cardinals"] for each in sources)
        self._ordinals = _by_number(each["ordinals"] for each in sources)
        del lists["cardinals"], lists["ordinals"]
        self.intents = {name: _intent(each) for name, each in lists.pop("intents").items()}
        self.options = {name: _phrases(each) for name, each in lists.pop("options").items()}
        self._lists = {name: _phrases(each) for name, each in lists.items()}
        self.known = frozenset().union(*(each.words for each in self._lists.values()))
        foreign = _by_number(each["cardinals"] for each in sources[:-1])
        numbers = {" ".join(words): n for n, each in foreign.items() for words in each}
        # Turkish for ten is no number in "chat on".
        numbers = {word: n for word, n in numbers.items() if word not in vocabulary(ENGLISH).known}
        self.keywords = Keywords([languages()[tag].keywords for tag in tags], numbers)

    def __getitem__(self, name: str) -> Phrases:
        return self._lists[name]

    def ordinals(self, number: int, among: int = 0) -> list[Words]:
        last = self["last"].all if number == among else ()
        return [*self._ordinals.get(number, ()), *last]

    def numerals(self, number: int, among: int = 0) -> list[Words]:
        return [(str(number),), *self._cardinals.get(number, ()), *self.ordinals(number, among)]

    def names_of(self, id: str) -> list[Words]:
        """An English word or a letter of ours, and its aliases."""
        return [words_of(each) for each in (id, *self.keywords.aliases(id.lower()))]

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


@cache
def vocabulary(*tags: str) -> Vocabulary:
    return Vocabulary(*tags)


def _read(tag: str) -> dict[str, Any]:
    lists: dict[str, Any] = {}
    for file in folder(tag).iterdir():
        if file.name.endswith(".toml") and file.name != "language.toml":
            _merge(lists, tomllib.loads(file.read_text("utf-8")))
    return lists


def _merge(into: dict[str, Any], more: dict[str, Any]) -> None:
    for name, value in more.items():
        if isinstance(value, dict):
            _merge(into.setdefault(name, {}), value)
        else:
            into[name] = into.get(name, []) + value if isinstance(value, list) else value


def _by_number(lists: Iterable[list[str]]) -> dict[int, set[Words]]:
    found: dict[int, set[Words]] = {}
    for patterns in lists:
        for number, pattern in enumerate(patterns):
            found.setdefault(number, set()).update(_phrases([pattern]).all)
    return found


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
            phrases.add(tuple(_JOINED.sub("", fold(text)).split()))
    return frozenset(phrases)
