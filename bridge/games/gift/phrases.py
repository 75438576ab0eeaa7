"""The pieces that prompts and notices share."""

from pydantic import JsonValue

from bridge.channel.messages import Phrase
from bridge.language.art import Art
from bridge.language.recipient import Recipient, Wording
from engine.games.gift.cards import Row
from engine.scores import Score, Scores


def part_name(part: str, to: Wording) -> str:
    return to.text("gift-part", part=part)


def row_line(row: Row, to: Wording) -> str:
    parts = [part_name(card.part, to) for card in row]
    return to.text("gift-row", letters=[card.letter for card in row], parts=parts)


def holdings(score: Score, to: Wording) -> dict[str, str]:
    return {part: to.text("gift-held", part=part, count=n) for part, n in score.counters.items()}


def standings(scores: Scores, to: Recipient) -> str:
    lines = [_standing(score, to) for score in scores]
    if any(n > 1 for score in scores for n in score.counters.values()) and to.is_new("spares"):
        lines.append(to.text("gift-about-spares"))
    return "\n".join(lines)


def _standing(score: Score, to: Recipient) -> str:
    held = list(holdings(score, to).values())
    points = Phrase("gift-points", points=score.points)
    return to.text("gift-standing", name=to.name(score.seat), points=points, held=held)


def picture(title: str, row: Row, scores: Scores, to: Recipient) -> Art | None:
    if to.can.paid:
        return None
    players: JsonValue = [
        [
            to.text("gift-player", number=score.seat),
            to.name(score.seat),
            [part for part, count in score.counters.items() for _ in range(count)],
        ]
        for score in scores
    ]
    cards: JsonValue = [[card.letter, card.part, part_name(card.part, to)] for card in row]
    # A still is the same on every channel.
    details: dict[str, JsonValue] = {"title": title, "row": cards, "players": players}
    return Art(painter="gift-table", form="gif", details=details)
