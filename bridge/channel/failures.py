"""The ways a send or a download can fail. Channels map their platform's codes onto these."""

from typing import Literal


class Failure(Exception):
    """`code` labels logs and metrics, so it holds no number, token or message text."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Throttled(Failure):
    """Not taken: wait, then send again in order. With `backlog`, only what play needs."""

    def __init__(self, code: str, seconds: float, *, backlog: bool = False) -> None:
        super().__init__(code)
        self.seconds = seconds
        self.backlog = backlog


class Unavailable(Failure):
    """Certainly not taken, and perhaps only for now: try again with growing pauses."""


class Unconfirmed(Failure):
    """It may or may not have arrived: repeat once at most, and only if play needs it."""


class Rejected(Failure):
    """Sending the same again would fail the same way. `advice` is for the operator."""

    def __init__(self, code: str, advice: str = "") -> None:
        super().__init__(code)
        self.advice = advice


class PictureRefused(Failure):
    """Send the text with a link instead: this once, or `always` for this recipient."""

    def __init__(self, code: str, *, always: bool = False, note: str = "") -> None:
        super().__init__(code)
        self.always = always
        self.note = note  # a message of the catalogue, to name a missing permission


Why = Literal["never_opened", "blocked", "opted_out", "no_route", "removed"]


class Unreachable(Failure):
    """Nothing gets through to this address until it writes to us."""

    def __init__(self, code: str, why: Why) -> None:
        super().__init__(code)
        self.why = why


class Migrated(Failure):
    """The room has a new address for good."""

    def __init__(self, code: str, address: str) -> None:
        super().__init__(code)
        self.address = address


class Outage(Failure):
    """The whole channel is of no use for `seconds`. `advice` tells the operator what to mend."""

    def __init__(self, code: str, advice: str, seconds: float = 900) -> None:
        super().__init__(code)
        self.advice = advice
        self.seconds = seconds


class TooLarge(Failure):
    """A download is over our size limit, or a text over a carrier's."""
