"""Each recipient's queue of messages, and the limits that all senders share.

Whoever holds the recipient's lease calls `begin` before a send and `finish` after it. Both do
nothing once the lease has passed to somebody else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from redis import Redis

from engine.store import keys, prompts
from engine.store.agenda import Lease
from engine.store.batches import Batched, Call, Value, read_hashes
from engine.store.transaction import OUTBOX_LIFE

BATCH = 30
STATE_LIFE = 8 * keys.DAY
SPENT_LIFE = 35 * keys.DAY
BEGUN_LIFE = 60  # longer than the client goes on repeating a script whose answer was lost

_READ = """
local messages = redis.call('LRANGE', key.outbox, 0, args.last)
return {messages, redis.call('LLEN', key.outbox), redis.call('GET', key.state)}
"""

# The pace hash holds `free`, the time until which the channel's shared rate is taken. A prompt
# books the next slot however far off it is. Other messages take only a slot that is nearly free,
# and are otherwise told to come back, spread along `queue` so that they do not all wake at once.
# Those that can wait take only an idle line, and are spread along `idle_queue`.
_BEGIN = """
local now, airtime, booked = tonumber(args.now), tonumber(args.airtime), tonumber(args.booked)
local cost = tonumber(args.cost)
local function seconds(value) return string.format('%.6f', value) end
local function once(status, value)
  redis.call('HSET', key.begun, 'token', args.token, 'status', status, 'value', value)
  redis.call('EXPIRE', key.begun, args.begun_life)
  return {status, value}
end

if redis.call('HGET', key.holds, args.address) ~= args.token then return {'lost', 0} end
local token, status, value = unpack(redis.call('HMGET', key.begun, 'token', 'status', 'value'))
if token == args.token then return {status, value} end
if redis.call('SISMEMBER', key.opt_outs, args.digest) == 1 then return {'opted_out', 0} end
local queue_name = args.can_wait and 'idle_queue' or 'queue'
local down, free, queue = unpack(redis.call('HMGET', key.pace, 'down', 'free', queue_name))
if tonumber(down or 0) > now then return {'outage', 0} end
if cost > 0 then
  local total, stopped = unpack(redis.call('HMGET', key.spent, 'total', 'stopped'))
  if stopped == args.budget or tonumber(total or 0) + cost > tonumber(args.budget) then
    redis.call('HSET', key.spent, 'stopped', args.budget)
    redis.call('EXPIRE', key.spent, args.spent_life)
    return {'budget', 0}
  end
end
if airtime > 0 then
  free = math.max(tonumber(free or 0), now)
  local wait = free - tonumber(args.burst) - now
  local busy, soonest = wait > airtime, now + wait - airtime / 2
  if args.can_wait then busy, soonest = free > now + 0.001, free end
  if booked == 0 and not args.urgent and busy then
    local back = math.max(tonumber(queue or 0), soonest)
    redis.call('HSET', key.pace, queue_name, seconds(back + airtime))
    return {'later', seconds(back)}
  end
  redis.call('HSET', key.pace, 'free', seconds(free + math.max(0, airtime - booked)))
  redis.call('EXPIRE', key.pace, args.state_life)
  if booked == 0 and wait > 0.001 then return once('booked', seconds(now + wait)) end
end
redis.call('SET', key.state, args.state, 'EX', args.state_life)
for _, prompt in ipairs(args.prompts) do
  if redis.call('HGET', prompt.key, 'serial') == prompt.serial then
    redis.call('HSETNX', prompt.key, 'began:' .. prompt.audience, args.now)
  end
end
if cost == 0 then return {'go', 0} end
local total = redis.call('HINCRBY', key.spent, 'total', args.cost)
redis.call('EXPIRE', key.spent, args.spent_life)
return once('go', total)
"""

_FINISH = """
local address, now, due = args.address, args.now, args.due

if redis.call('HGET', key.holds, address) ~= args.token then return 0 end
if not args.hold and redis.call('LLEN', key.outbox) > tonumber(args.length) then due = now end
if args.taken ~= '0' then redis.call('LTRIM', key.outbox, args.taken, -1) end
for i = #args.returned, 1, -1 do redis.call('LPUSH', key.outbox, args.returned[i]) end
if args.state == '' then redis.call('DEL', key.state)
else redis.call('SET', key.state, args.state, 'EX', args.state_life) end
if args.counter ~= '' then redis.call('HINCRBY', key.counters, args.counter, 1) end
if args.erased then redis.call('HINCRBY', key.counters, args.erasures, 1) end
if args.refund ~= '0' and redis.call('EXISTS', key.spent) == 1 then
  redis.call('HINCRBY', key.spent, 'total', '-' .. args.refund)
end
redis.call('HDEL', key.holds, address)
if redis.call('EXPIRE', key.outbox, args.outbox_life) == 1 then
  if args.hold then redis.call('HSET', key.holds, address, 'held') end
  redis.call('ZADD', key.sends, due, address)
  redis.call('PUBLISH', key.wake_up, 'sends ' .. due)
else
  redis.call('ZREM', key.sends, address)
end
for _, prompt in ipairs(args.prompts) do
  if redis.call('HGET', prompt.key, 'serial') == prompt.serial then
    if args.failed then redis.call('HSET', prompt.key, 'failed:' .. prompt.audience, 1) end
    if redis.call('HDEL', prompt.key, 'waiting:' .. prompt.audience) == 1
        and redis.call('HINCRBY', prompt.key, 'waiting', -1) == 0 then
      redis.call('ZADD', key.deadlines, now, prompt.item)
      redis.call('PUBLISH', key.wake_up, 'deadlines ' .. now)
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
    counter: str = ""
    refund: int = 0
    erased: bool = False  # this was the last trace of somebody who asked to be forgotten


class Outbox:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now
        self._read = Batched(redis, _READ)
        self._begin = Batched(redis, _BEGIN)
        self._finish = Batched(redis, _FINISH)

    def read(self, addresses: Sequence[str]) -> list[Waiting]:
        calls = (
            (
                {"outbox": keys.outbox(address), "state": keys.recipient(address)},
                {"last": BATCH - 1},
            )
            for address in addresses
        )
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
    key = {
        "holds": keys.holds("sends"),
        "state": keys.recipient(address),
        "begun": keys.begun(address),
        "opt_outs": keys.OPT_OUTS,
        "pace": keys.pace(start.channel),
        "spent": keys.spent(now),
    }
    return key, {
        "address": address,
        "token": start.lease.token,
        "digest": "" if start.confirms_opt_out else keys.digest(address),
        "now": now,
        "state": start.state,
        "airtime": start.airtime,
        "burst": start.burst,
        "booked": start.booked,
        "urgent": start.urgent,
        "can_wait": start.can_wait,
        "cost": start.cost,
        "budget": budget,
        "prompts": list(map(_prompt, start.prompts)),
        "state_life": STATE_LIFE,
        "spent_life": SPENT_LIFE,
        "begun_life": BEGUN_LIFE,
    }


def _finishing(end: Finish, now: float) -> Call:
    address = end.lease.item
    key = {
        "holds": keys.holds("sends"),
        "sends": keys.agenda("sends"),
        "deadlines": keys.agenda("deadlines"),
        "outbox": keys.outbox(address),
        "state": keys.recipient(address),
        "counters": keys.COUNTERS,
        "spent": keys.spent(now),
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
        "counter": end.counter,
        "refund": end.refund,
        "erased": end.erased,
        "erasures": keys.ERASURES,
        "state_life": STATE_LIFE,
        "outbox_life": OUTBOX_LIFE,
    }


def _prompt(prompt: PromptKey) -> Value:
    return {
        "key": keys.prompts(prompt.code),
        "serial": prompt.serial,
        "audience": prompt.audience,
        "item": prompts.out_item(prompt.code, prompt.serial),
    }
