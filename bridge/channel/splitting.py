"""Cutting long text into messages."""

from collections.abc import Callable


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split_text(
    text: str, first_limit: int, limit: int, measure: Callable[[str], int] = utf16_length
) -> list[str]:
    """Break between lines, else between words, else anywhere."""
    parts: list[str] = []
    rest = text.strip()
    room = first_limit
    while measure(rest) > room:
        end = room
        while (excess := measure(rest[:end]) - room) > 0:
            end -= (excess + 1) // 2
        breaks = (rest.rfind(gap, 1, end + 1) for gap in "\n ")
        cut = next((place for place in breaks if place > 0), end)
        parts.append(rest[:cut].rstrip())
        rest, room = rest[cut:].lstrip(), limit
    return [*parts, rest]
