"""Connecting to Redis."""

from redis import Redis
from redis.backoff import ExponentialBackoff
from redis.retry import Retry


def connect(url: str) -> Redis:
    # Every write is safe to repeat. A short outage is retried; in a longer one webhooks get a 503.
    retry = Retry(ExponentialBackoff(cap=0.4, base=0.05), retries=3)
    return Redis.from_url(url, socket_connect_timeout=2, socket_timeout=12, retry=retry)
