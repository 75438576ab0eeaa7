"""What can be made to go wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from partyline.sandbox.standins.faults import Faults

LONGEST_HOLD = 2  # seconds
FOREVER = 10**9  # as a number of times


@dataclass(frozen=True)
class Fault:
    """What befalls one send. Fields combine: `refuse` with `hang` is a call that went nowhere."""

    refuse: int = 0  # the call fails with this Twilio code or HTTP status
    slow: float = 0  # real seconds before the call is answered
    hang: bool = False  # the call is never answered
    drop_answer: bool = False  # the connection is cut in place of an answer
    report: int = 0  # accepted, then reported undelivered with this code
    delay: float = 0  # seconds at the carrier, so that later texts overtake it
    callbacks: tuple[str, ...] | None = None  # the statuses to post, in place of the usual ones
    early: bool = False  # skips the queue, and its callbacks come before the call's answer


@dataclass(frozen=True)
class Chaos:
    """Seeded random trouble. Each figure is a chance from 0 to 1."""

    seed: int = 0
    sends: Mapping[Fault, float] = field(default_factory=dict)  # at most one befalls a send
    repeat: float = 0  # a webhook or callback is posted twice at once
    reorder: float = 0  # a text to a phone, a background text from one, or a callback is held up
    missing_media: float = 0  # a phone's file gives 404 once or twice


class Troubles(Faults[Fault]):
    chaos = Chaos()

    def stir(self, chaos: Chaos) -> None:
        self.chaos, self.chances = chaos, chaos.sends
        self.dice.seed(chaos.seed)

    def copies(self) -> int:
        return 2 if self.dice.happens(self.chaos.repeat) else 1

    def hold(self) -> float:
        return self.dice.uniform(0, LONGEST_HOLD) if self.dice.happens(self.chaos.reorder) else 0

    def misses(self) -> int:
        return self.dice.randint(1, 2) if self.dice.happens(self.chaos.missing_media) else 0
