import http.client
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, suppress
from urllib.parse import urlencode

import psutil
import pytest

from tests.operator.forked import Forked
from tests.support.programs import require, until


class Up:
    """A real `partyline up` or `host`, in its own process group as under a terminal."""

    def __init__(self, folder, output, environment, command, launch):
        self._output = output
        with output.open("w") as file:
            self.process = launch(
                [sys.executable, "-m", "partyline", command],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        self.offspring = set()
        until(lambda: "Ctrl-C" in self.printed or self.process.poll() is not None, 120)
        port = re.search(r"(?:127\.0\.0\.1:|on port )(\d+) \(", self.printed)
        self.port = port and int(port[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @property
    def printed(self):
        return self._output.read_text()

    def children(self):
        with suppress(psutil.NoSuchProcess):
            if self.process.poll() is None:
                self.offspring |= set(psutil.Process(self.process.pid).children(recursive=True))
        return [child for child in self.offspring if is_alive(child)]

    def redis(self):
        return next((child for child in self.children() if "-server" in child.name()), None)

    def ask(self, path, body=None, **headers):
        """The status and the body."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as line:
            line.request("GET" if body is None else "POST", path, body, headers)
            response = line.getresponse()
            return response.status, response.read()

    @property
    def state(self):
        return json.loads(self.ask("/sandbox/state")[1])

    def hear(self, words):
        """Wait for the bot to repeat these, such as a name or a card, in the group."""
        until(lambda: any(p["bot"] and words in p["text"] for p in self.state["group"]), 60)

    def coached(self, words):
        """Wait for these in the page's top line."""
        until(lambda: words in self.state["coach"], 60)

    def say(self, text):
        """In the group, as its owner."""
        path = f"/sandbox/players/{self.state['players'][0]['id']}/send"
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        assert self.ask(path, urlencode({"place": "group", "text": text}), **form)[0] == 200

    def stop(self, how=signal.SIGINT):
        self.children()
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        return self.process.wait(60)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def start_up(tmp_path):
    started = []

    def start(store="redis", command="up", launch=Forked, **settings):
        if store == "redis":
            require("redis-server", "valkey-server")
        else:
            settings["PATH"] = str(tmp_path / "no-programs")
        usual = {"PORT": "0", "PARTYLINE_DATA": str(tmp_path / "data"), "TELEGRAM_PACE": "50"}
        usual |= {"PARTYLINE_HOST": "127.0.0.1", "MEDIA_CHILDREN": "1"}
        environment = os.environ | usual | settings
        output = tmp_path / f"{len(started)}.out"
        started.append(Up(tmp_path, output, environment, command, launch))
        return started[-1]

    yield start
    for up in started:
        try:
            up.stop()
        finally:
            up.process.kill()
            for child in up.children():
                child.kill()
