"""What the rest of the program asks of a channel."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from flask import Blueprint

from bridge.channel.messages import Address, Attachment, Outgoing, Receive, Sent
from bridge.media.formats import VideoFormat


@dataclass(frozen=True)
class Traits:
    label: str  # as players know the channel
    form: VideoFormat
    buttons: bool  # also: slash commands, edits, and pictures that cost nothing
    slow: bool = False  # a carrier delays and reorders messages
    paid: bool = False
    sign_up: str = ""  # must be in the first reply to a person


@dataclass(frozen=True)
class Invitation:
    words: str  # one sentence on how to join from this channel
    link: str  # opens the app ready to join


@dataclass(frozen=True)
class RateLimit:
    """At most `count` messages to one recipient in any `seconds`."""

    count: int
    seconds: float


@dataclass(frozen=True)
class Tariff:
    """What one message uses up."""

    airtime: float = 0  # seconds of the rate that all the channel's recipients share
    burst: float = 0  # seconds of that rate that may be used ahead of time
    limits: tuple[RateLimit, ...] = ()
    cost: int = 0  # millionths of a dollar


@dataclass(frozen=True)
class Finding:
    """One line of `partyline doctor`."""

    ok: bool
    text: str
    mend: str = ""


class Channel(ABC):
    """Coroutines run on the process's one `Loop`; the other methods on any other thread."""

    name: str
    traits: Traits

    @abstractmethod
    def routes(self, inbox: Receive) -> Blueprint:
        """The webhooks, which verify what comes in and hand it to `inbox`."""

    @abstractmethod
    def invitation(self, code: str, *, from_room: bool = False) -> Invitation: ...

    @abstractmethod
    def split(self, text: str, *, with_picture: bool) -> list[str]:
        """The text as it will be sent, in parts that fit, broken between lines where possible.

        A picture goes with the first part.
        """

    @abstractmethod
    def tariff(self, to: Address, text: str, *, with_picture: bool) -> Tariff: ...

    @abstractmethod
    async def send(self, to: Address, outgoing: Outgoing) -> Sent:
        """Raises a `Failure`, and never takes more than half a minute."""

    @abstractmethod
    async def fetch(self, attachment: Attachment, limit: int) -> bytes:
        """One try at downloading. Raises `TooLarge`, `Unavailable` (try again) or `Rejected`."""

    @abstractmethod
    async def check(self, *, fix: bool) -> list[Finding]:
        """Look for set-up mistakes at the platform, and with `fix` register what can be."""

    @abstractmethod
    async def close(self) -> None: ...

    def start(self) -> None:  # noqa: B027
        """Called once as a process starts. Raises `Outage` if the credentials are refused."""

    @property
    def polls(self) -> bool:
        """Whether events must be fetched with `poll` rather than arriving at `routes`."""
        return False

    def poll(self, inbox: Receive, cursor: str) -> str:
        """Wait a few seconds for events after `cursor`, hand each to `inbox`, return the next."""
        raise NotImplementedError

    def is_admin(self, room: Address, person: Address) -> bool:
        return False

    def room_advice(self, room: Address, *, asked: bool = False) -> str:
        """What to say about messages that the room hides from us; if `asked`, even may hide."""
        return ""
