"""The commit: everything that one event changes, written at once or not at all."""

from collections.abc import Iterator
from typing import TypeVar

from redis import Redis

from engine.store import keys
from engine.store.batches import Part, for_lua, read_hashes
from engine.store.keys import DAY, Queue
from engine.store.record import Record

R = TypeVar("R", bound=Record)

OUTBOX_LIFE = DAY
# A platform repeats only what we have not acknowledged: a poll's batch of 100 at the most.
RECENT_KEPT, RECENT_LIFE = 128, 2 * DAY
SOON = 15  # an idle scheduler looks often enough to find anything later by itself

# A prompt is out, or has failed. With the last of a stage's, its table is woken to start the timer.
RELEASE = f"""
local function release(prompts, serial, audience, item, failed, now)
  if redis.call('HGET', prompts, 'serial') ~= serial then return end
  if failed then redis.call('HSET', prompts, 'failed:' .. audience, 1) end
  if redis.call('HDEL', prompts, 'waiting:' .. audience) == 1
      and redis.call('HINCRBY', prompts, 'waiting', -1) == 0 then
    redis.call('ZADD', '{keys.agenda("deadlines")}', now, item)
    redis.call('PUBLISH', '{keys.WAKE_UP}', 'deadlines ' .. now)
  end
end
"""
# The commands come as JSON, which costs far less to send than hundreds of arguments. The checks
# come first, because a script that stops halfway keeps what it wrote.
COMMIT = f"""{RELEASE}
for _, command in ipairs(cjson.decode(ARGV[1])) do
  local name, a, b, c, d = unpack(command, 1, 5)
  if name == 'unseen' then
    if redis.call('LPOS', a, b) then return 'repeat' end
    if redis.call('SISMEMBER', c, b) + redis.call('SISMEMBER', d, b) > 0 then return 'repeat' end
  elseif name == 'unchanged' then
    if (redis.call('HGET', a, 'version') or '') ~= b then return 'conflict' end
  elseif name == 'due' then
    if redis.call('HEXISTS', a, d) == 0 then redis.call('ZADD', b, 'LT', c, d) end
  elseif name == 'release' then
    release(unpack(command, 2))
  else
    redis.call(unpack(command))
  end
end
return 'done'
"""


class Transaction:
    """Remembers the version of each record read; the commit fails if any has changed."""

    def __init__(self, redis: Redis, now: float) -> None:
        self.now = now
        self._redis = redis
        self._unseen: list[tuple[Part, ...]] = []
        self._read: dict[str, tuple[bytes, bytes | None]] = {}
        self._writes: list[tuple[Part, ...]] = []
        self._wakeups: dict[Queue, float] = {}

    def read_ahead(self, *records: tuple[type[Record], str]) -> None:
        """Fetch in one round trip what `get` will be asked for."""
        named = (keys.named(model.kind, name) for model, name in records)
        unread = [key for key in named if key not in self._read]
        found = read_hashes(self._redis, [(key, ("version", "json")) for key in unread])
        for key, (version, data) in zip(unread, found, strict=True):
            self._read[key] = (version or b"", data)

    def get(self, model: type[R], name: str) -> R | None:
        key = keys.named(model.kind, name)
        if key not in self._read:
            self.read_ahead((model, name))
        stored = self._read[key][1]
        return model.load(stored) if stored else None

    def put(self, name: str, record: Record, life: float | None) -> bool:
        """Tells whether there was anything new to write."""
        key, data = keys.named(record.kind, name), record.dump()
        if key in self._read and self._read[key][1] == data:
            return False
        self.write("HSET", key, "version", keys.token(), "json", data)
        if life is not None:
            self.write("EXPIRE", key, int(life))
        return True

    def prolong(self, model: type[Record], name: str, life: int) -> None:
        self.write("EXPIRE", keys.named(model.kind, name), life)

    def delete(self, model: type[Record], name: str) -> None:
        self.write("DEL", keys.named(model.kind, name))

    def once(self, event: str, source: str | None = None) -> None:
        """Commit only if this event has not been, in the last two days.

        Of those from one `source` only the latest are remembered, so endless play fills nothing.
        An event with no source is rare, and gets a key to itself.
        """
        number = int(keys.digest(event)[:15], 16)
        recent = keys.recent(source or event)
        # Format 1 kept the rare ones in these sets, and one may be repeated across an upgrade.
        today = int(self.now // DAY)
        older = [keys.named("seen", f"{day}:{number % 256}") for day in (today, today - 1)]
        self._unseen.append(("unseen", recent, number, *older))
        self.write("LPUSH", recent, number)
        self.write("LTRIM", recent, 0, RECENT_KEPT - 1)
        self.write("EXPIRE", recent, RECENT_LIFE)

    def schedule(self, queue: Queue, item: str, at: float) -> None:
        """Set when an item falls due, ending any lease on it."""
        self.write("ZADD", keys.agenda(queue), at, item)
        self.write("HDEL", keys.holds(queue), item)
        self._wake(queue, at)

    def make_due(self, queue: Queue, item: str, at: float) -> None:
        """Make an item due by then, unless it is leased or on hold."""
        self.write("due", keys.holds(queue), keys.agenda(queue), at, item)
        self._wake(queue, at)

    def unschedule(self, queue: Queue, item: str) -> None:
        self.write("ZREM", keys.agenda(queue), item)
        self.write("HDEL", keys.holds(queue), item)

    def post(self, address: str, message: Record, at: float) -> None:
        self.write("RPUSH", keys.outbox(address), message.dump())
        self.write("EXPIRE", keys.outbox(address), OUTBOX_LIFE)
        self.make_due("sends", address, at)

    def empty_outbox(self, address: str) -> None:
        self.write("DEL", keys.outbox(address), keys.recipient(address), keys.news(address))
        self.unschedule("sends", address)

    def count(self, counter: str, amount: int = 1) -> None:
        self.write("HINCRBY", keys.COUNTERS, counter, amount)

    def publish(self, topic: str) -> None:
        """Have the pages that follow this topic read again."""
        self.write("PUBLISH", topic, "")

    def write(self, *command: Part) -> None:
        self._writes.append(command)

    def drop_writes(self) -> None:
        self._writes, self._wakeups = [], {}

    def arguments(self) -> list[Part]:
        """What COMMIT takes; empty if there is nothing to write."""
        if not self._writes:
            return []
        return [for_lua(list(self._commands()))]

    def _commands(self) -> Iterator[tuple[Part, ...]]:
        yield from self._unseen
        for key, (version, _) in self._read.items():
            yield "unchanged", key, version
        yield from self._writes
        for queue, at in self._wakeups.items():
            yield "PUBLISH", keys.WAKE_UP, f"{queue} {at}"

    def _wake(self, queue: Queue, at: float) -> None:
        if at < self.now + SOON:
            self._wakeups[queue] = min(at, self._wakeups.get(queue, at))
