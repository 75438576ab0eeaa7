"""After a send, or in place of one: what stays in the queue, and when to look at it again."""

from dataclasses import replace

import structlog
from redis import ResponseError

from bridge.announce import budget, reports, troubles
from bridge.channel.failures import Failure, Rejected, Unconfirmed
from bridge.channel.messages import Outgoing, Sent
from bridge.channel.quotes import opening_of
from bridge.work.queued import RecipientState, SentPrompt, prompts_in
from bridge.work.services import Services
from bridge.work.unit import run
from engine.store.agenda import Lease
from engine.store.outbox import Finish, Waiting, report_kind
from workers.runtime.leases import apart
from workers.sending import failing
from workers.sending.composing import Draft
from workers.sending.delivery import Delivery

log = structlog.get_logger()

SLOTS_KEPT = 3
OPENINGS_KEPT = 20
PROMPTS_KEPT = 6


class Outcomes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def record(self, delivery: Delivery, outcome: Sent | Exception) -> None:
        delivery.state.booked = 0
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
        if paid := [each for each in deliveries if each.tariff.cost and each.end]:
            sent = (queued for each in paid if each.began for queued in each.draft.messages)
            budget.review(self._services, {queued.code for queued in sent if queued.code})

    def discard(self, lease: Lease, waiting: Waiting) -> None:
        self._store.outbox.finish(Finish(lease, b"", waiting.length, taken=len(waiting.messages)))

    def failed(self, delivery: Delivery, failure: Failure) -> None:
        name = delivery.channel.name
        delivery.state.in_flight = 0
        log.info("send failed", channel=name, code=failure.code)
        reports.tell_operator(self._services, name, failure)
        end = failing.handle(self._services, delivery, failure)
        charged_but_unsent = delivery.began is not None and not isinstance(failure, Unconfirmed)
        refund = delivery.tariff.cost if charged_but_unsent else 0
        delivery.end = replace(end, counter=f"failures:{name}:{failure.code}", refund=refund)

    def _delivered(self, delivery: Delivery, sent: Sent) -> None:
        state, draft, channel = delivery.state, delivery.draft, delivery.channel
        address, outgoing = delivery.lease.item, delivery.outgoing
        assert outgoing
        if state.benched_at:
            run(self._services, lambda work: troubles.reached_again(work, address))
        state.failures, state.failing_since, state.benched_at = 0, None, None
        if draft.slot:
            state.slots = dict([*state.slots.items(), (draft.slot, sent.message_id)][-SLOTS_KEPT:])
        state.copies = delivery.copies()
        if channel.can.slow:
            state.openings = [*state.openings, opening_of(outgoing.text)][-OPENINGS_KEPT:]
        _remember_prompt(state, draft, outgoing, sent)
        picture = outgoing.picture
        if draft.media and picture and sent.handle and not picture.handle:
            self._store.media.note(draft.media, f"handle:{channel.name}", sent.handle)
        out = prompts_in(draft.messages, completed=True)
        delivery.end = replace(
            delivery.replacing([]),
            prompts=out,
            awaits=report_kind(bool(picture)) if out and channel.can.slow else "",
            counter=f"sent:{channel.name}",
        )


def _remember_prompt(state: RecipientState, draft: Draft, outgoing: Outgoing, sent: Sent) -> None:
    pictured = outgoing.picture is not None
    for earlier in state.prompts:
        earlier.latest_picture &= not pictured
    if queued := next((m for m in reversed(draft.messages) if m.audience), None):
        prompt = SentPrompt(
            code=queued.code,
            serial=queued.serial,
            message_id=sent.message_id,
            opening=opening_of(outgoing.text),
            latest_picture=pictured,
        )
        state.prompts = [*state.prompts, prompt][-PROMPTS_KEPT:]
