"""Turning the front of a recipient's queue into the one message to send next."""

from dataclasses import dataclass, field

from bridge.channel import Channel
from bridge.records import Parcel
from bridge.services import Services
from engine.store.media import About
from engine.store.outbox import Prompt


@dataclass(frozen=True)
class Outlook:
    """What was true when a batch was leased."""

    now: float
    serials: dict[str, int]
    pictures: dict[tuple[str, str], About]  # by name and channel; missing until drawn


@dataclass
class Draft:
    taken: int = 0  # how much of the queue it uses up, stale parcels included
    parcels: list[Parcel] = field(default_factory=list)
    text: str = ""
    media: str | None = None
    drawing: bool = False  # its picture is not ready

    @property
    def with_buttons(self) -> Parcel | None:
        return next((parcel for parcel in self.parcels if parcel.buttons), None)

    @property
    def slot(self) -> str:
        return self.parcels[0].slot if self.parcels else ""


def prompts_in(parcels: list[Parcel], *, completed: bool = False) -> list[Prompt]:
    return [
        Prompt(parcel.code, parcel.serial, parcel.audience)
        for parcel in parcels
        if parcel.audience and (parcel.last_part or not completed)
    ]


def live(parcels: list[Parcel], outlook: Outlook) -> list[tuple[int, Parcel]]:
    """With their places in the queue: those neither stale nor replaced by a later edit."""
    newest = {parcel.slot: place for place, parcel in enumerate(parcels)}
    return [
        (place, parcel)
        for place, parcel in enumerate(parcels)
        if not (parcel.slot and newest[parcel.slot] != place)
        and not (parcel.perishable and outlook.serials.get(parcel.code) != parcel.serial)
    ]


def compose(
    services: Services, channel: Channel, parcels: list[Parcel], outlook: Outlook, *, patient: bool
) -> Draft:
    """Without patience, a picture that is still being drawn is left out."""
    draft = Draft(taken=len(parcels))
    for place, parcel in live(parcels, outlook):
        text, media, drawing = _content(services, channel, parcel, outlook, patient)
        gap = "\n" if channel.traits.paid else "\n\n"
        joined = f"{draft.text}{gap}{text}" if draft.parcels else text
        clashes = (
            (draft.slot or parcel.slot)
            or any(each.alone for each in (*draft.parcels, parcel))
            or (draft.media and media)
            or (draft.with_buttons and parcel.buttons)
            or len(channel.split(joined, with_picture=bool(draft.media or media))) > 1
        )
        if draft.parcels and clashes:
            draft.taken = place
            break
        draft.parcels.append(parcel)
        draft.text, draft.media = joined, draft.media or media
        draft.drawing |= drawing
    return draft


def in_parts(parcel: Parcel, parts: list[str], *, pictured: bool) -> list[Parcel]:
    """A parcel too long for one message: the picture goes first, the buttons last."""
    first: dict[str, object] = {
        "media": parcel.media if pictured else None,
        "buttons": [],
        "last_part": False,
    }
    middle = first | {"media": None}
    last: dict[str, object] = {"media": None}
    changes = [first, *[middle] * (len(parts) - 2), last]
    return [
        parcel.model_copy(update={**change, "text": part, "slot": ""})
        for change, part in zip(changes, parts, strict=True)
    ]


def _content(
    services: Services, channel: Channel, parcel: Parcel, outlook: Outlook, patient: bool
) -> tuple[str, str | None, bool]:
    """The text, the picture, and whether that is still being drawn."""
    if parcel.media is None:
        return parcel.text, None, False
    about = outlook.pictures.get((parcel.media, channel.name))
    if about is None and patient:
        return parcel.text, parcel.media, True
    mime = about.mime if about else ""
    if mime and not parcel.as_link:
        return parcel.text, parcel.media, False
    # A parcel that names no loss says everything in its text.
    link = services.media_url(parcel.media, mime) if mime and parcel.without_art else ""
    instead = f"See it here: {link}" if link else parcel.without_art
    return f"{parcel.text}\n{instead}".strip(), None, False
