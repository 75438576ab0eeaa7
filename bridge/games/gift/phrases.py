"""The pieces that prompts and notices share."""

from collections import Counter

from bridge.language.speech import Art, Recipient
from engine.games.gift.cards import PARTS, Part, Row, letters_of, spelled_out
from engine.games.gift.notices import Standings

ROW, KEYS = "Letters:", "Your keys:"  # `solver` finds its lines by these


def a_part(part: Part) -> str:
    return part if part.endswith("s") else f"a {part}"


def letters(row: Row) -> str:
    return " ".join(letters_of(row))


def row_line(row: Row) -> str:
    return f"{ROW} {letters(row)} ({', '.join(card.part for card in row)})"


def keys_line(keys: tuple[str, ...], recipient: Recipient) -> str:
    if keys:
        return f"{KEYS} {spelled_out(keys)}"
    return f"{KEYS} none fits. Send {recipient.word('redraw')} for a new hand."


def parts_held(parts: tuple[Part, ...]) -> str:
    counts = Counter(parts)
    listed = ", ".join(part if count == 1 else f"{part} x{count}" for part, count in counts.items())
    return f"{len(counts)}/{len(PARTS)}" + f" ({listed})" * bool(parts)


def picture(title: str, row: Row, standings: Standings, recipient: Recipient) -> Art | None:
    if recipient.traits.paid:
        return None
    return Art(
        painter="gift-table",
        form="gif",  # a still is the same on every channel
        details={
            "title": title,
            "row": [[card.letter, card.part] for card in row],
            "players": [
                [seat, recipient.name(seat), list(parts)] for seat, parts in standings.parts
            ],
        },
    )
