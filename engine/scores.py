"""How the seats stand, in terms that name no game."""

from collections.abc import Mapping, Sequence

from engine.models import Stored
from engine.seats import SeatId


class Score(Stored, frozen=True):
    seat: SeatId
    place: int  # from 1, and shared by equal points
    points: int
    counters: dict[str, int] = {}  # whatever else the game counts, under its own names


Scores = tuple[Score, ...]  # best first


class Result(Stored, frozen=True):
    """A game as it ended. Who leaves or joins afterwards changes nothing."""

    rounds: int
    scores: Scores


def ranked(
    points: Mapping[SeatId, int], counters: Mapping[SeatId, dict[str, int]] | None = None
) -> Scores:
    order = sorted(points.values(), reverse=True)
    counters = counters or {}
    scores = (
        Score(seat=seat, place=order.index(n) + 1, points=n, counters=counters.get(seat, {}))
        for seat, n in points.items()
    )
    return tuple(sorted(scores, key=lambda score: score.place))


def leaders(scores: Scores, least: int = 1) -> list[SeatId]:
    return [score.seat for score in scores if score.place == 1 and score.points >= least]


def most_of(counter: str, scores: Sequence[Score]) -> tuple[int, list[SeatId]]:
    """The highest count, and who has it."""
    most = max((score.counters.get(counter, 0) for score in scores), default=0)
    return most, [score.seat for score in scores if score.counters.get(counter) == most]
