"""Stored pictures and decks, under one quota, of which each sender and table has a share."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from redis import Redis, ResponseError
from redis.exceptions import OutOfMemoryError

from engine.store import keys
from engine.store.batches import read_hashes
from engine.store.record import FORMAT
from engine.store.restrictions import Limit
from engine.store.transaction import Transaction

# Beyond its share of the quota, an owner may grow only while this much of the whole is not passed.
SHARE, SENDER_CEILING, TABLE_CEILING = 1 / 4, 1 / 2, 3 / 4

# `sizes` holds each file's size, "total", each owner's total, and "owners:<file>" if it has any.
_PUT = """
local key, expiry, sizes = unpack(KEYS)
local name, now, life, size, quota, share, limits = unpack(ARGV, 1, 7)
local function used(field) return tonumber(redis.call('HGET', sizes, field) or 0) end
local function account(file, bytes)
  for owner in ('total ' .. (redis.call('HGET', sizes, 'owners:' .. file) or '')):gmatch('%S+') do
    if redis.call('HINCRBY', sizes, owner, string.format('%d', bytes)) == 0 then
      redis.call('HDEL', sizes, owner)
    end
  end
end
local function release(file)
  account(file, 0 - used(file))
  redis.call('HDEL', sizes, file, 'owners:' .. file)
end

for _, gone in ipairs(redis.call('ZRANGEBYSCORE', expiry, '-inf', now, 'LIMIT', 0, 500)) do
  release(gone)
  redis.call('ZREM', expiry, gone)
end
local growth, owners = size - used(name), {}
local total = used('total') + growth
if growth > 0 and total > tonumber(quota) then return 'storage' end
for i, limit in ipairs(cjson.decode(limits)) do
  local refusal, owner, ceiling = unpack(limit)
  if growth > 0 and used(owner) + growth > tonumber(share) and total > ceiling then
    return refusal
  end
  owners[i] = owner
end
release(name)
redis.call('HSET', sizes, name, size, 'owners:' .. name, table.concat(owners, ' '))
account(name, tonumber(size))
redis.call('HSET', key, unpack(ARGV, 8))
if life == '' then
  redis.call('ZADD', expiry, '+inf', name)
else
  redis.call('ZADD', expiry, string.format('%.0f', now + life), name)
  redis.call('EXPIRE', key, life)
end
return ''
"""
_ADD_FIELD = (
    "if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end"
)


class StorageFull(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


@dataclass(frozen=True)
class About:
    mime: str  # empty: it could not be drawn
    handle: str


class Media:
    def __init__(self, redis: Redis, now: Callable[[], float], quota: int) -> None:
        self._redis = redis
        self._now = now
        self.quota = quota
        self._put = redis.register_script(_PUT)
        self._add_field = redis.register_script(_ADD_FIELD)

    def put(
        self,
        name: str,
        mime: str,
        data: bytes,
        life: int | None,
        fingerprint: bytes = b"",
        notes: Mapping[str, str] | None = None,
        *,
        sender: str | None = None,
        table: str = "",
    ) -> None:
        limits = []
        if sender:
            owner = f"sender:{keys.digest(sender)}"
            limits.append(("sender_storage", owner, self.quota * SENDER_CEILING))
        if table:
            limits.append(("table_storage", f"table:{table}", self.quota * TABLE_CEILING))
        room = (self.quota, self.quota * SHARE, json.dumps(limits))
        fields = ("format", FORMAT, "mime", mime, "data", data, "fingerprint", fingerprint)
        noted = [part for note in (notes or {}).items() for part in note]
        size = len(data) + len(fingerprint)
        try:
            refusal = self._put(
                [keys.media(name), keys.MEDIA_EXPIRY, keys.MEDIA_SIZES],
                [name, self._now(), life or "", size, *room, *fields, *noted],
            )
        except ResponseError as error:
            # Before version 7, Redis wraps a script's errors in one of its own.
            if isinstance(error, OutOfMemoryError) or "OOM command" in str(error):
                # Redis stays full, for everybody, while the connection's buffer holds the file.
                self._redis.connection_pool.disconnect(inuse_connections=False)
                raise StorageFull("storage") from None
            raise
        if refusal:
            raise StorageFull(refusal.decode())

    def used(self) -> int:
        """Bytes of the quota. What has expired stays in the total until the next `put`."""
        gone = self._redis.zrangebyscore(keys.MEDIA_EXPIRY, "-inf", self._now())
        total, *freed = self._redis.hmget(keys.MEDIA_SIZES, ["total", *gone])
        return int(total or 0) - sum(int(size or 0) for size in freed)

    def size(self, names: Iterable[str]) -> int:
        """What these files take of the quota."""
        sizes = self._redis.hmget(keys.MEDIA_SIZES, ["total", *names])  # it needs one field
        return sum(int(size or 0) for size in sizes[1:])

    def note(self, name: str, field: str, value: str) -> None:
        self._add_field([keys.media(name)], [field, value])

    def read(self, name: str, field: str = "data") -> bytes:
        """Empty if it is gone."""
        value = self._redis.hget(keys.media(name), field)
        return value if isinstance(value, bytes) else b""

    def read_fields(self, name: str, *fields: str) -> list[bytes]:
        return self.read_fields_of([name], *fields)[0]

    def read_all(self, names: Sequence[str], field: str = "data") -> list[bytes]:
        """Like `read`, in one round trip."""
        pipeline = self._redis.pipeline(transaction=False)  # a script would copy each clip twice
        for name in names:
            pipeline.hget(keys.media(name), field)
        return [value or b"" for value in pipeline.execute()]

    def read_fields_of(self, names: Sequence[str], *fields: str) -> list[list[bytes]]:
        found = read_hashes(self._redis, [(keys.media(name), fields) for name in names])
        return [[value or b"" for value in values] for values in found]

    def about(self, wanted: Sequence[tuple[str, str]]) -> dict[tuple[str, str], About]:
        """For each name and channel, if it is stored."""
        fields = [(keys.media(name), ["mime", f"handle:{channel}"]) for name, channel in wanted]
        return {
            pair: About(mime.decode(), (handle or b"").decode())
            for pair, (mime, handle) in zip(wanted, read_hashes(self._redis, fields), strict=True)
            if mime is not None
        }

    def keep_for(self, transaction: Transaction, names: Iterable[str], life: int) -> None:
        """A life of 0 erases them at once."""
        for name in names:
            if not life:
                transaction.write("DEL", keys.media(name))
            transaction.write("EXPIRE", keys.media(name), life)
            transaction.write("ZADD", keys.MEDIA_EXPIRY, "XX", transaction.now + life, name)
