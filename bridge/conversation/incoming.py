"""One message in hand, with what is known about its sender."""

from dataclasses import dataclass, field
from functools import cached_property

from bridge.channel.contract import Channel
from bridge.channel.messages import Address, Message, channel_of
from bridge.conversation import refusals
from bridge.conversation.clients import Client
from bridge.language.folders import ENGLISH, supported
from bridge.language.input import Input
from bridge.language.reading import tidy
from bridge.language.recipient import Recipient, Wording
from bridge.language.vocabulary import Vocabulary, vocabulary
from bridge.work.records import Person, StoredTable
from bridge.work.unit import UnitOfWork
from engine.seats import SeatId

MAX_TEXT = 2000  # more than any move or card needs


class JustTalk(Exception):
    """A room's talk that is none of our business. Nothing about it is stored."""


@dataclass
class Incoming:
    work: UnitOfWork
    channel: Channel
    message: Message
    at: float  # when it reached us
    # The platform's answers, kept so that a commit that is tried again does not ask again.
    asked: dict[str, object]
    # The table that it concerns, once known. Until then, the last one at which it was tried.
    stored: StoredTable | None = None
    reworded: str = ""  # the exact words for what it plainly meant
    _vocabularies: dict[tuple[str, str], Vocabulary] = field(default_factory=dict, init=False)

    @cached_property
    def lines(self) -> str:
        """As it was written, less any signature."""
        kept = self.vocabulary.without_signature(self.message.text[:MAX_TEXT])
        return "\n".join(map(tidy, kept.splitlines()))

    @property
    def text(self) -> str:
        return self.reworded or " ".join(self.lines.split())

    @property
    def vocabulary(self) -> Vocabulary:
        """The sender's, and in a room also that in which the room is told what to send."""
        work, stored = self.work, self.stored
        key = (stored.table.code if stored else "", work.origin.language if work.origin else "")
        if key not in self._vocabularies:
            here = work.language(self.chat, stored)
            own = work.language(self.message.sender or self.chat, stored)
            tags = (supported(tag) or ENGLISH for tag in (own, here))
            self._vocabularies[key] = vocabulary(*dict.fromkeys(tags))
        return self._vocabularies[key]

    @property
    def said(self) -> Input:
        message, stored = self.message, self.stored
        current = stored is not None and self.serial == stored.table.timer.serial
        return Input(
            self.text,
            private=message.room is None,
            command=self.is_command or bool(self.reworded and message.room),
            to_prompt=message.replying and current,
            chatty=self.channel.can.page and not self.is_command,
            vocabulary=self.vocabulary,
        )

    @property
    def is_command(self) -> bool:
        """It began with a slash, or is a button's words."""
        return self.message.command or self.message.pressed

    @property
    def addressed(self) -> bool:
        """Whether it is surely meant for us."""
        return self.message.room is None or self.is_command

    @property
    def in_private_chat(self) -> bool:
        """Not in a room, nor on a page that speaks for somebody on another channel."""
        return self.message.room is None and channel_of(self.sender) == self.channel.name

    @property
    def code(self) -> str:
        return self.message.tag.partition(":")[0]

    @property
    def serial(self) -> int | None:
        """The stage of the message that was pressed or replied to."""
        code, _, serial = self.message.tag.partition(":")
        if not serial.isdecimal():
            return None
        return int(serial) if self.stored and self.stored.table.code == code else -1

    @property
    def sender(self) -> Address:
        if self.message.sender is None:
            raise refusals.Anonymous
        return self.message.sender

    @property
    def person(self) -> Person:
        return self.work.person(self.sender)

    @property
    def tables(self) -> list[StoredTable]:
        """Those at which the sender is seated, the one joined last at the end."""
        return [stored for stored, _ in self.work.seats_of(self.sender)]

    def decks(self) -> dict[str, str]:
        """Those that the sender may choose."""
        return self.work.services.decks.available(self.person.decks if self.message.sender else {})

    @cached_property
    def client(self) -> Client:
        return Client(self.work.transaction, self.message.client)

    def seat(self, stored: StoredTable) -> SeatId:
        seat = stored.seated(self.sender)
        if seat is None:
            raise refusals.NoSeat
        return seat

    def recipient(self, stored: StoredTable) -> Recipient:
        """For an answer in the chat where the message was written."""
        seat = None if self.message.room else stored.seated(self.message.sender)
        return self.work.recipient(stored, self.chat, seat)

    @property
    def chat(self) -> Address:
        """Where it was written."""
        return self.message.room or self.sender

    @property
    def wording(self) -> Wording:
        return self.work.wording(self.chat)

    def is_admin(self) -> bool:
        room, sender = self.message.room, self.message.sender
        if room is None or sender is None:
            return self.message.anonymous_admin
        if "admin" not in self.asked:
            self.asked["admin"] = self.channel.is_admin(room, sender)
        return bool(self.asked["admin"])

    def room_advice(self, room: Address, *, asked: bool = False) -> str:
        if "advice" not in self.asked:
            self.asked["advice"] = self.channel.room_advice(room, asked=asked)
        return str(self.asked["advice"])
