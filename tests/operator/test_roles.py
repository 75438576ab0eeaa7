"""`web` and `worker` as real processes: starting, stopping, and refusing what is too large."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
import urllib3

from partyline.sandbox.standins.twilio import Fault
from partyline.sandbox.standins.twilio.posting import sign
from partyline.sandbox.standins.twilio.world import AUTH_TOKEN
from partyline.web.app import MAX_BODY
from tests.support.processes import STARTING_SECONDS, Deployment, Process
from tests.support.programs import until
from tests.support.serving import status_of


@pytest.fixture
def site(tmp_path):
    with Deployment(tmp_path, media_children=1) as site:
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


def test_a_webhook_under_way_is_answered_before_web_stops(site):
    [web] = site.start("web")
    site.redis.client_pause(60_000, all=False)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(site.twilio.text, "+12025550101", "menu")
        until(lambda: site.redis.info("clients")["blocked_clients"])
        stopped = pool.submit(web.stop)
        until(lambda: not psutil.Process(web.pid).children() or not listening(web))
        site.redis.client_unpause()
        assert (answer.result().status, answer.result().tries, stopped.result()) == (200, 1, 0)


def test_a_text_reported_lost_while_redis_restarts_is_sent_again(site):
    site.start("web", "worker")
    phone, lost = "+12025550101", Fault(report=30019, callbacks=())
    site.twilio.inject(lost)
    site.twilio.text(phone, "menu")
    [first] = until(site.twilio.accepted)
    until(lambda: not site.redis.keys("partyline:outbox:*"))
    site.redis_server.kill()

    form = {"MessageStatus": "undelivered", "ErrorCode": str(lost.report), "To": phone}
    url = first.callback.partition("#")[0]
    web = site.processes[0].url + url.removeprefix(site.public_url)
    signed = {"X-Twilio-Signature": sign(AUTH_TOKEN, url, form)}
    with ThreadPoolExecutor() as pool:
        report = pool.submit(
            urllib3.PoolManager(retries=False).request,
            *("POST", web),
            fields=form,
            headers=signed,
            encode_multipart=False,
        )
        until(lambda: report.done() or "waits for redis" in site.logs())
        site.redis_server.start()
        assert report.result().status == 204
    until(lambda: site.twilio.received(phone), STARTING_SECONDS)


def listening(web):
    sockets = (s for child in psutil.Process(web.pid).children() for s in child.net_connections())
    return any(each.status == psutil.CONN_LISTEN for each in sockets)


def test_web_replaces_a_process_that_dies_and_leaves_none_behind_when_killed(tmp_path):
    with Deployment(tmp_path, web_concurrency=2) as site:
        [web] = site.start("web")
        supervisor = psutil.Process(web.pid)
        first, _ = until(lambda: len(found := supervisor.children()) == 2 and found)
        first.kill()
        until(lambda: len(set(supervisor.children()) - {first}) == 2, STARTING_SECONDS)
        site.wait_for(web)
        assert site.twilio.text("+12025550101", "menu").status == 200

        supervisor.kill()
        until(lambda: not web.running)
        until(lambda: status_of(f"{web.url}/healthz") is None, STARTING_SECONDS)


def test_the_process_that_forks_the_web_servers_never_runs_a_thread(tmp_path):
    with Deployment(tmp_path, latency=0.2) as site, ThreadPoolExecutor() as pool:
        settings = site.settings | {"openblas_num_threads": 1}  # it stops its own before a fork
        web = Process("web", ["partyline"], settings, site.folder)
        site.callback(web.kill)
        supervisor, threads = psutil.Process(web.pid), set()
        started = pool.submit(site.wait_for, web)
        until(lambda: threads.add(supervisor.num_threads()) or started.done(), STARTING_SECONDS)
        started.result()
        assert threads == {1}


@pytest.mark.parametrize("role", ["web", "up"])
def test_a_picture_is_served_whole_in_part_and_by_its_headers(site, role):
    [server] = site.start(role)
    data = b"GIF89a" + bytes(range(256)) * 2000
    site.store.media.put("board", "image/gif", data, 60)
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for method, headers, status, length, body in (
            ("HEAD", {}, 200, len(data), b""),
            ("GET", {}, 200, len(data), data),
            ("GET", {"Range": "bytes=0-2"}, 206, 3, b"GIF"),
        ):
            connection.request(method, "/media/board.gif", headers=headers)
            answer = connection.getresponse()
            assert (answer.status, answer.getheader("Content-Length")) == (status, str(length))
            assert (answer.getheader("Content-Type"), answer.read()) == ("image/gif", body)


def test_a_send_under_way_is_finished_before_a_worker_stops(tmp_path):
    with Deployment(tmp_path, latency=1, media_children=1) as site:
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
