"""Cutting long text into messages."""


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split_text(text: str, first_limit: int, limit: int) -> list[str]:
    """Break between lines, else between words, else anywhere."""
    parts: list[str] = []
    rest = text.strip()
    room = first_limit
    while utf16_length(rest) > room:
        end = room
        while (excess := utf16_length(rest[:end]) - room) > 0:
            end -= (excess + 1) // 2
        breaks = (rest.rfind(gap, 1, end + 1) for gap in "\n ")
        cut = next((place for place in breaks if place > 0), end)
        parts.append(rest[:cut].rstrip())
        rest, room = rest[cut:].lstrip(), limit
    return [*parts, rest]
