"""Which words are English, and which are fit to suggest."""

import re
import unicodedata
from functools import cache
from itertools import islice

from engine.games.gift.shipped import lines

# Letters whose accent or ligature Unicode does not take apart.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_CLITIC = re.compile(r"'(s|d|ll|re|ve)?$")


def fold(word: str) -> str:
    """In lower case and without accents."""
    if word.isascii():
        return word.lower()
    apart = unicodedata.normalize("NFKD", word.casefold())
    return "".join(each for each in apart if not unicodedata.combining(each)).translate(_PLAIN)


@cache
def _dictionary() -> frozenset[str]:
    return frozenset(word.lower() for word in lines("dictionary.txt.gz"))


@cache
def _names() -> frozenset[str]:
    return frozenset(word.lower() for word in lines("dictionary.txt.gz") if not word.islower())


def is_english(word: str) -> bool:
    plain, known = fold(word), _dictionary()
    if plain.replace("-", "") in known:
        return True
    return all(piece in known for piece in _CLITIC.sub("", plain).split("-"))


def takes_a_capital(word: str) -> bool:
    stem = fold(word).partition("'")[0]
    return stem == "i" or (len(stem) > 1 and stem in _names())


def common_words() -> tuple[str, ...]:
    """The most everyday first, and none that would offend."""
    return lines("common.txt.gz")


@cache
def suggestions(beginning: str, count: int) -> tuple[str, ...]:
    return tuple(islice((word for word in common_words() if word.startswith(beginning)), count))
