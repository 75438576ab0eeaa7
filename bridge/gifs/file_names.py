"""The tags in a file's name, and in those of the folders above it."""

import os
import re
import unicodedata
from functools import cache
from pathlib import PurePath
from urllib.parse import unquote

from bridge.gifs.terms import can_be_found, listed, telling, words_in
from engine.text import decode

_EXTENSION = re.compile(
    r"(?:\.gif)?\.(?:gifv|web[mp]|jpeg|hei[cf]|avif|apng|[a-z][a-z0-9]{2})$", re.I
)
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.I)
_COPY = re.compile(r"^copy of |[ _-]+copy[ \d()]*$", re.I)
_BETWEEN = re.compile(r"[\s_.,;:+#~=()\[\]{}\"-]+")
_NUMBER = re.compile(r"\d+|\d{3,}[a-z]|v\d+|\d+x\d+|(?=.*\d)[0-9a-f]{4,}", re.I)
_ORDINAL = re.compile(r"\d\d?(?:s|st|nd|rd|th|d)", re.I)


@cache
def readable(name: str) -> str:
    """A name from an old archive may not be UTF-8, and a Mac's has its accents apart."""
    return unicodedata.normalize("NFC", decode(os.fsencode(name)) or "")


def without_extension(name: str) -> str:
    return _EXTENSION.sub("", name)


def tags_in(path: PurePath) -> list[str]:
    """The file's own first. `path` starts below the folder that is being added."""
    name, *folders = map(readable, reversed(path.parts))
    return list(filter(None, map(_tag, (without_extension(name), *folders))))


@cache
def _tag(name: str) -> str:
    name = _COPY.sub("", _UUID.sub(" ", unquote(name)))
    chunks = (chunk for chunk in _BETWEEN.split(name) if chunk.lower() not in listed("file_marks"))
    words = (word for chunk in chunks for word in _words(chunk))
    tag = " ".join(word for word in words if word.lower() not in listed("file_marks"))
    said = telling(words_in(tag))
    if said and all(w in listed("file_words") or (len(w) == 1 and w.isascii()) for w in said):
        return ""
    return tag.lower() if can_be_found(tag) else ""


def _words(chunk: str) -> list[str]:
    if _ORDINAL.fullmatch(chunk):
        return [chunk]
    if _NUMBER.fullmatch(chunk):
        return []
    pieces = _pieces(chunk.rstrip("0123456789"))
    # A site's id, such as 3o7TKSjRrfIPjeiVyM, falls into many short pieces.
    least, length = (3, 3.5) if any(map(str.isdigit, pieces)) else (4, 2.3)
    if len(pieces) >= least and len(chunk) / len(pieces) < length:
        return []
    return [piece for piece in pieces if not piece.isdigit()]


def _pieces(chunk: str) -> list[str]:
    """Split where digits begin or end, and before each word of "OMGHappyDog"."""
    spaced = ""
    for before, char, after in zip(f" {chunk}", chunk, f"{chunk[1:]} ", strict=False):
        capital = char.isupper() and (before.islower() or (before.isupper() and after.islower()))
        spaced += f" {char}" if capital or char.isdigit() != before.isdigit() else char
    return spaced.split()
