"""Queueing messages, and answering the one in hand in the least noisy way that will do."""

from collections.abc import Sequence
from functools import partial
from typing import TypedDict, Unpack

from bridge.channel.messages import Address, Phrase
from bridge.language.recipient import Wordable
from bridge.language.reply import Reply
from bridge.work.queued import QueuedMessage, Tone, Weight
from bridge.work.records import StoredTable
from bridge.work.unit import UnitOfWork

TOAST_LIMIT = 200

Content = Wordable | Sequence[Reply]


class Handling(TypedDict, total=False):
    """The fields of `QueuedMessage` that a sender may choose."""

    weight: Weight
    perishable: bool
    audience: str
    valid_until: float
    slot: str
    not_before: float
    talk: bool
    states_time: bool
    expires: float
    last_text: bool
    alone: bool
    probe: bool
    approving: bool
    farewell: bool
    mentions: list[tuple[str, Address]]


def post(
    work: UnitOfWork,
    to: Address,
    content: Content,
    stored: StoredTable | None = None,
    *,
    ends_prompt: bool = False,
    tone: Tone = "reply",
    **handling: Unpack[Handling],
) -> None:
    if work.services.channel(to) is None:
        return
    wording, replies = work.wording(to, stored), _worded(work, to, content, stored)
    can = wording.can
    wakes = None if can.page else _quiet_until(work, to, stored)
    for reply in replies:
        how: Handling = {"weight": handling.get("weight", "chatter")} if reply.lasting else handling
        queued = QueuedMessage(text=reply.text, queued_at=work.now, tone=tone, **how)
        queued.last_part = ends_prompt and reply is replies[-1]
        queued.on_page = can.page
        queued.not_before = max(queued.not_before, wakes or 0)
        if can.buttons:
            queued.buttons = [list(group) for group in reply.choices if group]
            tagged = any(button.words for group in reply.choices for button in group)
            if queued.perishable and can.tagged_replies and not tagged:
                # A reply is tied to its stage through the buttons of the message that it answers.
                queued.buttons.append([wording.button("status-button", "status")])
        if stored:
            queued.code, queued.serial = stored.table.code, stored.table.timer.serial
            seat = stored.seat_of(to)
            as_link = seat is not None and stored.contacts[seat].text_only
            # A phone that takes no pictures is sent a link only to those that say something.
            if reply.art and not can.page and (reply.without_art or not as_link):
                order = partial(work.commission, stored, recipient=to, perishable=queued.perishable)
                queued.media = order(reply.art)
                queued.spare_media = order(reply.spare_art) if reply.spare_art else None
                queued.without_art, queued.as_link = reply.without_art, as_link
                if reply.with_art and not as_link:
                    queued.text += f"\n{reply.with_art}"
        work.queue(to, queued)


def answer(
    work: UnitOfWork,
    content: Content,
    stored: StoredTable | None = None,
    tone: Tone = "reply",
    *,
    secret: bool = False,
    **handling: Unpack[Handling],
) -> None:
    origin = work.origin
    if origin is None or not content:
        return
    if origin.pressed and origin.sender and tone != "reply":
        first, *more = _worded(work, origin.sender, content)
        brief = not more and len(first.text) <= TOAST_LIMIT
        if brief and give_receipt(work, [first], approving=tone == "ack"):
            return
    to = origin.sender if secret else origin.room or origin.sender
    if origin.room and not origin.pressed and (tone == "ack" or secret):
        give_receipt(work, approving=tone != "refusal")
        if not secret and work.services.can(origin.room).receipts:
            return
    if to is None:
        return
    seat = stored.seat_of(origin.sender) if stored else None
    if secret and origin.room and stored:
        stored.said.discard(f"unopened {seat}")  # if this cannot reach them, say why again
    if to == origin.room and tone != "reply" and stored and seat:
        first, name = _worded(work, to, content)[0], stored.table.seat(seat).name
        text = work.wording(to, stored).text("named", name=name, text=first.text)
        content = [Reply(text, choices=first.choices)]
    post(work, to, content, stored, tone=tone, **handling)


def give_receipt(work: UnitOfWork, toast: Content = (), *, approving: bool = True) -> bool:
    """A message has one receipt: a toast for a press, a reaction for anything else."""
    origin = work.origin
    if not (origin and origin.receipt) or work.has_written(origin.receipt):
        return False
    worded = _worded(work, origin.sender or origin.receipt, toast)
    text = worded[0].text if worded else ""
    post(work, origin.receipt, [Reply(text)], approving=approving, farewell=True)
    return True


def confirm(work: UnitOfWork, stored: StoredTable) -> None:
    """Something sent in private whose effect shows only in the room must not seem ignored."""
    origin = work.origin
    if not origin or origin.room or origin.pressed or not origin.sender:
        return
    seat = stored.seat_of(origin.sender)
    in_room = seat and stored.contacts[seat].in_room and not stored.contacts[seat].on_page
    if in_room and not (origin.on_page or work.has_written(origin.sender)):
        post(work, origin.sender, Phrase("see-the-room"))


def _quiet_until(work: UnitOfWork, to: Address, stored: StoredTable | None) -> float | None:
    """An answer goes at once."""
    origin = work.origin
    if origin and to in (origin.sender, origin.room, origin.receipt):
        return None
    if stored and to == stored.room:
        return None
    if stored and (seat := stored.seat_of(to)):
        return stored.table.seat(seat).quiet_until(work.now)
    quiet = work.known(to).quiet
    return quiet.until(work.now) if quiet else None


def _worded(
    work: UnitOfWork, to: Address, content: Content, stored: StoredTable | None = None
) -> Sequence[Reply]:
    if isinstance(content, Sequence):
        return content
    return [Reply(work.wording(to, stored).text(content))]
