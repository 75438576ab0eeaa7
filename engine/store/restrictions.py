"""Whether we may send at all: consent, outages and the day's spending. The outbox obeys these."""

from collections.abc import Callable
from typing import Literal, get_args

from redis import Redis

from engine.store import keys
from engine.store.outbox import SPENT_LIFE, STATE_LIFE
from engine.store.transaction import Transaction

Limit = Literal[
    "sender_budget",
    "incoming_texts",
    "sender_storage",
    "table_storage",
    "storage",
    "sender_decoding",
    "table_decoding",
]
LIMITS: tuple[Limit, ...] = get_args(Limit)


class Restrictions:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now

    def opted_out(self, address: str) -> bool:
        return bool(self._redis.sismember(keys.OPT_OUTS, keys.digest(address)))

    def set_consent(self, transaction: Transaction, address: str, *, given: bool) -> None:
        transaction.write("SREM" if given else "SADD", keys.OPT_OUTS, keys.digest(address))

    def spent_today(self) -> int:
        """In millionths of a dollar."""
        return int(self._redis.hget(keys.spent(self._now()), "total") or 0)

    def excess_today(self) -> int:
        """What texts cost that came in past their senders' shares. It is outside the budget."""
        return int(self._redis.hget(keys.spent(self._now()), "excess") or 0)

    def spend(self, transaction: Transaction, cost: int, *, excess: int = 0) -> None:
        _add_to_today(transaction, "total", cost)
        _add_to_today(transaction, "excess", excess)

    def reached_today(self) -> dict[Limit, int]:
        counts = self._redis.hmget(keys.spent(self._now()), LIMITS)
        return {limit: int(count or 0) for limit, count in zip(LIMITS, counts, strict=True)}

    def note_reached(self, transaction: Transaction, limit: Limit) -> None:
        _add_to_today(transaction, limit, 1)

    def budget_stopped(self, budget: int) -> bool:
        """Raising the budget lifts the stop."""
        return self._redis.hget(keys.spent(self._now()), "stopped") == str(budget).encode()

    def outage(self, channel: str) -> str | None:
        """The advice for the operator, while the channel is down."""
        until, advice = self._redis.hmget(keys.pace(channel), ["down", "advice"])
        if isinstance(advice, bytes) and float(until or 0) > self._now():
            return advice.decode()
        return None

    def begin_outage(self, channel: str, seconds: float, advice: str) -> None:
        pipeline = self._redis.pipeline()
        pipeline.hset(keys.pace(channel), mapping={"down": self._now() + seconds, "advice": advice})
        pipeline.expire(keys.pace(channel), STATE_LIFE)
        pipeline.execute()

    def end_outage(self, channel: str) -> None:
        self._redis.hdel(keys.pace(channel), "down", "advice")

    def first_today(self, matter: str) -> bool:
        """True once a day across all processes, so that the operator is told once."""
        return bool(self._redis.set(keys.named("told", matter), 1, nx=True, ex=keys.DAY))


def _add_to_today(transaction: Transaction, field: str, amount: int) -> None:
    if amount:
        transaction.write("HINCRBY", keys.spent(transaction.now), field, amount)
        transaction.write("EXPIRE", keys.spent(transaction.now), SPENT_LIFE)
