"""Bytes from somebody's file, as text."""

from charset_normalizer import from_bytes

# Left to choose among all that it knows, the library misreads short Windows-1252 files.
ENCODINGS = [
    "utf_8",
    *("utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be"),
    "cp1252",
]


def decode(data: bytes) -> str | None:
    """None if it is text in none of these encodings."""
    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    return None if best is None else str(best)
