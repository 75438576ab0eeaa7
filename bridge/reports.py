"""Acting on a send that failed, whether we learn of it at once or from a later report."""

import structlog

from bridge import troubles
from bridge.errand import Errand
from bridge.failures import (
    Failure,
    Moved,
    Outage,
    PictureRefused,
    Rejected,
    Throttled,
    TooLarge,
    Unavailable,
    Unconfirmed,
    Unreachable,
)
from bridge.messages import Address, DeliveryReport, channel_of
from bridge.records import Line, Parcel
from bridge.services import Services
from bridge.splitting import split_text
from engine.store import keys, prompts

log = structlog.get_logger()

SHORT_TEXT = 300  # two segments, which any carrier takes
LATER = 20  # seconds before a text that the carrier lost is tried again


def tell_operator(services: Services, channel: str, failure: Failure) -> None:
    if isinstance(failure, Outage) and failure.seconds:
        services.store.standing.begin_outage(channel, failure.seconds, failure.advice)
    advice = failure.advice if isinstance(failure, Outage | Rejected) else ""
    if advice and services.store.standing.first_today(f"{channel}:{failure.code}"):
        log.error("needs the operator", channel=channel, code=failure.code, advice=advice)


def tell_tables(errand: Errand, address: Address, failure: Failure, codes: set[str]) -> None:
    match failure:
        case Unreachable():
            troubles.unreachable(errand, address, failure.why)
        case Moved():
            troubles.room_moved(errand, address, failure.address)
        case PictureRefused(always=True):
            troubles.takes_no_pictures(errand, address)
        case Outage():
            for code in sorted(codes):
                troubles.channel_down(
                    errand, code, channel_of(address), budget=failure.code == "budget"
                )


def second_try(parcels: list[Parcel], failure: Failure, *, pictured: bool) -> list[Parcel]:
    """What to send again. Nothing is repeated twice, and chatter not at all."""
    if isinstance(failure, PictureRefused) and pictured:
        note = f"\n{failure.note}" * bool(failure.note)
        return [
            p.model_copy(update={"as_link": True, "text": p.text + note}) if p.media else p
            for p in parcels
        ]
    if isinstance(failure, Unconfirmed | Throttled | Unavailable):
        needed = [p for p in parcels if p.weight != "chatter" and (p.slot or not p.repeated)]
        return [parcel.model_copy(update={"repeated": True}) for parcel in needed]
    if isinstance(failure, TooLarge):
        return [
            parcel.model_copy(update={"text": part, "alone": True})
            for parcel in parcels
            if not parcel.alone
            for part in split_text(parcel.text, SHORT_TEXT, SHORT_TEXT)
        ]
    return []


def receive(errand: Errand, report: DeliveryReport) -> None:
    transaction, failure, address = errand.transaction, report.failure, report.address
    transaction.once(f"report:{report.outgoing_id}", f"reports:{address}")
    if failure is None:
        return
    transaction.count(f"failures:{channel_of(address)}:{failure.code}")
    tell_operator(errand.services, channel_of(address), failure)
    stored = errand.services.store.redis.get(keys.line(address))
    copies = Line.load(stored).copies if isinstance(stored, bytes) else []
    copy = next((copy for copy in copies if copy.id == report.outgoing_id), None)
    parcels = [Parcel.load(parcel.encode()) for parcel in copy.parcels] if copy else []
    pictured = copy is not None and copy.pictured
    again = second_try(parcels, failure, pictured=pictured)
    at = errand.now + (0 if isinstance(failure, PictureRefused | TooLarge) else LATER)
    for parcel in again:
        as_link = parcel.as_link or isinstance(failure, Unconfirmed)
        transaction.post(
            address, parcel.model_copy(update={"as_link": as_link, "not_before": at}), at
        )
    for parcel in parcels if not again else []:
        sitting = errand.sitting(parcel.code) if parcel.audience else None
        if sitting and sitting.table.timer.serial == parcel.serial:
            prompts.mark_failed(transaction, parcel.code, parcel.audience)
    tell_tables(errand, address, failure, set(errand.person(address).tables))
