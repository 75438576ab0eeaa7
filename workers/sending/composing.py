"""Turning the front of a recipient's queue into the one message to send next."""

from dataclasses import dataclass, field

from bridge.channel.contract import Channel
from bridge.channel.messages import Address
from bridge.work.queued import QueuedMessage
from bridge.work.services import Services
from engine.store.media import About

# Characters of talk that may go with other news, and in one text of its own. Nothing can pass a
# text that the platform has taken, so a long one would keep every table's prompts waiting.
TALK_WITH_NEWS, TALK_A_TEXT = 80, 150
DRAWN_BY = 120  # seconds; the picture of a message that was held longer is gone, not late


@dataclass(frozen=True)
class Outlook:
    """What was true when a batch was leased."""

    now: float
    serials: dict[str, int]
    pictures: dict[tuple[str, str], About]  # by name and channel; missing until drawn


@dataclass
class Draft:
    taken: int = 0  # how much of the queue it uses up, stale messages included
    messages: list[QueuedMessage] = field(default_factory=list)
    text: str = ""
    media: str | None = None
    drawing: bool = False  # its picture is not ready

    @property
    def with_buttons(self) -> QueuedMessage | None:
        return next((queued for queued in self.messages if queued.buttons), None)

    @property
    def slot(self) -> str:
        return self.messages[0].slot if self.messages else ""


def live(messages: list[QueuedMessage], outlook: Outlook) -> list[tuple[int, QueuedMessage]]:
    """With their places in the queue: those neither stale nor replaced by a later edit."""
    newest = {queued.slot: place for place, queued in enumerate(messages)}
    timed = {queued.code: place for place, queued in enumerate(messages) if queued.states_time}
    return [
        (place, queued)
        for place, queued in enumerate(messages)
        if not (queued.slot and newest[queued.slot] != place)
        and not (queued.states_time and timed[queued.code] != place)
        and not (queued.perishable and outlook.serials.get(queued.code) != queued.serial)
        and (queued.expires is None or queued.expires > outlook.now)
    ]


def is_talk(queued: QueuedMessage, channel: Channel) -> bool:
    """Where a carrier's pace is scarce, talk takes only what is spare."""
    return queued.talk and channel.can.slow


def talk_last(messages: list[QueuedMessage], channel: Channel) -> list[QueuedMessage]:
    """The queue, with all but a little of its talk moved to the end."""
    first, last, length = [], [], 0
    for queued in messages:
        if is_talk(queued, channel):
            length += len(queued.text)
            if length > TALK_WITH_NEWS:
                last.append(queued)
                continue
        first.append(queued)
    return first + last


def compose(
    services: Services,
    to: Address,
    channel: Channel,
    messages: list[QueuedMessage],
    outlook: Outlook,
    *,
    patient: bool,
) -> Draft:
    """Without patience, a picture that is still being drawn is left out."""
    draft = Draft(taken=len(messages))
    for place, queued in live(messages, outlook):
        text, media, drawing = _content(services, to, channel, queued, outlook, patient)
        gap = "\n" if channel.can.terse else "\n\n"
        joined = f"{draft.text}{gap}{text}" if draft.messages else text
        clashes = (
            (draft.slot or queued.slot)
            or any(each.alone for each in (*draft.messages, queued))
            or (draft.media and media)
            or (draft.with_buttons and queued.buttons)
            or len(channel.split(joined, with_picture=bool(draft.media or media))) > 1
            or _too_much_talk(to, channel, [*draft.messages, queued], joined)
        )
        if draft.messages and clashes:
            draft.taken = place
            break
        draft.messages.append(queued)
        draft.text, draft.media = joined, draft.media or media
        draft.drawing |= drawing
    return draft


def in_parts(queued: QueuedMessage, parts: list[str], *, pictured: bool) -> list[QueuedMessage]:
    """A message too long to send whole: the picture goes first, the buttons last."""
    first: dict[str, object] = {
        "media": queued.media if pictured else None,
        "buttons": [],
        "last_part": False,
    }
    middle = first | {"media": None}
    last: dict[str, object] = {"media": None}
    changes = [first, *[middle] * (len(parts) - 2), last]
    return [
        queued.model_copy(update={**change, "text": part, "slot": ""})
        for change, part in zip(changes, parts, strict=True)
    ]


def _too_much_talk(to: Address, channel: Channel, messages: list[QueuedMessage], text: str) -> bool:
    talk = [queued.text for queued in messages if is_talk(queued, channel)]
    if not talk:
        return False
    if sum(map(len, talk)) > (TALK_A_TEXT if len(talk) == len(messages) else TALK_WITH_NEWS):
        return True
    # One emoji can make a whole text dearer than its parts, which are what a share pays for.
    apart = sum(channel.tariff(to, queued.text, with_picture=False).cost for queued in messages)
    pictured = any(queued.media for queued in messages)
    return not pictured and channel.tariff(to, text, with_picture=False).cost > apart


def _content(
    services: Services,
    to: Address,
    channel: Channel,
    queued: QueuedMessage,
    outlook: Outlook,
    patient: bool,
) -> tuple[str, str | None, bool]:
    """The text, the picture, and whether that is still being drawn."""
    if queued.media is None:
        return queued.text, None, False
    about = outlook.pictures.get((queued.media, channel.name))
    held = queued.not_before and outlook.now - queued.queued_at > DRAWN_BY
    if about is None and patient and not held:
        return queued.text, queued.media, True
    mime = about.mime if about else ""
    if queued.spare_media and not mime:
        spare = queued.model_copy(update={"media": queued.spare_media, "spare_media": None})
        return _content(services, to, channel, spare, outlook, patient)
    if mime and not queued.as_link:
        return queued.text, queued.media, False
    # A message with no `without_art` says everything in its text.
    link = services.media_url(queued.media, mime) if mime and queued.without_art else ""
    instead = services.wording(to).text("picture-link", link=link) if link else queued.without_art
    return f"{queued.text}\n{instead}".strip(), None, False
