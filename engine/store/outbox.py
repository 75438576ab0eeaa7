"""Each recipient's queue of messages, and the limits that all senders share.

Whoever holds the recipient's lease calls `begin` before a send and `finish` after it. Both do
nothing once the lease has passed to somebody else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from redis import Redis

from engine.store import keys, outbox_scripts, prompts, spending
from engine.store.agenda import Lease
from engine.store.batches import Batched, Call, Part, read_hashes
from engine.store.transaction import OUTBOX_LIFE, Transaction

BATCH = 30
STATE_LIFE = 8 * keys.DAY
REPORTS_LIFE = 2 * keys.DAY
BEGUN_LIFE = 60  # longer than the client goes on repeating a script whose answer was lost

Status = Literal["go", "booked", "later", "paced", "lost", "shed", "opted_out", "outage", "budget"]


@dataclass(frozen=True)
class Waiting:
    messages: list[bytes]  # the first few
    length: int
    state: bytes | None  # the sender's own notes on this recipient


@dataclass(frozen=True)
class PromptKey:
    code: str
    serial: int
    audience: str


@dataclass(frozen=True)
class Start:
    lease: Lease
    channel: str
    state: bytes
    airtime: float
    burst: float
    booked: float  # airtime already taken by an earlier "booked"
    urgent: bool
    cost: int
    prompts: Sequence[PromptKey]
    confirms_opt_out: bool = False
    can_wait: bool = False
    chatter: bool = False  # is dropped while the platform has a backlog
    limits: Sequence[tuple[int, float]] = ()  # so many in so many seconds, to a whole group
    at_table: bool = False
    last_text: bool = False


@dataclass(frozen=True)
class Finish:
    lease: Lease
    state: bytes  # empty: forget the recipient
    length: int  # of the queue when it was read; anything newer cuts a wait short, unless `hold`
    taken: int = 0  # messages to remove from the front
    returned: Sequence[bytes] = ()  # messages to put there
    due: float | None = None
    hold: bool = False
    prompts: Sequence[PromptKey] = ()  # are out, or have `failed`
    failed: bool = False
    awaits: str = ""  # the `report_kind` that is to release them instead
    counter: str = ""
    refund: int = 0
    erased: bool = False  # this was the last trace of somebody who asked to be forgotten


class Outbox:
    def __init__(self, redis: Redis, now: Callable[[], float], days: spending.Spending) -> None:
        self._redis = redis
        self._now = now
        self._days = days
        self._read = Batched(redis, outbox_scripts.READ)
        self._begin = Batched(redis, outbox_scripts.BEGIN)
        self._finish = Batched(redis, outbox_scripts.FINISH)

    def read(self, addresses: Sequence[str], most: int = BATCH) -> list[Waiting]:
        calls = (
            (
                {"outbox": keys.outbox(address), "state": keys.recipient(address)},
                {"last": most - 1},
            )
            for address in addresses
        )
        return [Waiting(*found) for found in self._read(calls)]

    def serials(self, codes: Sequence[str]) -> dict[str, int]:
        """The stage that each table is in."""
        found = read_hashes(self._redis, [(keys.prompts(code), ["serial"]) for code in codes])
        return {code: int(serial) for code, [serial] in zip(codes, found, strict=True) if serial}

    def begin(
        self, starts: Sequence[Start], budget: int, kept_for_each: int = 0
    ) -> list[tuple[Status, float]]:
        """With "go" comes the day's spending; with "booked", "later" or "paced", when to return."""
        if any(start.cost for start in starts):
            self._days.carry_over()
        now = self._now()
        day = self._days.day(now)
        answers = self._begin(_beginning(s, budget, kept_for_each, day, now) for s in starts)
        return [(status.decode(), float(value)) for status, value in answers]

    def finish(self, *ends: Finish) -> None:
        now = self._now()
        day = self._days.day(now)
        self._finish(_finishing(end, day, now) for end in ends)

    def release(self, transaction: Transaction, out: Sequence[PromptKey], *, failed: bool) -> None:
        """For prompts whose fate is learnt after `finish`."""
        for prompt in out:
            transaction.write("release", *_prompt(prompt).values(), failed, transaction.now)

    def note_report(self, transaction: Transaction, address: str, *, pictured: bool) -> None:
        transaction.write("HSET", keys.unreported(address), report_kind(pictured), 0)
        transaction.write("EXPIRE", keys.unreported(address), REPORTS_LIFE)


def report_kind(pictured: bool) -> str:
    return "picture" if pictured else "text"


def _beginning(start: Start, budget: int, each: int, day: spending.Day, now: float) -> Call:
    address = start.lease.item
    key = {
        "holds": keys.holds("sends"),
        "state": keys.recipient(address),
        "begun": keys.begun(address),
        "opt_outs": keys.OPT_OUTS,
        "pace": keys.pace(start.channel),
        "window": keys.window(address),
        "spent": day.key,
        "reserve": keys.RESERVE,
    }
    return key, {
        "address": address,
        "token": start.lease.token,
        "digest": keys.digest(address),
        "confirms_opt_out": start.confirms_opt_out,
        "now": now,
        "state": start.state,
        "airtime": start.airtime,
        "burst": start.burst,
        "booked": start.booked,
        "urgent": start.urgent,
        "can_wait": start.can_wait,
        "cost": start.cost,
        "chatter": start.chatter,
        "limits": start.limits,
        "budget": budget,
        "kept_for_each": each,
        "spare_parts": spending.SPARE_PARTS,
        "at_table": start.at_table,
        "last_text": start.last_text,
        "prompts": list(map(_prompt, start.prompts)),
        "state_life": STATE_LIFE,
        "spent_life": spending.LIFE,
        "reserve_life": spending.RESERVE_LIFE,
        "begun_life": BEGUN_LIFE,
    }


def _finishing(end: Finish, day: spending.Day, now: float) -> Call:
    address = end.lease.item
    key = {
        "holds": keys.holds("sends"),
        "sends": keys.agenda("sends"),
        "unreported": keys.unreported(address),
        "outbox": keys.outbox(address),
        "state": keys.recipient(address),
        "counters": keys.COUNTERS,
        "spent": day.key,
        "wake_up": keys.WAKE_UP,
    }
    return key, {
        "address": address,
        "token": end.lease.token,
        "now": now,
        "state": end.state,
        "length": end.length,
        "taken": end.taken,
        "returned": end.returned,
        "due": end.due or now,
        "hold": end.hold,
        "prompts": list(map(_prompt, end.prompts)),
        "failed": end.failed,
        "awaits": end.awaits,
        "counter": end.counter,
        "refund": end.refund,
        "erased": end.erased,
        "erasures": keys.ERASURES,
        "state_life": STATE_LIFE,
        "outbox_life": OUTBOX_LIFE,
    }


def _prompt(prompt: PromptKey) -> dict[str, Part]:
    return {
        "key": keys.prompts(prompt.code),
        "serial": prompt.serial,
        "audience": prompt.audience,
        "item": prompts.out_item(prompt.code, prompt.serial),
    }
