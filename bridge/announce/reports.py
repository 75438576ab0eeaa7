"""Acting on a send that failed, whether we learn of it at once or from a later report."""

import structlog

from bridge.announce import cut_off, lost_rooms, retries, troubles
from bridge.channel.failures import (
    Failure,
    Migrated,
    Outage,
    PictureRefused,
    Rejected,
    Throttled,
    TooLarge,
    Unconfirmed,
    Unreachable,
)
from bridge.channel.messages import Address, DeliveryReport, Phrase, channel_of
from bridge.work.queued import QueuedMessage, RecipientState, SentCopy, prompts_in
from bridge.work.replies import post
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork
from engine.store import keys

log = structlog.get_logger()

BUDGET = "budget"  # the code of the outage that is our own doing
LATER = 20  # seconds before a text that the carrier lost is tried again
UNKNOWN = "Sends to a player or a group keep failing. Look the code up at the platform."


def tell_operator(services: Services, channel: str, failure: Failure) -> None:
    restrictions = services.store.restrictions
    if isinstance(failure, Outage) and failure.seconds:
        restrictions.begin_outage(channel, failure.seconds, failure.advice)
    if isinstance(failure, Throttled) and failure.backlog:
        restrictions.begin_backlog(channel, failure.seconds)
    advice = failure.advice if isinstance(failure, Outage | Rejected | Unreachable) else ""
    if advice and restrictions.first_today(f"{channel}:{failure.code}", advice):
        log.error("needs the operator", channel=channel, code=failure.code, advice=advice)


def tell_tables(work: UnitOfWork, address: Address, failure: Failure, codes: set[str]) -> None:
    match failure:
        case Unreachable():
            their_choice = failure.why in ("never_opened", "opted_out")
            if not their_choice and troubles.is_listening(work, address):
                _note_unreached(work, channel_of(address), failure)
            troubles.unreachable(work, address, failure.why, failure.seconds)
        case Migrated():
            troubles.room_moved(work, address, failure.address)
        case PictureRefused(always=True):
            troubles.takes_no_pictures(work, address)
        case Outage() if stored := work.room_table(address):
            lost_rooms.lose(work, stored, for_good=False)
        case Outage():
            named = sorted(codes) or work.person(address).tables[-1:]
            for stored in filter(None, map(work.table, named)):
                if failure.code == BUDGET:
                    cut_off.budget_spent(work, stored)
                else:
                    cut_off.channel_down(work, stored, channel_of(address))


def keeps_failing(work: UnitOfWork, address: Address, failure: Failure) -> None:
    """Whatever the platform means by it, nobody waits for them any longer."""
    if troubles.is_listening(work, address):
        unreachable = Unreachable(failure.code, "failing", UNKNOWN)
        tell_operator(work.services, channel_of(address), unreachable)
        tell_tables(work, address, unreachable, set())


def give_up(
    work: UnitOfWork, address: Address, failure: Failure, lost: list[QueuedMessage]
) -> None:
    """A short plain note follows, which tells a refused message from a lost recipient."""
    channel = channel_of(address)
    log.warning("a message was lost", channel=channel, code=failure.code)
    work.services.store.restrictions.note_lost(work.transaction, channel, failure.code)
    if any(queued.probe for queued in lost):
        keeps_failing(work, address, failure)
        return
    for queued in lost:
        stored = work.table(queued.code) if queued.code and queued.weight != "chatter" else None
        stale = stored and queued.perishable and stored.table.timer.serial != queued.serial
        if stored and not stale and troubles.is_listening(work, address):
            note, at = Phrase("message-lost"), work.now + LATER
            post(work, address, note, stored, weight="news", not_before=at, probe=True, alone=True)
            return


def receive(work: UnitOfWork, report: DeliveryReport) -> None:
    transaction, address, outbox = work.transaction, report.address, work.services.store.outbox
    transaction.once(f"report:{report.outgoing_id}", f"reports:{address}")
    data = work.services.store.redis.get(keys.recipient(address))
    copies = RecipientState.load(data).copies if isinstance(data, bytes) else []
    unkept = SentCopy(id="", parcels=[], pictured=False)
    copy = next((copy for copy in copies if copy.id == report.outgoing_id), unkept)
    outbox.note_report(transaction, address, pictured=copy.pictured)
    if report.failure is None:
        outbox.release(transaction, prompts_in(copy.messages, completed=True), failed=False)
    else:
        _undelivered(work, address, report.failure, copy)


def _note_unreached(work: UnitOfWork, channel: str, failure: Unreachable) -> None:
    log.warning("a player or group cannot be reached", channel=channel, code=failure.code)
    unexplained = failure.why == "failing"
    restrictions = work.services.store.restrictions
    restrictions.note_unreached(work.transaction, channel, failure.code, unexplained)


def _undelivered(work: UnitOfWork, address: Address, failure: Failure, copy: SentCopy) -> None:
    services, transaction = work.services, work.transaction
    transaction.count(f"failures:{channel_of(address)}:{failure.code}")
    tell_operator(services, channel_of(address), failure)
    to = services.wording(address)
    again, lost = retries.sort_out(copy.messages, failure, to, pictured=copy.pictured)
    at_once = isinstance(failure, PictureRefused | Rejected | TooLarge)
    at = work.now + (0 if at_once else LATER)
    for queued in again:
        as_link = queued.as_link or isinstance(failure, Unconfirmed)
        transaction.post(
            address, queued.model_copy(update={"as_link": as_link, "not_before": at}), at
        )
    services.store.outbox.release(transaction, prompts_in(lost), failed=True)
    if (lost or not again) and not isinstance(failure, Unreachable | Outage | Migrated):
        give_up(work, address, failure, lost)
    tell_tables(work, address, failure, set(work.person(address).tables))
