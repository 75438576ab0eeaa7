"""What can be made to go wrong."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field

FOREVER = 10**9  # as a number of times


@dataclass(frozen=True)
class Fault:
    """What befalls one send. Fields combine: `refuse` with `hang` is a call that went nowhere."""

    refuse: int = 0  # the call fails with this Twilio code or HTTP status
    slow: float = 0  # real seconds before the call is answered
    hang: bool = False  # the call is never answered
    drop_answer: bool = False  # the connection is cut in place of an answer
    report: int = 0  # accepted, then reported undelivered with this code
    lose: bool = False  # accepted and sent, and never heard of again
    delay: float = 0  # seconds at the carrier, so that later texts overtake it
    callbacks: tuple[str, ...] | None = None  # the statuses to post, in place of the usual ones
    early: bool = False  # skips the queue, and its callbacks come before the call's answer


@dataclass(frozen=True)
class Chaos:
    """Seeded random trouble. Each figure is a chance from 0 to 1, except `hold`."""

    seed: int = 0
    sends: Mapping[Fault, float] = field(default_factory=dict)  # at most one befalls a send
    repeat: float = 0  # a webhook or callback is posted twice at once
    reorder: float = 0  # a text to a phone, a background text from one, or a callback is held up
    hold: float = 2  # for at most this many seconds
    lose_callback: float = 0
    missing_media: float = 0  # a phone's file gives 404 once or twice


@dataclass
class _Planned:
    fault: Fault
    to: str | None
    times: int


class Faults:
    def __init__(self) -> None:
        self._planned: list[_Planned] = []
        self.set_chaos(Chaos())

    def set_chaos(self, chaos: Chaos) -> None:
        self._chaos = chaos
        self._random = random.Random(chaos.seed)

    def plan(self, fault: Fault, to: str | None, times: int) -> None:
        if times > 0:
            self._planned.append(_Planned(fault, to, times))

    def clear(self) -> None:
        self._planned.clear()
        self.set_chaos(Chaos())

    def for_send(self, to: str) -> Fault:
        for planned in self._planned:
            if planned.to in (None, to):
                planned.times -= 1
                if not planned.times:
                    self._planned.remove(planned)
                return planned.fault
        roll = self._random.random()
        for fault, chance in self._chaos.sends.items():
            if (roll := roll - chance) < 0:
                return fault
        return Fault()

    def copies(self) -> int:
        return 2 if self._happens(self._chaos.repeat) else 1

    def hold(self) -> float:
        held = self._happens(self._chaos.reorder)
        return self._random.uniform(0, self._chaos.hold) if held else 0

    def loses_callback(self) -> bool:
        return self._happens(self._chaos.lose_callback)

    def misses(self) -> int:
        return self._random.randint(1, 2) if self._happens(self._chaos.missing_media) else 0

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance
