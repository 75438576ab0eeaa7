"""The product as real processes, on a real and durable Redis, with the stand-ins on loopback."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from redis import Redis

from bridge.work.records import StoredTable
from engine.store.store import Store
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn
from tests.support.programs import RedisServer, free_port, until
from tests.support.settings import LIFTED, pointed_at

ROOT = Path(__file__).parents[2]
INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")  # so no real credentials get in
STARTING_SECONDS = 90


def bare_environment():
    return {name: os.environ[name] for name in INHERITED if name in os.environ}


class Process:
    """`partyline web`, `worker` or `up`, with any flags, which can be killed and started again."""

    def __init__(self, role, launcher, settings, folder, source=ROOT):
        role, *flags = role.split()
        self.role, self.port = role, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"{role}-{self.port}.log"
        self._command = [sys.executable, "-m", *launcher, role, *flags]
        self._folder = folder
        self._environment = {
            **bare_environment(),
            **{name.upper(): str(value) for name, value in settings.items()},
            "PORT": str(self.port),
            "PYTHONPATH": str(source),
        }
        self.start()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process.poll() is None

    def start(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command,
                env=self._environment,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def kill(self):
        """SIGKILL, to the web server's children as well."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._process.wait()

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self._process.terminate()
        return self._process.wait(STARTING_SECONDS)

    def serving(self):
        assert self.running, f"{self.role} ended:\n{self.log.read_text()}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            connection.request("GET", "/telegram")
            return bool(connection.getresponse().status)
        except (HTTPException, OSError):
            return False
        finally:
            connection.close()


class Deployment(ExitStack):
    """`with Deployment(folder) as site: site.start("web", "worker")`. Leaving ends everything.

    `launcher` is the module, with its arguments, that runs in place of `partyline`, and `source` is
    the folder of the code that runs.
    """

    def __init__(
        self,
        folder,
        *,
        webhook=True,
        latency=0.0,
        limits=False,
        make_proxy=lambda: None,
        launcher=("partyline",),
        source=ROOT,
        **settings,
    ):
        super().__init__()
        self.folder, self._launcher, self.processes = Path(folder), launcher, []
        self._source = source
        # The stand-ins sign for this address and connect to our loopback ports instead.
        self.public_url = f"{'https' if webhook else 'http'}://games.example"
        self.telegram = self.enter_context(
            TelegramStandIn(limits=limits, latency=latency, privacy=False, proxy=make_proxy())
        )
        self.twilio = self.enter_context(
            TwilioStandIn(
                per_second=1 if limits else None, latency=latency, keep=50_000, proxy=make_proxy()
            )
        )
        # Never rewritten, Redis's append-only file is a record of every commit.
        self.redis_server = RedisServer(folder, "--auto-aof-rewrite-percentage", "0")
        self.callback(lambda: self.redis_server.kill())
        self.redis = self.enter_context(Redis.from_url(self.redis_server.url))
        self.store = Store(self.redis, now=time.time)  # Redis's clock too, and there when it is not
        self.settings = {
            "redis_url": self.redis_server.url,
            "partyline_host": "127.0.0.1",
            "partyline_data": self.folder / "data",
            "public_url": self.public_url,
            **pointed_at(self.telegram, self.twilio),
            "sms_daily_budget": 1e6,
            **({} if limits else LIFTED),
            **settings,
        }

    def start(self, *roles):
        """Returns the processes once they are at work."""
        started = [
            Process(role, self._launcher, self.settings, self.folder, self._source)
            for role in roles
        ]
        for process in started:
            self.callback(process.kill)
        self.processes += started
        for process in started:
            self.wait_for(process)
        if webs := [process for process in self.processes if process.role != "worker"]:
            self.telegram.post_to(*(web.url for web in webs))
            self.twilio.connect(self.public_url, via=[web.url for web in webs])
        return started

    def wait_for(self, process):
        def consuming():
            assert process.running, process.log.read_text()
            consumers = self.redis.smembers("rq:workers")
            return any(int(self.redis.hget(key, "pid") or 0) == process.pid for key in consumers)

        if process.role != "worker":
            until(process.serving, STARTING_SECONDS)
        if process.role != "web":
            until(consuming, STARTING_SECONDS)

    def table(self, code):
        return self.store.get(StoredTable, code).table

    def logs(self):
        return "".join(process.log.read_text() for process in self.processes)
