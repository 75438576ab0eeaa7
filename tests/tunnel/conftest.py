import ssl
from contextlib import ExitStack, suppress

import psutil
import pytest
import urllib3

from tests.operator import forked
from tests.support.cloudflared import StandIn
from tests.support.processes import Process
from tests.support.programs import require, until

PATIENCE = 120


class Run(Process):
    """`up` or `host`, with the stand-in on its PATH and a private Redis."""

    @property
    def printed(self):
        return self.log.read_text()

    def says(self, words, times=1):
        def said():
            running = self.running
            assert running or self.printed.count(words) >= times, self.printed
            return self.printed.count(words) >= times

        until(said, PATIENCE)
        return self


@pytest.fixture
def cloudflared(tmp_path):
    return StandIn(tmp_path / "bin")


@pytest.fixture
def settings(tmp_path, cloudflared):
    """What a test adds to it goes to every command."""
    require("redis-server", "valkey-server")
    usual = {"partyline_host": "127.0.0.1", "partyline_data": tmp_path / "data"}
    return cloudflared.environment | usual | {"media_children": 1}


@pytest.fixture
def start(tmp_path, settings, monkeypatch):
    forked.fork_roles(monkeypatch)

    def end(run):
        children = psutil.Process(run.pid).children(recursive=True) if run.running else []
        if run.running:
            run.stop()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        assert "Traceback" not in run.printed, run.printed

    with ExitStack() as stack:

        def start(command, **more):
            run = Run(command, ["partyline"], settings | more, tmp_path)
            stack.callback(end, run)
            return run

        yield start


@pytest.fixture
def second_terminal(tmp_path, settings):
    def run(*words):
        done = forked.run(words, tmp_path, settings)
        return done.stdout + done.stderr

    return run


@pytest.fixture
def outside(cloudflared):
    """A client that trusts the stand-in's edge."""
    tls = ssl.create_default_context()
    cloudflared.authority.configure_trust(tls)
    with urllib3.PoolManager(ssl_context=tls, retries=False, timeout=30) as client:
        yield client
