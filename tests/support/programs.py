"""Outside programs that some tests need."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from itertools import cycle

import pytest
from redis import Redis, RedisError

# Below the ports that the kernel gives to any connection, and apart for processes started together.
FIRST_PORT = 11_000 + os.getpid() % 40 * 500
PORTS = cycle(range(FIRST_PORT, FIRST_PORT + 500))


def require(*names):
    """The first of these on PATH. Without one, the test is skipped; in CI it fails."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]} on PATH")
    return None


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(PORTS))) as probe:
            return probe.getsockname()[1]


def until(condition, seconds=30):
    """The first true value of `condition`, which is tried less often as the wait grows."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        if waited > seconds:
            raise TimeoutError(f"not true after {seconds} seconds")
        time.sleep(min(0.005 + waited / 5, 0.1))
    return value


class RedisServer:
    """A real, durable Redis on loopback, which can be killed and started again."""

    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._command = [
            require("redis-server", "valkey-server"),
            *("--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(folder)),
            *("--save", "", "--appendonly", "yes", "--appendfsync", "always", *options),
        ]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            with Redis.from_url(self.url) as redis:
                return redis.ping()
        except RedisError:
            return False
