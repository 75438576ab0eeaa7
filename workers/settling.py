"""After a send, or in place of one: what stays in the queue, and when to look at it again."""

import random
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import structlog
from redis import ResponseError

from bridge import reports, troubles
from bridge.channel import Channel, Tariff
from bridge.errand import Errand, run
from bridge.failures import (
    Failure,
    Moved,
    Outage,
    PictureRefused,
    Rejected,
    Throttled,
    Unavailable,
    Unconfirmed,
    Unreachable,
)
from bridge.messages import Outgoing, Sent
from bridge.records import Copy, Line, Parcel
from bridge.services import Services
from engine.store.agenda import Lease
from engine.store.outbox import Finish, Waiting
from workers.composing import Draft, prompts_in
from workers.leases import apart

log = structlog.get_logger()

MAX_FAILURES = 12  # with the pauses below, about six minutes of trying
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60
COPIES_KEPT = 3
SLOTS_KEPT = 3


@dataclass
class Delivery:
    """One recipient, for as long as we hold their lease."""

    lease: Lease
    channel: Channel
    line: Line
    queue: list[Parcel]
    length: int
    draft: Draft = field(default_factory=Draft)
    tariff: Tariff = field(default_factory=Tariff)
    outgoing: Outgoing | None = None
    began: float | None = None
    spent: int = 0  # today, with this message
    end: Finish | None = None  # as settled, for storing with the rest of its batch

    def copies(self) -> list[Copy]:
        """With this message. Stored before it is sent, since a report can beat the answer."""
        parcels = [p.dump().decode() for p in self.draft.parcels if p.weight != "chatter"]
        if not (self.channel.traits.slow and parcels and self.outgoing):
            return self.line.copies
        copy = Copy(id=self.outgoing.id, parcels=parcels, pictured=bool(self.draft.media))
        return [*self.line.copies, copy][-COPIES_KEPT:]


class Settler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def settle(self, delivery: Delivery, outcome: Sent | Exception) -> None:
        line = delivery.line
        line.booked = 0
        if windows := delivery.tariff.windows:
            line.recent = [*line.recent, delivery.began or 0][-max(w.count for w in windows) :]
        if isinstance(outcome, Sent):
            self._delivered(delivery, outcome)
        elif isinstance(outcome, Failure):
            self.failed(delivery, outcome)
        else:
            log.error("a send broke", channel=delivery.channel.name, exc_info=outcome)
            self.failed(delivery, Rejected("our_fault"))

    def store(self, deliveries: list[Delivery]) -> None:
        ends = [delivery.end for delivery in deliveries if delivery.end]
        try:
            self._store.outbox.finish(*ends)
        except ResponseError:
            # A full Redis refuses some and takes others, which would otherwise be sent again.
            for end in ends:
                with apart(end.lease):
                    self._store.outbox.finish(end)

    def wait(self, delivery: Delivery, until: float, *, hold: bool, **more: Any) -> None:
        """Without `hold`, a new parcel cuts the wait short."""
        self._finish(delivery, due=until, hold=hold, **more)

    def replace(self, delivery: Delivery, parcels: list[Parcel], **more: Any) -> None:
        returned = [parcel.dump() for parcel in parcels]
        self._finish(delivery, taken=delivery.draft.taken, returned=returned, **more)

    def discard(self, lease: Lease, waiting: Waiting) -> None:
        self._store.outbox.finish(Finish(lease, b"", waiting.length, taken=len(waiting.parcels)))

    def failed(self, delivery: Delivery, failure: Failure) -> None:
        line, name, now = delivery.line, delivery.channel.name, self._store.now()
        line.in_flight = 0
        log.info("send failed", channel=name, code=failure.code)
        reports.tell_operator(self._services, name, failure)
        unsent = delivery.began is not None and not isinstance(failure, Unconfirmed)
        noted = {
            "counter": f"failures:{name}:{failure.code}",
            "refund": delivery.tariff.cost * unsent,
        }
        match failure:
            case Throttled(backlog=True):
                delivery.draft.taken = len(delivery.queue)
                needed = [parcel for parcel in delivery.queue if parcel.weight != "chatter"]
                self.replace(delivery, needed, due=now + failure.seconds, hold=True, **noted)
            case Throttled():
                self.wait(delivery, now + failure.seconds, hold=True, **noted)
            case Unavailable() if line.failures < MAX_FAILURES:
                pause = min(FIRST_PAUSE * 2**line.failures, LONGEST_PAUSE)
                line.failures += 1
                self.wait(delivery, now + pause * random.uniform(1, 1.25), hold=True, **noted)
            case _:
                self._give_up(delivery, failure, **noted)

    def _give_up(self, delivery: Delivery, failure: Failure, **noted: Any) -> None:
        """On the message as it stands. Some of it may get a second try, in another form."""
        line, draft = delivery.line, delivery.draft
        line.failures = line.booked = 0
        if isinstance(failure, Unreachable | Outage | Moved):
            draft.taken, draft.parcels = len(delivery.queue), delivery.queue
        if isinstance(failure, Unreachable | Outage | Moved | PictureRefused):
            run(self._services, lambda errand: self._tell_tables(errand, delivery, failure))
        again = []
        if not isinstance(failure, Unavailable):
            again = reports.second_try(draft.parcels, failure, pictured=bool(draft.media))
        kept = prompts_in(draft.parcels if isinstance(failure, Moved) else again, completed=True)
        lost = [p for p in prompts_in(draft.parcels, completed=True) if p not in kept]
        self.replace(delivery, again, prompts=lost, failed=True, **noted)

    def _tell_tables(self, errand: Errand, delivery: Delivery, failure: Failure) -> None:
        codes = {parcel.code for parcel in delivery.queue if parcel.code}
        if isinstance(failure, Moved):
            for parcel in delivery.queue:
                errand.transaction.post(failure.address, parcel, errand.now)
        reports.tell_tables(errand, delivery.lease.item, failure, codes)

    def _delivered(self, delivery: Delivery, sent: Sent) -> None:
        line, draft, channel = delivery.line, delivery.draft, delivery.channel
        assert delivery.outgoing
        line.failures = 0
        if draft.slot:
            line.slots = dict([*line.slots.items(), (draft.slot, sent.message_id)][-SLOTS_KEPT:])
        line.copies = delivery.copies()
        picture = delivery.outgoing.picture
        if draft.media and picture and sent.handle and not picture.handle:
            self._store.media.note(draft.media, f"handle:{channel.name}", sent.handle)
        if delivery.spent >= self._services.budget * troubles.BUDGET_WARNING > 0:
            for code in {parcel.code for parcel in draft.parcels if parcel.code}:
                run(
                    self._services,
                    partial(troubles.warn_of_budget, code=code, spent=delivery.spent),
                )
        out = prompts_in(draft.parcels, completed=True)
        self.replace(delivery, [], prompts=out, counter=f"sent:{channel.name}")

    def _finish(self, delivery: Delivery, **fields: Any) -> None:
        parting = fields.get("taken") and any(p.farewell for p in delivery.draft.parcels)
        line = b"" if parting else delivery.line.dump()
        delivery.end = Finish(delivery.lease, line, delivery.length, **fields)
