"""`web` and `worker` as real processes: starting, stopping, and refusing what is too large."""

import json
from http.client import HTTPConnection

import psutil
import pytest

from partyline.web.app import MAX_BODY
from tests.support.processes import STARTING_SECONDS, Deployment, Process
from tests.support.programs import until
from tests.support.serving import status_of


@pytest.fixture
def site(tmp_path):
    with Deployment(tmp_path) as site:
        yield site


def test_both_roles_wait_for_redis_and_stop_cleanly(site):
    site.redis_server.kill()
    [web] = site.start("web")
    worker = Process("worker", ["partyline"], site.settings, site.folder)
    site.callback(worker.kill)
    until(lambda: "redis is away" in worker.log.read_text(), STARTING_SECONDS)
    assert status_of(f"{web.url}/healthz") == 503
    ana = site.telegram.add_user("Ana")
    site.telegram.say(ana, "/new")
    until(lambda: "request not taken" in web.log.read_text())

    site.redis_server.start()
    until(lambda: status_of(f"{web.url}/healthz") == 200)
    until(lambda: site.telegram.bot_posts(ana), STARTING_SECONDS)

    viewer = HTTPConnection("127.0.0.1", web.port)  # stays open, as a table page's does
    viewer.request("GET", "/t/unknown")
    viewer.getresponse().read()
    children = [child for role in (web, worker) for child in psutil.Process(role.pid).children()]
    assert (web.stop(), worker.stop()) == (0, 0)
    viewer.close()
    assert len(children) > 1
    assert not psutil.wait_procs(children, timeout=30)[1]
    lines = (web.log.read_text() + worker.log.read_text()).splitlines()
    assert not [entry for entry in map(json.loads, lines) if "exception" in entry]


def test_a_send_under_way_is_finished_before_a_worker_stops(tmp_path):
    with Deployment(tmp_path, latency=1) as site:
        _, worker = site.start("web", "worker")
        site.twilio.text("+12025550101", "menu")
        until(lambda: site.redis.keys("partyline:line:*"))  # written as a send begins
        assert worker.stop() == 0
        assert not site.redis.keys("partyline:outbox:*")
        assert len(site.twilio.accepted()) == 1


@pytest.mark.parametrize("role", ["web", "up"])
def test_a_webhook_over_the_limit_gets_413(site, role):
    [server] = site.start(role)
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    for path in "/telegram", "/sms", "/sms/status":
        for size, status in (2000, 403), (MAX_BODY + 1, 413):
            for body in b"x" * size, iter([b"x" * size]):  # the second has no declared length
                assert status_of(server.url + path, "POST", body=body, headers=headers) == status
