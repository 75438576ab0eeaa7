"""Stored pictures and decks, under one quota."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from redis import Redis

from engine.store import keys
from engine.store.batches import read_hashes
from engine.store.record import FORMAT
from engine.store.transaction import Transaction

_PUT = """
local key, expiry, sizes = unpack(KEYS)
local name, now, life, size, quota = unpack(ARGV, 1, 5)
for _, gone in ipairs(redis.call('ZRANGEBYSCORE', expiry, '-inf', now, 'LIMIT', 0, 500)) do
  local freed = redis.call('HGET', sizes, gone) or 0
  redis.call('HINCRBY', sizes, 'total', string.format('%d', 0 - freed))
  redis.call('HDEL', sizes, gone)
  redis.call('ZREM', expiry, gone)
end
local growth = size - (redis.call('HGET', sizes, name) or 0)
local total = (redis.call('HGET', sizes, 'total') or 0) + growth
if growth > 0 and total > tonumber(quota) then return 0 end
redis.call('HINCRBY', sizes, 'total', string.format('%d', growth))
redis.call('HSET', sizes, name, size)
redis.call('HSET', key, unpack(ARGV, 6))
if life == '' then
  redis.call('ZADD', expiry, '+inf', name)
else
  redis.call('ZADD', expiry, string.format('%.0f', now + life), name)
  redis.call('EXPIRE', key, life)
end
return 1
"""
_ADD_FIELD = (
    "if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end"
)


class StorageFull(Exception):
    pass


@dataclass(frozen=True)
class About:
    mime: str  # empty: it could not be drawn
    handle: str


class Media:
    def __init__(self, redis: Redis, now: Callable[[], float], quota: int) -> None:
        self._redis = redis
        self._now = now
        self._quota = quota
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
    ) -> None:
        fields = ("format", FORMAT, "mime", mime, "data", data, "fingerprint", fingerprint)
        noted = [part for note in (notes or {}).items() for part in note]
        size = len(data) + len(fingerprint)
        stored = self._put(
            [keys.media(name), keys.MEDIA_EXPIRY, keys.MEDIA_SIZES],
            [name, self._now(), life or "", size, self._quota, *fields, *noted],
        )
        if not stored:
            raise StorageFull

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
