"""One script for many items in one round trip, which also makes it one write to disk."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import to_json
from redis import Redis

Part = str | bytes | int | float
Value = Part | Sequence["Value"] | Mapping[str, "Value"]
Call = tuple[Mapping[str, str], Mapping[str, Value]]  # a script's `key` and `args`

_FOR_EACH = """
local function run(key, args) %s end
local results = {}
for i, call in ipairs(cjson.decode(ARGV[1])) do results[i] = run(call[1], call[2]) end
return results
"""
_READ_HASHES = _FOR_EACH % "return redis.call('HMGET', key, unpack(args))"


def for_lua(value: Value) -> bytes:
    """JSON in which numbers are text, because Lua would round the long ones."""
    return to_json(_numbers_as_text(value))


def _numbers_as_text(value: Value) -> Value:
    if isinstance(value, (str, bytes, bool)):
        return value
    if isinstance(value, (int, float)):
        return str(value)
    if isinstance(value, Mapping):
        return {name: _numbers_as_text(each) for name, each in value.items()}
    return [_numbers_as_text(each) for each in value]


class Batched:
    """The script must return something."""

    def __init__(self, redis: Redis, script: str) -> None:
        self._script = redis.register_script(_FOR_EACH % script)

    def __call__(self, calls: Iterable[Call]) -> list[Any]:
        listed = list(calls)
        return self._script(args=[for_lua(listed)]) if listed else []


def read_hashes(redis: Redis, wanted: Sequence[tuple[str, Sequence[str]]]) -> list[Any]:
    """Those fields of each hash."""
    if len(wanted) < 2:
        return [redis.hmget(key, fields) for key, fields in wanted]
    return list(redis.eval(_READ_HASHES, 0, to_json(wanted)))
