"""Time, as every process agrees on it."""

import time

from redis import Redis

RESYNC_SECONDS = 2


class RedisClock:
    """Redis's TIME without a round trip for each reading. It errs late, so nothing fires early."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._offset = 0.0
        self._synced_at = float("-inf")

    def __call__(self) -> float:
        if time.monotonic() - self._synced_at > RESYNC_SECONDS:
            asked = time.monotonic()
            seconds, microseconds = self._redis.time()
            answered = time.monotonic()
            server = seconds + microseconds / 1e6
            # The true offset lies between these. Keeping the old one while it fits stops a slow
            # answer from setting the clock back.
            least, most = server - answered, server - asked
            self._offset = max(least, self._offset) if self._offset <= most else least
            self._synced_at = answered
        return time.monotonic() + self._offset
