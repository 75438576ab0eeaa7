"""A friend at work on a line, with or without a person's pauses."""

from collections.abc import Sequence
from random import Random

from partyline.sandbox.friends.friend import Friend
from partyline.sandbox.friends.lines import Line
from partyline.sandbox.friends.moves import Move


class Puppet:
    """`pause` is roughly the seconds that an ordinary move takes."""

    def __init__(self, friend: Friend, line: Line, pause: float = 0) -> None:
        self.friend, self.line = friend, line
        self._pause = pause
        self._random = Random()
        self._pondering: Move | None = None
        self._ready_at = 0.0

    def look(self) -> None:
        for seen in self.line.look():
            self.friend.see(seen)

    def step(self, now: float = 0) -> Move | None:
        """Look, and make a move if one has been thought over for long enough."""
        self.look()
        move = self.friend.next_move
        if move and move is not self._pondering:
            self._ready_at = now + self._pause * move.thought * self._random.uniform(0.6, 1.4)
        self._pondering = move
        if move is None or now < self._ready_at:
            return None
        self._pondering = None
        self.friend.move()
        self.line.do(move)
        return move


def step(table: Sequence[Puppet], now: float = 0) -> list[Move]:
    """A turn for all at one table. The first one's code is passed to those outside the group."""
    host = table[0]
    for guest in table[1:]:
        if host.friend.code and not (guest.line.group and host.line.group):
            guest.friend.invite(host.friend.code)
    return [move for puppet in table if (move := puppet.step(now))]
