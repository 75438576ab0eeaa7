"""Knowing one of our texts again when a phone quotes it, perhaps cut short."""

import unicodedata
import zlib

OPENING = 24  # characters


def opening_of(text: str) -> int:
    shown = "".join(c for c in text[: OPENING * 4] if unicodedata.category(c) != "Cf")
    return zlib.crc32(" ".join(shown.split())[:OPENING].encode(errors="replace"))
