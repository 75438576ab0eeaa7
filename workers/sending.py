"""The send job: lease recipients, start one message to each, and return without waiting."""

from functools import partial

from bridge.channel import Window
from bridge.failures import Outage, Unconfirmed, Unreachable
from bridge.loop import Loop
from bridge.messages import Outgoing, Picture, channel_of
from bridge.records import Line, Parcel
from bridge.services import Services
from engine.store import keys
from engine.store.agenda import Lease
from engine.store.outbox import Start, Status, Waiting
from workers.composing import Outlook, compose, in_parts, live, prompts_in
from workers.flights import Flights
from workers.leases import apart
from workers.settling import Delivery, Settler

BATCH = 40
DRAWING_PATIENCE = 40
# The media job wakes us; this covers a wake-up that came while we held the lease.
DRAWING_POLL = 0.5
URGENT_AFTER = 30  # seconds for which prompts may keep other messages waiting
BUDGET_ADVICE = "Today's SMS_DAILY_BUDGET is used up. Raise it, or wait until midnight UTC."


class Sender:
    def __init__(self, services: Services, loop: Loop) -> None:
        self._services = services
        self._store = services.store
        self._settler = Settler(services)
        self._flights = Flights(loop, self._settler, self._store.agenda)

    def run(self) -> bool:
        """Tells whether more may be due."""
        leases = self._store.agenda.lease("sends", BATCH)
        flying: list[Delivery] = []
        try:
            deliveries = self._open_all(leases)
            flying = self._launch(self._prepare_all(deliveries))
            self._settler.store([delivery for delivery in deliveries if delivery.began is None])
        finally:
            for lease in set(leases) - {delivery.lease for delivery in flying}:
                self._store.agenda.let_go(lease)
        return len(leases) == BATCH

    def close(self) -> None:
        self._flights.close()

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
        parcels = [(parcel, d.channel.name) for d in deliveries for parcel in d.queue]
        outlook = Outlook(
            self._store.now(),
            self._store.outbox.serials(list({p.code for p, _ in parcels if p.perishable})),
            self._store.media.about(list({(p.media, name) for p, name in parcels if p.media})),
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
            self._settler.discard(lease, waiting)
            return None
        line = Line.load(waiting.line) if waiting.line else Line()
        return Delivery(
            lease, channel, line, list(map(Parcel.load, waiting.parcels)), waiting.length
        )

    def _prepare(self, delivery: Delivery, outlook: Outlook) -> bool:
        """Tells whether to send now. If not, it has been settled."""
        line, channel, now, settler = delivery.line, delivery.channel, outlook.now, self._settler
        if line.in_flight:
            # Its last holder died mid-send, so we cannot know whether this went out.
            delivery.draft.taken = min(line.in_flight, len(delivery.queue))
            delivery.draft.parcels = delivery.queue[: delivery.draft.taken]
            settler.failed(delivery, Unconfirmed("interrupted"))
            return False
        patient = now - (line.drawing_since or now) < DRAWING_PATIENCE
        draft = compose(self._services, channel, delivery.queue, outlook, patient=patient)
        delivery.draft = draft
        if not draft.parcels:
            settler.replace(delivery, [])
            return False
        due = min(parcel.not_before for _, parcel in live(delivery.queue, outlook))
        if due > now:
            settler.wait(delivery, due, hold=False)
            return False
        line.drawing_since = (line.drawing_since or now) if draft.drawing else None
        if draft.drawing:
            settler.wait(delivery, now + DRAWING_POLL, hold=False)
            return False
        parts = channel.split(draft.text, with_picture=bool(draft.media))
        if len(parts) > 1:
            settler.replace(delivery, in_parts(draft.parcels[0], parts, pictured=bool(draft.media)))
            return False
        delivery.tariff = channel.tariff(
            delivery.lease.item, parts[0], with_picture=bool(draft.media)
        )
        if (free := _free_at(line.recent, delivery.tariff.windows)) > now:
            settler.wait(delivery, free, hold=True)
            return False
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
        ends = [parcel.valid_until or 0 for parcel in draft.parcels]
        return Outgoing(
            id=keys.token(),
            text=text,
            picture=picture,
            buttons=tuple(map(tuple, tagged.buttons)) if tagged else (),
            tag=f"{tagged.code}:{tagged.serial}" if tagged and tagged.code else "",
            replaces=delivery.line.slots.get(draft.slot, ""),
            valid_for=max(max(ends) - outlook.now, URGENT_AFTER) if all(ends) else None,
            approving=draft.parcels[0].approving,
        )

    def _hold_back(self, delivery: Delivery, status: Status, until: float) -> None:
        match status:
            case "booked":
                delivery.line.booked = delivery.tariff.airtime
                self._settler.wait(delivery, until, hold=True)
            case "later":
                self._settler.wait(delivery, until, hold=False)
            case "opted_out":
                self._settler.failed(delivery, Unreachable("opted_out", "opted_out"))
            case "outage":
                self._settler.failed(delivery, Outage("down", advice="", seconds=0))
            case "budget":
                self._settler.failed(delivery, Outage("budget", BUDGET_ADVICE, seconds=0))

    def _launch(self, ready: list[Delivery]) -> list[Delivery]:
        """Returns those that the shared limits let through."""
        starts = [_start(delivery, self._store.now()) for delivery in ready]
        answers = self._store.outbox.begin(starts, self._services.budget)
        going = []
        for delivery, (status, value) in zip(ready, answers, strict=True):
            if status == "go":
                delivery.spent, delivery.began = int(value), self._store.now()
                going.append(delivery)
            else:
                with apart(delivery.lease):
                    self._hold_back(delivery, status, value)
        self._flights.launch(going)
        return going


def _start(delivery: Delivery, now: float) -> Start:
    line, tariff = delivery.line, delivery.tariff
    begun = {"in_flight": delivery.draft.taken, "booked": 0, "copies": delivery.copies()}
    return Start(
        lease=delivery.lease,
        channel=channel_of(delivery.lease.item),
        line=line.model_copy(update=begun).dump(),
        airtime=tariff.airtime,
        burst=tariff.burst,
        booked=line.booked,
        urgent=any(
            p.weight == "prompt" or now - p.queued_at > URGENT_AFTER for p in delivery.queue
        ),
        cost=tariff.cost,
        prompts=prompts_in(delivery.draft.parcels),
    )


def _free_at(recent: list[float], windows: tuple[Window, ...]) -> float:
    return max((recent[-w.count] + w.seconds for w in windows if len(recent) >= w.count), default=0)
