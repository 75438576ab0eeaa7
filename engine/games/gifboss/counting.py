"""What is counted besides points. It ends up in `Score.counters`, for awards and statistics."""

from collections.abc import Mapping

from engine.games.gifboss.state import Judging, State, Streak
from engine.seats import SeatId

BEST_STREAK = "best_streak"  # the only one that does not add up over games


def count_round(
    game: State, stage: Judging, round: int, winner: SeatId | None, votes: Mapping[SeatId, int]
) -> None:
    """`votes` has everybody whose entry stood on the board."""
    second = max((count for seat, count in votes.items() if seat != winner), default=0)
    for seat, received in votes.items():
        add(game, seat, "entries")
        add(game, seat, "votes", received)
        if winner and seat != winner and len(votes) > 2 and received == second > 0:
            add(game, seat, "runner_up")
    for seat in stage.copiers:
        add(game, seat, "same_gif")
    if winner:
        add(game, winner, "rounds_won")
        last = game.streak
        length = last.length if last and (last.seat, last.round) == (winner, round - 1) else 0
        game.streak = Streak(seat=winner, round=round, length=length + 1)
        counters = game.counters[winner]
        counters[BEST_STREAK] = max(counters.get(BEST_STREAK, 0), length + 1)


def add(game: State, seat: SeatId, counter: str, amount: int = 1) -> None:
    if amount:
        counters = game.counters.setdefault(seat, {})
        counters[counter] = counters.get(counter, 0) + amount
