"""The words by which a library's GIF is found, and those for which a search looks."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import emoji

from engine.models import Value

MAX_QUERY = 200  # characters; the rest is not read
MAX_TERMS = 8

_ASCII_MARKS = re.compile("[^a-z0-9]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# An emoji's skin tone, style and sex.
_VARIETIES = re.compile("[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f]|\u200d[♀♂]")
# The index's stemmer keeps "cries" apart from "cry".
_SHORT_IES = re.compile(r"\b([b-df-hj-np-tv-z]{2})ie[sd]\b")
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys("'’‘ʼ", "")
)

# A choice of ways to match. Each way is words that must all be there.
Term = tuple[tuple[str, ...], ...]


class Search(Value):
    terms: tuple[Term, ...]
    needed: int  # of the terms


@cache
def _lists() -> dict[str, Any]:
    path = files("bridge") / "language" / "locales" / "en" / "gifs" / "library.toml"
    return tomllib.loads(path.read_text("utf-8"))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


def words_in(text: str) -> list[str]:
    """In lower case, without accents or emoji. Marks stay, for many scripts spell with them."""
    plain = _ASCII_MARKS.sub(" ", text.lower().replace("'", "")) if text.isascii() else _plain(text)
    return _SHORT_IES.sub(r"\1y", plain).split()


def _plain(text: str) -> str:
    bare = emoji.replace_emoji(text, " ").translate(_UNACCENTED)
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", bare).casefold()).translate(_UNACCENTED)
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in folded)
    return " ".join(word for word in kept.split() if any(map(str.isalnum, word)))


def telling(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in listed("minor")]


def can_be_found(tag: str) -> bool:
    return bool(telling(words_in(tag)) or emoji.emoji_count(tag))


def indexed(tags: Iterable[str]) -> list[str]:
    found: list[str] = []
    for tag in tags:
        words = words_in(tag)
        found += [*telling(words), *_compounds(words)]
        for picture in _emoji_in(tag):
            found += (word for way in _ways_to_say(picture) for word in way)
    return list(dict.fromkeys(found))


def read_search(query: str) -> Search:
    query = query[:MAX_QUERY]
    words = words_in(query)
    terms: list[Term] = [
        ((word,), *((both,) for both in _compounds(words[max(at - 1, 0) : at + 2])))
        for at, word in enumerate(words)
        if word not in listed("minor") and word not in words[:at]
    ]
    terms = [*terms, *map(_ways_to_say, _emoji_in(query))][:MAX_TERMS]
    denied = not listed("denials").isdisjoint(words)
    return Search(tuple(terms), len(terms) if denied else (len(terms) + 1) // 2)


def _compounds(words: list[str]) -> Iterator[str]:
    """So that "face palm" and "facepalm" find each other."""
    return (a + b for a, b in pairwise(words) if len(telling((a, b))) == 2)


def _emoji_in(text: str) -> list[str]:
    if text.isascii():  # as most tags are, and looking is slow
        return []
    found = (_VARIETIES.sub("", each["emoji"]) for each in emoji.emoji_list(text))
    return [each for each in dict.fromkeys(found) if each in emoji.EMOJI_DATA]


def _ways_to_say(picture: str) -> Term:
    """The emoji itself, as a word that the index can hold, each of its names, and its meanings."""
    known = emoji.EMOJI_DATA[picture]
    meant = [words for pictures, words in _lists()["meanings"].items() if picture in list(pictures)]
    said = (known["en"], *known.get("alias", ()), *" ".join(meant).split())
    names = (telling(words_in(name)) for name in said)
    ways = (tuple(word for word in name if word not in listed("emoji_filler")) for name in names)
    return (f"u{picture.encode().hex()}0",), *filter(None, dict.fromkeys(ways))
