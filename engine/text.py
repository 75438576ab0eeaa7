"""Bytes from somebody's file, as text."""

from charset_normalizer import from_bytes

# Left to choose among all that it knows, the library misreads short Windows-1252 files.
USUAL = ("utf_8", "utf_16", "utf_32", "cp1252")
# With no byte order mark. A short line of random letters can be mistaken for these.
UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")


def decode(data: bytes, encodings: tuple[str, ...] = USUAL + UNMARKED) -> str | None:
    """None if it is text in none of these encodings."""
    best = from_bytes(data, cp_isolation=list(encodings)).best()
    return None if best is None else str(best)
