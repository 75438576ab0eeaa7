"""Connecting to Redis. The client's own bookkeeping costs more than a command, so we skip some."""

import socket
import struct
from collections import deque
from typing import Any

import hiredis
from redis import Connection, ConnectionPool, Redis, exceptions
from redis.backoff import ExponentialBackoff
from redis.retry import Retry


def connect(url: str) -> Redis:
    # Every write is safe to repeat, so a blink is ridden out; longer, and webhooks get their 503.
    retry = Retry(ExponentialBackoff(cap=0.4, base=0.05), retries=3)
    pool = _Pool.from_url(
        url, socket_connect_timeout=2, socket_timeout=12, retry=retry, command_packer=_Packer()
    )
    return _Client.from_pool(pool)


class _Client(Redis):
    """Tries a command directly, and leaves it to the client only if the connection fails."""

    def execute_command(self, *command: Any, **options: Any) -> Any:
        pool: Any = self.connection_pool
        connection = pool.get_connection()
        try:
            connection.send_command(*command, check_health=False)
            return self.parse_response(connection, command[0], **options)  # type: ignore[no-untyped-call]
        except (exceptions.ConnectionError, exceptions.TimeoutError):
            connection.disconnect()
        finally:
            pool.release(connection)
        return super().execute_command(*command, **options)  # type: ignore[no-untyped-call]


class _Connection(Connection):
    """The kernel keeps the timeout. Python would poll first, which costs a thread its turn.

    For plain TCP alone. A timeout then shows as a `ConnectionError`.
    """

    def _connect(self) -> socket.socket:
        connected: socket.socket = super()._connect()  # type: ignore[no-untyped-call]
        whole, part = divmod(connected.gettimeout() or 0, 1)
        limit = struct.pack("ll", int(whole), int(part * 1e6))
        connected.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, limit)
        connected.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, limit)
        connected.settimeout(None)
        return connected


class _Pool(ConnectionPool):
    """Lends a connection again unprobed: one that has died fails at once, and is retried."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"connection_class": _Connection, **options})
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
