"""What the outbox stores: messages that wait, and the sender's notes on each recipient."""

from typing import Literal

from bridge.channel.messages import Address, Button
from engine.models import Stored
from engine.store.outbox import PromptKey
from engine.store.record import Record

Weight = Literal["prompt", "news", "chatter"]  # chatter is never repeated
# An ack may shrink to a reaction or a toast, a refusal to a toast; a reply is always a message.
Tone = Literal["ack", "refusal", "reply"]


class QueuedMessage(Record):
    """Something to say to one recipient. Those that are due together go as one message."""

    kind = "parcel"

    text: str
    queued_at: float
    weight: Weight = "chatter"
    media: str | None = None
    spare_media: str | None = None
    without_art: str = ""
    as_link: bool = False
    buttons: list[list[Button]] = []
    mentions: list[tuple[str, Address]] = []  # a name as in the text, and whose it is
    code: str = ""
    serial: int = 0
    perishable: bool = False  # dropped once its stage has passed
    audience: str = ""  # of a prompt
    last_part: bool = False  # with this, the audience has its prompt
    valid_until: float | None = None
    slot: str = ""  # edits the earlier message of the same slot
    not_before: float = 0
    talk: bool = False  # no part of the game, so other messages may pass it
    states_time: bool = False  # says how long its stage has, which a later one may correct
    approving: bool = True
    tone: Tone = "reply"
    on_page: bool = False  # goes to a page's news, never to the outbox
    repeated: bool = False
    repeated_twice: bool = False
    probe: bool = False  # follows a loss; if it is lost too, the recipient cannot be reached
    last_text: bool = False  # paid for from what the budget keeps back
    expires: float | None = None  # after this it would be untrue
    alone: bool = False  # a piece of a text that was too large, so never joined up again
    confirms_opt_out: bool = False  # the one message that goes after a request to stop
    farewell: bool = False  # keep no trace of the recipient afterwards

    @property
    def due(self) -> float:
        return max(self.queued_at, self.not_before)

    @property
    def pictures(self) -> list[str]:
        return list(filter(None, [self.media, self.spare_media]))

    def dump(self) -> bytes:
        fields = self.model_dump_json(exclude_defaults=True, exclude={"format"})
        return f'{{"format":{self.format},{fields[1:]}'.encode()


def prompts_in(messages: list[QueuedMessage], *, completed: bool = False) -> list[PromptKey]:
    return [
        PromptKey(queued.code, queued.serial, queued.audience)
        for queued in messages
        if queued.audience and (queued.last_part or not completed)
    ]


class SentCopy(Stored):
    id: str
    parcels: list[str]
    pictured: bool

    @property
    def messages(self) -> list[QueuedMessage]:
        return [QueuedMessage.load(parcel.encode()) for parcel in self.parcels]


class SentPrompt(Stored):
    """By which to know what a reaction is about."""

    code: str
    serial: int
    message_id: str
    opening: int
    latest_picture: bool  # it had a picture, and none has been sent since


class RecipientState(Record):
    """The sender's notes on one recipient. Only the holder of their lease writes it."""

    kind = "line"

    slots: dict[str, str] = {}
    in_flight: int = 0  # messages whose send had begun; found by the next holder after a crash
    booked: float = 0
    failures: int = 0  # in a row
    failing_since: float | None = None
    benched_at: float | None = None  # when its tables last stopped waiting for it
    drawing_since: float | None = None
    openings: list[int] = []  # checksums by which to know a phone's reaction to a recent text
    copies: list[SentCopy] = []  # of the last few, in case a carrier reports one lost
    prompts: list[SentPrompt] = []  # the last few
