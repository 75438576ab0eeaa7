"""Tables of scripted friends, half on Telegram and half on phones."""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random

from partyline.sandbox.friends import Friend, Line, Move, PhoneLine, Puppet, Seen, TelegramLine
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn
from tests.support.clips import clip

NAMES = ("Ana", "Ben", "Cleo", "Dana", "Eli", "Femi", "Gus", "Hana")
GAMES = ("gif", "card", "combo", "gift")
CLIPS = 9


def phone_numbers() -> Iterator[str]:
    return (f"+1202{300 + n // 10_000}{n % 10_000:04}" for n in count())


def seat_friends(
    telegram: TelegramStandIn,
    twilio: TwilioStandIn,
    numbers: Iterator[str],
    opens: str,
    *,
    seed: object,
    players: int = 4,
    in_group: bool = True,
    pause: float = 0,
    rematch: bool = False,
) -> list[Puppet]:
    """The first is the host, on Telegram."""
    seeds = cycle(range(CLIPS))
    users = [telegram.add_user(name) for name in NAMES[: (players + 1) // 2]]
    group = telegram.add_group("Friends", *users) if in_group else None
    lines: list[Line] = [
        TelegramLine(telegram, user, group, lambda: clip(next(seeds), "mp4")) for user in users
    ]
    lines += [
        PhoneLine(twilio, next(numbers), lambda: clip(next(seeds))) for _ in range(players // 2)
    ]
    host = Friend(
        NAMES[0], f"{seed}", opens=opens, in_group=in_group, expects=players, rematch=rematch
    )
    friends = [host, *(Friend(name, f"{seed}{name}") for name in NAMES[1:players])]
    return [Puppet(friend, line, pause) for friend, line in zip(friends, lines, strict=True)]


class Absentminded:
    """A line whose player now and then lets a turn go by, so that deadlines fire."""

    def __init__(self, line: Line, chance: float, random: Random) -> None:
        self.group = line.group
        self._line, self._chance, self._random = line, chance, random

    def look(self) -> list[Seen]:
        return self._line.look()

    def do(self, move: Move) -> None:
        if "Round" not in move.answers.text or self._random.random() >= self._chance:
            self._line.do(move)
