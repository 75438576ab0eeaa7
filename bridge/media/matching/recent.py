"""The films that a media child has lately unpacked. Light, for every child imports it."""

from typing import Any

from cachetools import TTLCache

MOST_BYTES = 24_000_000  # seven clips of ten seconds
SECONDS = 300  # these are players' pictures, and FORGET ME allows ten minutes

recent: TTLCache[bytes, Any] = TTLCache(MOST_BYTES, SECONDS, getsizeof=lambda each: each.weight)
