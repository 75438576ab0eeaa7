"""Choosing what befalls a call: a fault that was planned for it, or else one by chance."""

from collections.abc import Mapping
from random import Random
from typing import Generic, TypeVar

F = TypeVar("F")


class Dice(Random):
    def happens(self, chance: float) -> bool:
        return self.random() < chance


class Faults(Generic[F]):
    def __init__(self) -> None:
        self.planned: list[tuple[F, int, dict[str, object]]] = []
        self.chances: Mapping[F, float] = {}  # at most one befalls a call
        self.dice = Dice(0)

    def plan(self, fault: F, times: int, **wanted: object) -> None:
        """For the next calls that have these details. None matches anything."""
        self.planned.append((fault, times, wanted))

    def draw(self, **call: object) -> F | None:
        for at, (fault, times, wanted) in enumerate(self.planned):
            if times > 0 and all(wanted[name] in (None, call[name]) for name in wanted):
                self.planned[at] = (fault, times - 1, wanted)
                return fault
        roll = self.dice.random()
        for fault, chance in self.chances.items():
            if (roll := roll - chance) < 0:
                return fault
        return None
