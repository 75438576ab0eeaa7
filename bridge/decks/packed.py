"""Cards in compressed pages, so that drawing one never unpacks a whole deck."""

import zlib
from array import array
from base64 import b64decode, b64encode
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache, cached

from engine.models import Stored

PAGE = 128


class Packed(Stored):
    id: str
    count: int
    pages: list[str]


def pack(cards: Sequence[str]) -> Packed:
    texts = ("\n".join(cards[at : at + PAGE]) for at in range(0, len(cards), PAGE))
    pages = [b64encode(zlib.compress(text.encode())).decode() for text in texts]
    return Packed(id=sha256("".join(pages).encode()).hexdigest(), count=len(cards), pages=pages)


def _unpack(page: str) -> list[str]:
    return zlib.decompress(b64decode(page)).decode().split("\n")


@cached(
    LRUCache(2_000_000, lambda found: 200 + len(found)),  # 8 MB
    key=lambda parts: tuple(part.id for part in parts),
    lock=Lock(),
)
def _repeats(parts: list[Packed]) -> Sequence[int]:
    """For each card that an earlier deck has too, how many different cards come before it."""
    seen: set[int] = set()
    found = array("I")
    for card in (card for part in parts for page in part.pages for card in _unpack(page)):
        if hash(card) in seen:
            found.append(len(seen))
        seen.add(hash(card))
    return found


class Mix(Sequence[str]):
    """Several decks' cards as one list with no repeats. Nothing is loaded until it is used."""

    def __init__(self, load: Callable[[], list[Packed]]) -> None:
        self._parts = cache(load)

    def __len__(self) -> int:
        return sum(part.count for part in self._parts()) - len(_repeats(self._parts()))

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        index += bisect(_repeats(self._parts()), index)
        for part in self._parts():
            if index < part.count:
                return _unpack(part.pages[index // PAGE])[index % PAGE]
            index -= part.count
        raise IndexError(index)
