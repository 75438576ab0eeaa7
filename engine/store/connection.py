"""Connecting to Redis. The client's own bookkeeping costs more than a command, so we skip some."""

from collections import deque
from typing import Any

import hiredis
from redis import ConnectionPool, Redis
from redis.backoff import ExponentialBackoff
from redis.retry import Retry


def connect(url: str) -> Redis:
    # Every write is safe to repeat, so a blink is ridden out; longer, and webhooks get their 503.
    retry = Retry(ExponentialBackoff(cap=0.4, base=0.05), retries=3)
    pool = _Pool.from_url(
        url, socket_connect_timeout=2, socket_timeout=12, retry=retry, command_packer=_Packer()
    )
    return Redis.from_pool(pool)


class _Pool(ConnectionPool):
    """Lends a connection again unprobed: one that has died fails at once, and is retried."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._spare: deque[Any] = deque()

    def get_connection(self, *_: Any, **__: Any) -> Any:
        try:
            return self._spare.pop()
        except IndexError:
            return super().get_connection()

    def release(self, connection: Any) -> None:
        self._spare.append(connection)


class _Packer:
    """Leaves the encoding of each argument to hiredis."""

    def pack(self, name: str | bytes, *arguments: Any) -> list[bytes]:
        return [hiredis.pack_command((*name.split(), *arguments))]
