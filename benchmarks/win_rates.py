"""Whether a seat's channel changes its chances: each game's wins and forfeits, by channel."""

import argparse
from dataclasses import dataclass
from itertools import cycle, islice, permutations
from math import sqrt
from statistics import fmean, stdev

from benchmarks.win_rates_model import DELAYS, Played, Simulation

SEATS = 2  # on each channel
POINTS = 3
SPEEDS = {"gif": 30, "card": 20, "combo": 30, "gift": 45}


@dataclass
class Figures:
    games: list[Played]

    def wins(self, channel: str) -> tuple[float, float]:
        """The channel's share of the games, and half the width of its 95% interval."""
        shares = [game.counts[channel, "wins"] for game in self.games]
        return fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))

    def total(self, channel: str, what: str) -> float:
        return sum(game.counts[channel, what] for game in self.games)

    def forfeits(self, channel: str) -> float:
        return 1 - self.total(channel, "made") / self.total(channel, "owed")

    @property
    def seconds_a_round(self) -> float:
        return sum(game.seconds for game in self.games) / self.rounds / len(self.games)

    @property
    def rounds(self) -> float:
        return fmean(game.rounds for game in self.games)


def measure(game: str, games: int, channels: list[str], **options: object) -> Figures:
    """Every order of the seats comes as often as any other, if `games` allows."""
    orders = cycle(sorted(set(permutations(channels * SEATS))))
    options |= {} if game == "gift" else {"points": POINTS}
    return Figures(
        [
            Simulation(order, f"{game} {seed}", game=game, **options).play()
            for seed, order in enumerate(islice(orders, games))
        ]
    )


def report(name: str, figures: Figures, channels: list[str]) -> None:
    print(f"  {name}: {figures.rounds:.1f} rounds of {figures.seconds_a_round:.0f} s")
    for channel in channels:
        wins, margin = figures.wins(channel)
        others = {what: figures.total(channel, what) for what in ("same GIF", "accusations")}
        print(
            f"    {channel:9} wins {wins:.1%} ± {100 * margin:.1f},",
            f"forfeits {figures.forfeits(channel):.1%}",
            *(f"({what} {n / len(figures.games):.2f} a game)" for what, n in others.items() if n),
            flush=True,
        )


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=SPEEDS, default=list(SPEEDS))
    parser.add_argument("--channels", nargs="+", choices=DELAYS, default=list(DELAYS))
    parser.add_argument("--count", type=int, default=900, help="games of each kind")
    options = parser.parse_args(argv)
    print(f"\nEqually able players, {SEATS} on each channel, in {options.count} games of each kind")
    for game in options.games:
        for speed in None, SPEEDS[game]:
            figures = measure(game, options.count, options.channels, speed=speed)
            report(f"{game}, speed {speed or 'off'}", figures, options.channels)


if __name__ == "__main__":
    main()
