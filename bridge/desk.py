"""Where every channel hands in its events. Each is committed once, before `receive` returns."""

import structlog
from redis import RedisError

from bridge import reports, troubles
from bridge.conversation import reception
from bridge.conversation.turn import JustTalk, Turn
from bridge.errand import Errand, run
from bridge.messages import Consent, DeliveryReport, Event, Message, Noise, Trouble, channel_of
from bridge.records import Origin
from bridge.services import Services
from engine.store.record import NewerFormat
from engine.store.store import Contended

log = structlog.get_logger()


class Desk:
    def __init__(self, services: Services) -> None:
        self._services = services

    def receive(self, event: Event) -> None:
        at = self._services.store.now()
        asked: dict[str, object] = {}
        try:
            run(self._services, lambda errand: self._handle(errand, event, at, asked))
        except JustTalk:
            return
        except (RedisError, Contended, NewerFormat):
            raise
        except Exception:
            # The platform would repeat it for a day, and hold back everything behind it.
            log.exception("an event broke", kind=type(event).__name__)
            run(self._services, lambda errand: _apologise(errand, event))

    def _handle(self, errand: Errand, event: Event, at: float, asked: dict[str, object]) -> None:
        if isinstance(event, DeliveryReport):
            reports.receive(errand, event)
            return
        errand.transaction.once(event.id, event.sender if isinstance(event, Message) else None)
        if isinstance(event, Message | Noise | Consent):
            self._services.store.standing.spend(errand.transaction, event.cost)
        match event:
            case Message():
                self._converse(errand, event, at, asked)
            case Consent(given=True):
                troubles.opt_in(errand, event.sender)
                if not errand.person(event.sender).greeted:  # START as somebody's first word
                    self._converse(errand, Message(event.id, event.sender, "start"), at, asked)
            case Consent():
                troubles.unreachable(errand, event.sender, "opted_out")
            case Trouble():
                reports.tell_tables(errand, event.address, event.failure, set())

    def _converse(
        self, errand: Errand, message: Message, at: float, asked: dict[str, object]
    ) -> None:
        channel = self._services.channels[channel_of(message.id)]
        errand.transaction.count(f"received:{channel.name}")
        reception.receive(Turn(errand, channel, message, at, asked))


def _apologise(errand: Errand, event: Event) -> None:
    errand.transaction.count("failures:partyline:our_fault")
    if isinstance(event, Message) and event.sender:
        errand.transaction.once(event.id, event.sender)
        errand.origin = Origin(sender=event.sender, receipt=event.receipt, pressed=event.pressed)
        if event.pressed or not (event.room or event.cost):
            errand.answer("Sorry, something went wrong with that. Nothing changed.", tone="refusal")
