"""The send job: lease recipients, start one message to each, and return without waiting."""

from functools import partial

from bridge.announce import reports
from bridge.channel.failures import Outage, Unconfirmed, Unreachable
from bridge.channel.loop import Loop
from bridge.channel.messages import Outgoing, Picture, channel_of
from bridge.work.queued import QueuedMessage, RecipientState, prompts_in
from bridge.work.services import Services
from engine.store import keys
from engine.store.agenda import Lease
from engine.store.outbox import Start, Status, Waiting
from workers.runtime.leases import apart
from workers.sending.composing import Outlook, compose, in_parts, is_talk, live, talk_last
from workers.sending.delivery import Delivery
from workers.sending.dispatcher import Dispatcher
from workers.sending.outcomes import Outcomes

BATCH = 40
DRAWING_PATIENCE = 40
# The media job wakes us; this covers a wake-up that came while we held the lease.
DRAWING_POLL = 0.5
URGENT_AFTER = 30  # seconds for which prompts may keep other messages waiting


class Sender:
    def __init__(self, services: Services, loop: Loop) -> None:
        self._services = services
        self._store = services.store
        self._outcomes = Outcomes(services)
        self._dispatcher = Dispatcher(loop, self._outcomes, self._store.agenda)

    def run(self) -> bool:
        """Tells whether more may be due."""
        leases = self._store.agenda.lease("sends", BATCH)
        started: list[Delivery] = []
        try:
            deliveries = self._open_all(leases)
            started = self._start_all(self._prepare_all(deliveries))
            self._outcomes.store([delivery for delivery in deliveries if delivery.began is None])
        finally:
            for lease in set(leases) - {delivery.lease for delivery in started}:
                self._store.agenda.let_go(lease)
        return len(leases) == BATCH

    def close(self) -> None:
        self._dispatcher.close()

    def _open_all(self, leases: list[Lease]) -> list[Delivery]:
        queues = self._store.outbox.read([lease.item for lease in leases])
        deliveries = []
        for lease, waiting in zip(leases, queues, strict=True):
            with apart(lease):
                if delivery := self._open(lease, waiting):
                    deliveries.append(delivery)
        return deliveries

    def _prepare_all(self, deliveries: list[Delivery]) -> list[Delivery]:
        """Returns those to send now."""
        messages = [(queued, d.channel.name) for d in deliveries for queued in d.queue]
        outlook = Outlook(
            self._store.now(),
            self._store.outbox.serials(list({m.code for m, _ in messages if m.perishable})),
            self._store.media.about(list({(p, name) for m, name in messages for p in m.pictures})),
        )
        ready = []
        for delivery in deliveries:
            with apart(delivery.lease):
                if self._prepare(delivery, outlook):
                    ready.append(delivery)
        return ready

    def _open(self, lease: Lease, waiting: Waiting) -> Delivery | None:
        channel = self._services.channel(lease.item)
        if channel is None:
            self._outcomes.discard(lease, waiting)
            return None
        state = RecipientState.load(waiting.state) if waiting.state else RecipientState()
        queue = list(map(QueuedMessage.load, waiting.messages))
        if len(queue) < waiting.length and any(m.not_before > self._store.now() for m in queue):
            # Whatever is due takes held messages along, and it may be far behind them.
            [waiting] = self._store.outbox.read([lease.item], waiting.length)
            queue = list(map(QueuedMessage.load, waiting.messages))
        return Delivery(lease, channel, state, queue, waiting.length)

    def _prepare(self, delivery: Delivery, outlook: Outlook) -> bool:
        """Tells whether to send now. If not, its `end` has been set."""
        state, channel, now = delivery.state, delivery.channel, outlook.now
        if state.in_flight:
            # Its last holder died mid-send, so we cannot know whether this went out.
            delivery.draft.taken = min(state.in_flight, len(delivery.queue))
            delivery.draft.messages = delivery.queue[: delivery.draft.taken]
            self._outcomes.failed(delivery, Unconfirmed("interrupted"))
            return False
        if (reordered := talk_last(delivery.queue, channel)) != delivery.queue:
            delivery.draft.taken = len(reordered)
            delivery.end = delivery.replacing(reordered)
            return False
        patient = now - (state.drawing_since or now) < DRAWING_PATIENCE
        draft = compose(
            self._services, delivery.lease.item, channel, delivery.queue, outlook, patient=patient
        )
        delivery.draft = draft
        if not draft.messages:
            delivery.end = delivery.replacing([])
            return False
        due = min(queued.not_before for _, queued in live(delivery.queue, outlook))
        if due > now:
            delivery.end = delivery.waiting(due, hold=False)
            return False
        state.drawing_since = (state.drawing_since or now) if draft.drawing else None
        if draft.drawing:
            delivery.end = delivery.waiting(now + DRAWING_POLL, hold=False)
            return False
        parts = channel.split(draft.text, with_picture=bool(draft.media))
        if len(parts) > 1:
            pieces = in_parts(draft.messages[0], parts, pictured=bool(draft.media))
            delivery.end = delivery.replacing(pieces)
            return False
        delivery.tariff = channel.tariff(
            delivery.lease.item, parts[0], with_picture=bool(draft.media)
        )
        delivery.outgoing = self._outgoing(delivery, parts[0], outlook)
        return True

    def _outgoing(self, delivery: Delivery, text: str, outlook: Outlook) -> Outgoing:
        draft, picture = delivery.draft, None
        if draft.media:
            about = outlook.pictures[draft.media, delivery.channel.name]
            url = self._services.media_url(draft.media, about.mime)
            read = partial(self._store.media.read, draft.media)
            picture = Picture(about.mime, url, read, about.handle)
        tagged = draft.with_buttons
        ends = [queued.valid_until or 0 for queued in draft.messages]
        return Outgoing(
            id=keys.token(),
            text=text,
            picture=picture,
            buttons=tuple(map(tuple, tagged.buttons)) if tagged else (),
            tag=f"{tagged.code}:{tagged.serial}" if tagged and tagged.code else "",
            replaces=delivery.state.slots.get(draft.slot, ""),
            valid_for=max(max(ends) - outlook.now, URGENT_AFTER) if all(ends) else None,
            approving=draft.messages[0].approving,
            mentions=tuple(dict.fromkeys(each for m in draft.messages for each in m.mentions)),
        )

    def _hold_back(self, delivery: Delivery, status: Status, until: float) -> None:
        match status:
            case "booked":
                delivery.state.booked = delivery.tariff.airtime
                delivery.end = delivery.waiting(until, hold=True)
            case "later":
                delivery.end = delivery.waiting(until, hold=False)
            case "paced":
                delivery.end = delivery.waiting(until, hold=True)
            case "shed":
                delivery.end = delivery.replacing([])
            case "opted_out":
                self._outcomes.failed(delivery, Unreachable("opted_out", "opted_out"))
            case "outage":
                self._outcomes.failed(delivery, Outage("down", advice="", seconds=0))
            case "budget":
                self._outcomes.failed(delivery, Outage(reports.BUDGET, advice="", seconds=0))

    def _start_all(self, ready: list[Delivery]) -> list[Delivery]:
        """Returns those that the shared limits let through."""
        starts = [_start(delivery, self._store.now()) for delivery in ready]
        answers = self._store.outbox.begin(
            starts, self._services.budget, self._services.kept_for_each
        )
        going = []
        for delivery, (status, value) in zip(ready, answers, strict=True):
            if status == "go":
                delivery.began = self._store.now()
                going.append(delivery)
            else:
                with apart(delivery.lease):
                    self._hold_back(delivery, status, value)
        self._dispatcher.start(going)
        return going


def _start(delivery: Delivery, now: float) -> Start:
    state, tariff, messages = delivery.state, delivery.tariff, delivery.draft.messages
    pressing = [queued for queued in delivery.queue if not is_talk(queued, delivery.channel)]
    begun = {"in_flight": delivery.draft.taken, "booked": 0, "copies": delivery.copies()}
    return Start(
        lease=delivery.lease,
        channel=channel_of(delivery.lease.item),
        state=state.model_copy(update=begun).dump(),
        airtime=tariff.airtime,
        burst=tariff.burst,
        booked=state.booked,
        urgent=any(m.weight == "prompt" or now - m.due > URGENT_AFTER for m in pressing),
        can_wait=not pressing,
        cost=tariff.cost,
        prompts=prompts_in(messages),
        confirms_opt_out=all(m.confirms_opt_out for m in messages),
        chatter=all(m.weight == "chatter" and not m.confirms_opt_out for m in messages),
        limits=[(limit.count, limit.seconds) for limit in tariff.limits],
        at_table=any(m.code for m in messages),
        last_text=all(m.last_text for m in messages),
    )
