"""Who gets the next free child.

Work cannot be interrupted, and only decoding can be slow. So decoding never holds every child,
nor does one table, and work on our own clips goes first.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from workers.fairness.claims import Claims, fits


@dataclass(eq=False)
class _Turn:
    table: str
    decoding: bool
    claims: Claims


class Turns:
    def __init__(self, children: int) -> None:
        self._children = children
        self._waiting: list[_Turn] = []
        self._running: list[_Turn] = []
        self._changed = threading.Condition()

    @contextmanager
    def take(self, table: str, *, file_from: str = "") -> Iterator[None]:
        """Wait for a child, to decode a sender's file or else to work on our own clips."""
        children = self._children
        claims = {("all",): children, ("table", table): children - 1}
        if file_from:
            claims |= {
                ("decoding",): children - 1,
                ("decoding", table): children // 2,
                ("sender", file_from): 1,
            }
        turn = _Turn(table, bool(file_from), claims)
        with self._changed:
            self._waiting.append(turn)
            self._grant()
            self._changed.wait_for(lambda: turn in self._running)
        try:
            yield
        finally:
            with self._changed:
                self._running.remove(turn)
                self._waiting.sort(key=lambda each: each.table == table)  # to the back
                self._grant()

    def _grant(self) -> None:
        for turn in sorted(self._waiting, key=lambda each: each.decoding):
            if fits(turn.claims, (each.claims for each in self._running)):
                self._waiting.remove(turn)
                self._running.append(turn)
                self._changed.notify_all()
