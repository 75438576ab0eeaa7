"""One script for many items in one round trip, which also makes it one write to disk."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_json
from redis import Redis

Part = str | bytes | int | float
Call = tuple[Sequence[str], Sequence[Part]]  # KEYS and ARGV

_FOR_EACH = """
local function run(KEYS, ARGV) %s end
local results = {}
for i, call in ipairs(cjson.decode(ARGV[1])) do results[i] = run(call[1], call[2]) end
return results
"""
_READ_HASHES = _FOR_EACH % "return redis.call('HMGET', KEYS[1], unpack(ARGV))"


def as_text(parts: Iterable[Part]) -> list[str | bytes]:
    """For JSON. Numbers go as text, because Lua would round the long ones."""
    return [part if isinstance(part, bytes) else str(part) for part in parts]


class Batched:
    """The script must return something, and its arguments must be text."""

    def __init__(self, redis: Redis, script: str) -> None:
        self._script = redis.register_script(_FOR_EACH % script)

    def __call__(self, calls: Iterable[Call]) -> list[Any]:
        listed = [(names, as_text(values)) for names, values in calls]
        return self._script(args=[to_json(listed)]) if listed else []


def read_hashes(redis: Redis, wanted: Sequence[tuple[str, Sequence[str]]]) -> list[Any]:
    """Those fields of each hash."""
    if len(wanted) < 2:
        return [redis.hmget(key, fields) for key, fields in wanted]
    return list(redis.eval(_READ_HASHES, 0, to_json([([key], fields) for key, fields in wanted])))
