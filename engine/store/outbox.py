"""Each recipient's queue of parcels, and the limits that all senders share.

Whoever holds the recipient's lease calls `begin` before a send and `finish` after it. Both do
nothing once the lease has passed to somebody else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from redis import Redis

from engine.store import keys, prompts
from engine.store.agenda import Lease
from engine.store.batches import Batched, Call, Part, read_hashes
from engine.store.transaction import OUTBOX_LIFE

BATCH = 30
LINE_LIFE = 8 * keys.DAY
SPENT_LIFE = 35 * keys.DAY

_READ = """
local outbox, line = unpack(KEYS)
local parcels = redis.call('LRANGE', outbox, 0, ARGV[1])
return {parcels, redis.call('LLEN', outbox), redis.call('GET', line)}
"""

# The pace hash holds `free`, the time until which the channel's shared rate is taken. A prompt
# books the next slot however far off it is. Other messages take only a slot that is nearly free,
# and are otherwise told to come back, spread along `queue` so that they do not all wake at once.
_BEGIN = """
local holds, line, opt_outs, pace, spent = unpack(KEYS, 1, 5)
local address, token, digest, state, line_life, spent_life = unpack(ARGV, 1, 6)
local now, airtime, burst = tonumber(ARGV[7]), tonumber(ARGV[8]), tonumber(ARGV[9])
local booked, urgent = tonumber(ARGV[10]), ARGV[11] == '1'
local cost, budget = tonumber(ARGV[12]), ARGV[13]
local function seconds(value) return string.format('%.6f', value) end

if redis.call('HGET', holds, address) ~= token then return {'lost', 0} end
if redis.call('SISMEMBER', opt_outs, digest) == 1 then return {'opted_out', 0} end
local shared = redis.call('HMGET', pace, 'down', 'free', 'queue')
if tonumber(shared[1] or 0) > now then return {'outage', 0} end
if cost > 0 then
  local day = redis.call('HMGET', spent, 'total', 'stopped')
  if day[2] == budget or tonumber(day[1] or 0) + cost > tonumber(budget) then
    redis.call('HSET', spent, 'stopped', budget)
    redis.call('EXPIRE', spent, spent_life)
    return {'budget', 0}
  end
end
if airtime > 0 then
  local free = math.max(tonumber(shared[2] or 0), now)
  local wait = free - burst - now
  if booked == 0 and not urgent and wait > airtime then
    local back = math.max(tonumber(shared[3] or 0), now + wait - airtime / 2)
    redis.call('HSET', pace, 'queue', seconds(back + airtime))
    return {'later', seconds(back)}
  end
  redis.call('HSET', pace, 'free', seconds(free + math.max(0, airtime - booked)))
  redis.call('EXPIRE', pace, line_life)
  if booked == 0 and wait > 0.001 then return {'booked', seconds(now + wait)} end
end
redis.call('SET', line, state, 'EX', line_life)
for i = 6, #KEYS do
  local serial, audience = ARGV[2 * i + 2], ARGV[2 * i + 3]
  if redis.call('HGET', KEYS[i], 'serial') == serial then
    redis.call('HSETNX', KEYS[i], 'began:' .. audience, ARGV[7])
  end
end
if cost == 0 then return {'go', 0} end
local total = redis.call('HINCRBY', spent, 'total', ARGV[12])
redis.call('EXPIRE', spent, spent_life)
return {'go', total}
"""

_FINISH = """
local holds, agenda, outbox, line, deadlines, counters, spent = unpack(KEYS, 1, 7)
local address, token, now, due, hold, length, taken, state, life, bell = unpack(ARGV, 1, 10)
local counter, refund, outbox_life, returned = unpack(ARGV, 11, 14)

if redis.call('HGET', holds, address) ~= token then return 0 end
if hold == '0' and redis.call('LLEN', outbox) > tonumber(length) then due = now end
if taken ~= '0' then redis.call('LTRIM', outbox, taken, -1) end
local at = 15 + tonumber(returned)
for i = at - 1, 15, -1 do redis.call('LPUSH', outbox, ARGV[i]) end
if state == '' then redis.call('DEL', line) else redis.call('SET', line, state, 'EX', life) end
if counter ~= '' then redis.call('HINCRBY', counters, counter, 1) end
if refund ~= '0' and redis.call('EXISTS', spent) == 1 then
  redis.call('HINCRBY', spent, 'total', '-' .. refund)
end
redis.call('HDEL', holds, address)
if redis.call('EXPIRE', outbox, outbox_life) == 1 then
  if hold == '1' then redis.call('HSET', holds, address, 'held') end
  redis.call('ZADD', agenda, due, address)
  redis.call('PUBLISH', bell, 'sends ' .. due)
else
  redis.call('ZREM', agenda, address)
end
for i = 8, #KEYS do
  local serial, audience, item, failed = unpack(ARGV, at, at + 3)
  at = at + 4
  if redis.call('HGET', KEYS[i], 'serial') == serial then
    if failed == '1' then redis.call('HSET', KEYS[i], 'failed:' .. audience, 1) end
    if redis.call('HDEL', KEYS[i], 'waiting:' .. audience) == 1
        and redis.call('HINCRBY', KEYS[i], 'waiting', -1) == 0 then
      redis.call('ZADD', deadlines, now, item)
      redis.call('PUBLISH', bell, 'deadlines ' .. now)
    end
  end
end
return 1
"""

Status = Literal["go", "booked", "later", "lost", "opted_out", "outage", "budget"]


@dataclass(frozen=True)
class Waiting:
    messages: list[bytes]  # the first few
    length: int
    state: bytes | None  # the sender's own notes on this recipient


@dataclass(frozen=True)
class Prompt:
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
    prompts: Sequence[Prompt]


@dataclass(frozen=True)
class Finish:
    lease: Lease
    state: bytes  # empty: forget the recipient
    length: int  # of the queue when it was read; anything newer cuts a wait short, unless `hold`
    taken: int = 0  # parcels to remove from the front
    returned: Sequence[bytes] = ()  # parcels to put there
    due: float | None = None
    hold: bool = False
    prompts: Sequence[Prompt] = ()  # are out, or have `failed`
    failed: bool = False
    counter: str = ""
    refund: int = 0


class Outbox:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now
        self._read = Batched(redis, _READ)
        self._begin = Batched(redis, _BEGIN)
        self._finish = Batched(redis, _FINISH)

    def read(self, addresses: Sequence[str]) -> list[Waiting]:
        calls = (([keys.outbox(each), keys.line(each)], [BATCH - 1]) for each in addresses)
        return [Waiting(*found) for found in self._read(calls)]

    def serials(self, codes: Sequence[str]) -> dict[str, int]:
        """The stage that each table is in."""
        found = read_hashes(self._redis, [(keys.prompts(code), ["serial"]) for code in codes])
        return {code: int(serial) for code, [serial] in zip(codes, found, strict=True) if serial}

    def begin(self, starts: Sequence[Start], budget: int) -> list[tuple[Status, float]]:
        """With "go" comes the day's spending; with "booked" or "later", when to come back."""
        now = self._now()
        answers = self._begin(_beginning(start, budget, now) for start in starts)
        return [(status.decode(), float(value)) for status, value in answers]

    def finish(self, *ends: Finish) -> None:
        now = self._now()
        self._finish(_finishing(end, now) for end in ends)


def _beginning(start: Start, budget: int, now: float) -> Call:
    address = start.lease.item
    names = [keys.holds("sends"), keys.line(address), keys.OPT_OUTS]
    names += [keys.pace(start.channel), keys.spent(now)]
    values: list[Part] = [address, start.lease.token, keys.digest(address), start.state]
    values += [LINE_LIFE, SPENT_LIFE, now, start.airtime, start.burst, start.booked]
    values += [int(start.urgent), start.cost, budget]
    for prompt in start.prompts:
        names.append(keys.prompts(prompt.code))
        values += [prompt.serial, prompt.audience]
    return names, values


def _finishing(end: Finish, now: float) -> Call:
    address = end.lease.item
    names = [keys.holds("sends"), keys.agenda("sends"), keys.outbox(address), keys.line(address)]
    names += [keys.agenda("deadlines"), keys.COUNTERS, keys.spent(now)]
    values: list[Part] = [address, end.lease.token, now, end.due or now, int(end.hold), end.length]
    values += [end.taken, end.state, LINE_LIFE, keys.WAKE_UP, end.counter, end.refund, OUTBOX_LIFE]
    values += [len(end.returned), *end.returned]
    for prompt in end.prompts:
        names.append(keys.prompts(prompt.code))
        item = prompts.out_item(prompt.code, prompt.serial)
        values += [prompt.serial, prompt.audience, item, int(end.failed)]
    return names, values
