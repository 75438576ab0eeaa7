"""Where every channel hands in its events. Each is committed once, before `receive` returns."""

import structlog
from redis import RedisError

from bridge.announce import reports, troubles
from bridge.channel.messages import (
    Consent,
    DeliveryReport,
    Event,
    Message,
    Noise,
    Phrase,
    Trouble,
    channel_of,
)
from bridge.conversation import receiving
from bridge.conversation.incoming import Incoming, JustTalk
from bridge.work.records import Origin
from bridge.work.replies import answer
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork, run
from engine.store.record import NewerFormat
from engine.store.store import Contended

log = structlog.get_logger()


class Inbox:
    def __init__(self, services: Services) -> None:
        self._services = services

    def receive(self, event: Event) -> None:
        at = self._services.store.now()
        asked: dict[str, object] = {}
        try:
            run(self._services, lambda work: self._handle(work, event, at, asked))
        except JustTalk:
            return
        except (RedisError, Contended, NewerFormat):
            raise
        except Exception:
            # The platform would repeat it for a day, and hold back everything behind it.
            log.exception("an event broke", kind=type(event).__name__)
            run(self._services, lambda work: _apologise(work, event))

    def _handle(self, work: UnitOfWork, event: Event, at: float, asked: dict[str, object]) -> None:
        if isinstance(event, DeliveryReport):
            reports.receive(work, event)
            return
        work.transaction.once(event.id, event.sender if isinstance(event, Message) else None)
        if isinstance(event, Message | Noise | Consent):
            self._services.store.restrictions.spend(work.transaction, event.cost)
        match event:
            case Message():
                self._converse(work, event, at, asked)
            case Consent(given=True):
                troubles.opt_in(work, event.sender)
                if not work.person(event.sender).greeted:  # START as somebody's first word
                    self._converse(work, Message(event.id, event.sender, "start"), at, asked)
                elif (held := work.person(event.sender).held) and held.until == "ok":  # YES
                    self._converse(work, Message(event.id, event.sender, "ok"), at, asked)
            case Consent():
                troubles.unreachable(work, event.sender, "opted_out")
            case Trouble():
                reports.tell_tables(work, event.address, event.failure, set())

    def _converse(
        self, work: UnitOfWork, message: Message, at: float, asked: dict[str, object]
    ) -> None:
        channel = self._services.channels[channel_of(message.id)]
        work.transaction.count(f"received:{channel.name}")
        receiving.receive(Incoming(work, channel, message, at, asked))


def _apologise(work: UnitOfWork, event: Event) -> None:
    work.transaction.count("failures:partyline:our_fault")
    if isinstance(event, Message) and event.sender:
        work.transaction.once(event.id, event.sender)
        work.origin = Origin(sender=event.sender, receipt=event.receipt, pressed=event.pressed)
        if event.pressed or not (event.room or event.cost):
            answer(work, Phrase("our-fault"), tone="refusal")
