"""Which media jobs a worker takes on. The rest stay on the agenda, where another may take them.

A file is in memory from its download until it is decoded, so these shares also bound that.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from bridge.work.records import Job
from engine.store.agenda import Lease
from engine.store.record import NewerFormat
from engine.store.store import Store
from engine.store.transaction import Transaction
from workers.fairness.claims import Claims, fits

LOOKED_AT = 500
FILES_A_CHILD = FILES_A_TABLE = 8  # most of these wait on a download
FILES_A_SENDER = 2  # so that one stuck download does not hold up their next
LARGE = 5 * 1024 * 1024  # more than an MMS, which is the one attachment of unknown size


@dataclass(frozen=True)
class _Need:
    due: float
    claims: Claims = field(default_factory=dict)
    line: tuple[str, str] = ("", "")  # the kind of work, and the table: these take turns
    seat: tuple[str, str] | None = None  # whose later file replaces this one
    slow: bool = False


class Intake:
    def __init__(self, store: Store, children: int) -> None:
        self._store = store
        self._children = children
        self._due: dict[str, _Need] = {}
        self._in_hand: dict[Lease, _Need] = {}

    @property
    def most(self) -> int:
        return self._children * (FILES_A_CHILD + 1)

    @property
    def behind(self) -> bool:
        """Whether the last `take` left work that was due."""
        return bool(self._due)

    def take(self) -> list[Lease]:
        agenda = self._store.agenda
        self._in_hand = {lease: self._in_hand[lease] for lease in agenda.held("media")}
        self._read(agenda.due("media", LOOKED_AT))
        granted, chosen = [need.claims for need in self._in_hand.values()], {}
        for name in self._in_turn():
            if fits(self._due[name].claims, granted):
                chosen[name] = self._due.pop(name)
                granted.append(chosen[name].claims)
        leases = agenda.lease_these("media", list(chosen))
        self._in_hand |= {lease: chosen[lease.item] for lease in leases}
        return leases

    def _in_turn(self) -> list[str]:
        """A seat's latest file goes first: if it is good, the earlier ones are never fetched."""
        needs = sorted([*self._due.values(), *self._in_hand.values()], key=lambda need: need.due)
        latest = {need.seat: need.due for need in needs}
        lengths, places = Counter(need.line for need in self._in_hand.values()), {}
        for name, need in sorted(self._due.items(), key=lambda pair: not pair[1].slow):
            if need.seat is None or need.due == latest[need.seat]:
                places[name] = (lengths[need.line], need.due)
                lengths[need.line] += 1
        return sorted(places, key=places.__getitem__)

    def _read(self, due: dict[str, float]) -> None:
        known = {name: need for name, need in self._due.items() if due.get(name) == need.due}
        reading = Transaction(self._store.redis, 0)
        reading.read_ahead(*((Job, name) for name in due.keys() - known))
        for name in due.keys() - known:
            known[name] = _Need(due[name])  # a job that is gone or unreadable ends quickly
            with suppress(NewerFormat, ValueError):
                if job := reading.get(Job, name):
                    known[name] = self._need(job, due[name])
        self._due = {name: known[name] for name in due}

    def _need(self, job: Job, due: float) -> _Need:
        children, table, sender = self._children, job.owner, job.sender
        if job.draw:
            drawing = {("drawings",): children, ("drawings", table): children - 1}
            # A round's MP4 takes as long as its two GIFs, so starting with it ends all soonest.
            return _Need(due, drawing, ("drawings", table), slow=job.draw.form == "mp4")
        if job.find_for:
            finding = {("files",): FILES_A_CHILD * children, ("files", table): FILES_A_TABLE}
            return _Need(due, finding, ("files", table))
        claims = {
            ("files",): FILES_A_CHILD * children,
            ("files", table): FILES_A_TABLE,
            ("files from", sender): FILES_A_SENDER,
        }
        if job.linked or any((file.size or 0) > LARGE for file in job.files):
            claims |= {
                ("large",): children,
                ("large", table): children // 2 + 1,
                ("large from", sender): 1,
            }
        return _Need(due, claims, ("files", table), (table, sender) if job.code else None)
