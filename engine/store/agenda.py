"""Everything that falls due, in one sorted set for each queue.

Leasing an item only pushes it a few seconds into the future. It goes when its work is committed,
so a killed process or a lost job costs a delay and nothing else. A queue's `holds` hash names the
items that are leased or must wait, which new work for the same item leaves alone.
"""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from redis import Redis
from redis.commands.core import Script

from engine.store import keys
from engine.store.keys import QUEUES, Queue

LEASE_SECONDS = 4

_FIRST = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[4])
"""
_NAMED = """
local due = {}
for i = 4, #ARGV do
  local at = redis.call('ZSCORE', KEYS[1], ARGV[i])
  if at and tonumber(at) <= tonumber(ARGV[1]) then due[#due + 1], due[#due + 2] = ARGV[i], at end
end
"""
_LEASE = """
for i = 1, #due, 2 do
  redis.call('ZADD', KEYS[1], ARGV[2], due[i])
  redis.call('HSET', KEYS[2], due[i], ARGV[3])
end
return due
"""
_RENEW = """
for i = 2, #ARGV, 2 do
  if redis.call('HGET', KEYS[2], ARGV[i]) == ARGV[i + 1] then
    redis.call('ZADD', KEYS[1], 'XX', ARGV[1], ARGV[i])
  end
end
"""


@dataclass(frozen=True)
class Lease:
    queue: Queue
    item: str
    token: str
    due: float


class Agenda:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now
        self._lease_first = redis.register_script(_FIRST + _LEASE)
        self._lease_named = redis.register_script(_NAMED + _LEASE)
        self._renew = redis.register_script(_RENEW)
        self._held: set[Lease] = set()
        self._lock = threading.Lock()

    def lease(self, queue: Queue, most: int) -> list[Lease]:
        """Take what is due. The caller must `let_go` of each, however its work ends."""
        return self._lease(self._lease_first, queue, [most])

    def due(self, queue: Queue, most: int) -> dict[str, float]:
        """The oldest first, for a caller that chooses what to lease."""
        found: Any = self._redis.zrangebyscore(
            keys.agenda(queue), "-inf", self._now(), 0, most, True
        )
        return {item.decode(): at for item, at in found}

    def lease_these(self, queue: Queue, items: Sequence[str]) -> list[Lease]:
        """Like `lease`, for those of them that nobody else has taken."""
        return self._lease(self._lease_named, queue, items) if items else []

    def _lease(self, script: Script, queue: Queue, which: Sequence[str | int]) -> list[Lease]:
        now, token = self._now(), keys.token()
        due = script(
            [keys.agenda(queue), keys.holds(queue)], [now, now + LEASE_SECONDS, token, *which]
        )
        pairs = zip(due[::2], due[1::2], strict=True)
        leases = [Lease(queue, item.decode(), token, float(at)) for item, at in pairs]
        with self._lock:
            self._held.update(leases)
        return leases

    def let_go(self, lease: Lease) -> None:
        """Stop renewing. Unless its work was committed, the item soon falls due again."""
        with self._lock:
            self._held.discard(lease)

    def held(self, queue: Queue | None = None) -> list[Lease]:
        with self._lock:
            return [lease for lease in self._held if queue in (None, lease.queue)]

    def renew(self) -> None:
        """Keep this process's leases alive, so that slow work needs no long lease."""
        for queue in QUEUES:
            if pairs := [part for lease in self.held(queue) for part in (lease.item, lease.token)]:
                until = self._now() + LEASE_SECONDS
                self._renew([keys.agenda(queue), keys.holds(queue)], [until, *pairs])

    def next_due(self) -> dict[Queue, float]:
        pipeline = self._redis.pipeline(transaction=False)
        for queue in QUEUES:
            pipeline.zrange(keys.agenda(queue), 0, 0, withscores=True)
        heads = zip(QUEUES, pipeline.execute(), strict=True)
        return {queue: head[0][1] for queue, head in heads if head}
