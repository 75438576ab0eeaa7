"""Where every channel hands in its events. Each is committed once, before `receive` returns."""

from collections.abc import Callable

import redis
import structlog
from redis import RedisError
from redis.backoff import ConstantBackoff
from redis.retry import Retry

from bridge.announce import budget, lost_rooms, reports, troubles
from bridge.announce.announcing import act
from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import (
    Consent,
    DeliveryReport,
    Departure,
    Event,
    Message,
    Noise,
    Phrase,
    Reaction,
    Trouble,
    channel_of,
)
from bridge.conversation import forwards, receiving, unserved
from bridge.conversation.incoming import Incoming, JustTalk
from bridge.work import rehearsal, shares
from bridge.work.queued import RecipientState
from bridge.work.reacted import prompt_reacted_to
from bridge.work.records import Origin
from bridge.work.replies import answer
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork, run
from engine.actions.reacting import React
from engine.store.record import NewerFormat
from engine.store.store import Contended

log = structlog.get_logger()

# About ten seconds, with the connection's own retries: less than Twilio waits for an answer.
THROUGH_A_RESTART = Retry(ConstantBackoff(0.3), 10, supported_errors=(redis.ConnectionError,))

Converse = Callable[[UnitOfWork, Message], None]


class Inbox:
    def __init__(self, services: Services) -> None:
        self._services = services

    def receive(self, event: Event) -> None:
        if isinstance(event, DeliveryReport) and event.failure:
            # A picture fails when Redis is away, and nobody would tell us of it a second time.
            THROUGH_A_RESTART.call_with_retry(
                lambda: self._commit(event), lambda _: log.warning("a report waits for redis")
            )
        else:
            self._commit(event)

    def _commit(self, event: Event) -> None:
        services, at = self._services, self._services.store.now()
        asked: dict[str, object] = {}

        def converse(work: UnitOfWork, message: Message) -> None:
            channel = services.channels[channel_of(message.id)]
            receiving.receive(Incoming(work, channel, message, at, asked))

        try:
            if room := isinstance(event, Message) and event.room:
                run(services, lambda work: lost_rooms.regain(work, room))
            run(services, lambda work: _handle(work, event, converse))
            if isinstance(event, Message | Noise | Reaction | Consent) and event.cost:
                budget.review(services)
        except JustTalk:
            return
        except (RedisError, Contended, NewerFormat):
            raise
        except Exception:
            # The platform would repeat it for a day, and hold back everything behind it.
            log.exception("an event broke", kind=type(event).__name__)
            run(services, lambda work: _apologise(work, event))


def _handle(work: UnitOfWork, event: Event, converse: Converse) -> None:
    rehearsed = rehearsal.hand_over(work, event)
    match event:
        case DeliveryReport():
            reports.receive(work, event)
            return
        case Message() if rehearsed:
            pass
        case Message(forwarded=True):
            converse(work, forwards.without_words(work, event))
        case Message() if not _is_reaction(work, event):
            converse(work, event)
        case Reaction():
            if prompt := prompt_reacted_to(work.services, event):
                _react(work, event, *prompt)
            elif not event.cost:
                return
        case Consent(given=True):
            _allow(work, event, converse)
        case Consent():
            troubles.unreachable(work, event.sender, "opted_out")
        case Noise(country=country) if country:
            unserved.receive(work, event)
        case Departure():
            troubles.left_group(work, event.person, event.group)
        case Trouble():
            reports.tell_tables(work, event.address, event.failure, set())
    stands = isinstance(event, Trouble | Departure) or shares.charge(work, event)
    if isinstance(event, Consent) and not stands:
        restrictions = work.services.store.restrictions
        restrictions.set_consent(work.transaction, event.sender, given=event.given)
    if isinstance(event, Message):
        work.transaction.count(f"received:{channel_of(event.id)}")
    source = event.sender if isinstance(event, Message | Reaction) else None
    work.transaction.once(event.id, source)


def _allow(work: UnitOfWork, event: Consent, converse: Converse) -> None:
    """From somebody who had not stopped us, START and YES are messages like any other."""
    stopped = work.services.store.restrictions.opted_out(event.sender)
    greeted = work.person(event.sender).greeted
    if stopped or not greeted:
        troubles.opt_in(work, event.sender)
    if not (stopped and greeted):
        converse(work, Message(event.id, event.sender, event.text))


def _react(work: UnitOfWork, reaction: Reaction, code: str, serial: int) -> None:
    if stored := work.table(code):
        act(work, stored, React(stored.seated(reaction.sender), reaction.emoji, serial))


def _is_reaction(work: UnitOfWork, message: Message) -> bool:
    """Whether it only quotes a recent text of ours. A card or a remark may do so too."""
    if message.quoting is None or message.sender is None:
        return False
    word = message.text.split()[0].casefold()
    if word == "say" or any(word in presenter.commands for presenter in PRESENTERS.values()):
        return False
    [waiting] = work.services.store.outbox.read([message.sender])
    sent = RecipientState.load(waiting.state).openings if waiting.state else []
    return message.quoting in sent


def _apologise(work: UnitOfWork, event: Event) -> None:
    work.transaction.count("failures:partyline:our_fault")
    if isinstance(event, Message) and event.sender:
        work.transaction.once(event.id, event.sender)
        work.origin = Origin(sender=event.sender, receipt=event.receipt, pressed=event.pressed)
        if event.pressed or not (event.room or event.cost):
            answer(work, Phrase("our-fault"), tone="refusal")
