"""Everything that the stand-in remembers, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import ConfigDict, with_config

from partyline.sandbox.standins.telegram.entities import Entity, find_entities

Json = dict[str, Any]
Kind = Literal["animation", "photo", "video", "video_note", "sticker", "document", "voice"]
BotStatus = Literal["member", "administrator", "left", "kicked"]


@dataclass(frozen=True)
class Media:
    kind: Kind
    mime: str
    file: str  # the file_unique_id; `TelegramStandIn.read` gives the bytes
    name: str = ""
    size: int | None = None
    thumbnail: str = ""  # another file


@dataclass(frozen=True)
class Key:
    """A button under a message."""

    label: str
    data: str = ""
    url: str = ""


@dataclass(frozen=True)
class Post:
    """A message as it stood when it was read."""

    chat: int
    id: int
    sender: int
    sender_name: str
    at: float
    text: str = ""  # or the caption
    from_bot: bool = False  # from our bot
    media: Media | None = None
    buttons: tuple[tuple[Key, ...], ...] = ()
    topic: int = 0
    reply_to: int = 0
    bold: tuple[str, ...] = ()
    forwarded_from: str = ""  # the name of whoever first wrote it
    album: str = ""  # shared by the posts of one album
    reaction: str = ""  # the bot's
    reactions: tuple[tuple[int, str], ...] = ()  # each person's
    mentions: tuple[tuple[str, int], ...] = ()  # the words, and the user whom they notify
    edits: int = 0
    heard: bool = True  # False if Telegram kept it from the bot

    @property
    def tappable(self) -> list[Entity]:
        return find_entities(self.text)

    @property
    def keys(self) -> list[Key]:
        return [key for row in self.buttons for key in row]

    @property
    def labels(self) -> list[str]:
        return [key.label for key in self.keys]


@dataclass(frozen=True)
class Toast:
    """The answer to a press. Without text it only stops the spinner."""

    press: str
    text: str
    alert: bool


@dataclass(frozen=True)
class Request:
    """A call as the stand-in saw it. A file's download is the method "download"."""

    method: str
    parameters: Json  # an `Upload` among them has lost its bytes
    status: int
    answer: Json
    at: float  # `time.monotonic()` as it took effect, before any latency


@dataclass
class Topic:
    name: str
    closed: bool = False


@dataclass
class Chat:
    """A group, or a user: a private chat has its user's id."""

    id: int
    name: str
    type: Literal["private", "group", "supergroup"]
    bot: BotStatus  # in private: "left" until opened, "kicked" while blocked
    posts: dict[int, Post] = field(default_factory=dict)
    last_post: int = 0
    toasts: list[Toast] = field(default_factory=list)
    members: dict[int, str] = field(default_factory=dict)  # each user's status
    forum: bool = False
    topics: dict[int, Topic] = field(default_factory=dict)
    privacy: bool = True  # BotFather's switch as it stood when the bot was added
    rival_spoke_last: bool = False  # then plain commands go to that other bot
    forbidden: list[str] = field(default_factory=list)  # "text messages", "photos", "animations"
    moved_to: int = 0
    language: str = ""  # of a user's app


@dataclass(frozen=True)
class Pending:
    update: Json
    expires: float


@dataclass
class Webhook:
    url: str = ""
    secret: str = ""
    error: str = ""
    error_at: float = 0


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass
class State:
    format: Literal[1] = 1
    privacy: bool = True
    serial: int = 0  # numbers users, groups, presses and file ids
    next_update: int = 500_000
    chats: dict[int, Chat] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # the longest unused first
    presses: dict[str, tuple[int, float]] = field(default_factory=dict)  # unanswered: who, when
    queues: dict[str, list[Pending]] = field(default_factory=dict)  # none is empty
    webhook: Webhook = field(default_factory=Webhook)
    allowed_updates: list[str] = field(default_factory=list)
    menus: dict[str, list[Json]] = field(default_factory=dict)  # by scope
