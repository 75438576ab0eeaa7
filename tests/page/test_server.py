"""What reaches Flask through the server."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from hashlib import sha256
from http.client import HTTPConnection

import pytest
from flask import Flask, request

from engine.store import keys
from partyline.web import shared_pictures, urgency, wsgi
from partyline.web.server import CROWD_THREADS, WEB_THREADS
from tests.support.programs import until
from tests.support.serving import served, status_of


@pytest.fixture
def url():
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 4_000_000

    @app.route("/<path:path>", methods=["GET", "POST"])
    def echo(path):
        body, hops = sha256(request.get_data()).hexdigest(), request.headers.get("X-Forwarded-For")
        return f"{path} {request.args.get('q')} {hops} {body}"

    with served(app) as url:
        yield url


def connect(url):
    return closing(HTTPConnection(url.removeprefix("http://"), timeout=30))


@pytest.mark.parametrize("size", [0, 10, wsgi.SMALL_BODY + 1, 3_000_000])
def test_a_request_arrives_whole(url, size):
    data = (bytes(range(256)) * 12_000)[:size]
    headers = {"X-Forwarded-For": "proxy", "X_Forwarded_For": "forged", "Expect": "100-continue"}
    with connect(url) as connection:
        for body in data, iter([data[:5], data[5:]]):
            connection.request("POST", "/caf%C3%A9/100%25?q=%F0%9F%92%A5+%26", body, headers)
            expected = f"café/100% 💥 & proxy {sha256(data).hexdigest()}"
            assert connection.getresponse().read().decode() == expected


def test_a_huge_body_is_refused_before_it_is_sent(url):
    assert status_of(f"{url}/x", "POST", headers={"Content-Length": str(10**10)}) == 413


def test_an_endless_body_is_refused(url, monkeypatch):
    monkeypatch.setattr(wsgi, "LARGEST_BODY", 4_000_000)
    assert status_of(f"{url}/x", "POST", body=iter([b"x" * 1_000_000] * 6)) == 413


def test_slow_senders_hold_no_thread_and_are_given_up(url, monkeypatch):
    def begin():
        sender = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=30))
        sender.sendall(b"POST /x HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nhalf")
        return sender

    port = int(url.rpartition(":")[2])
    with ExitStack() as stack:
        for _ in range(2 * WEB_THREADS):
            begin()
        assert status_of(f"{url}/x") == 200
        monkeypatch.setattr(wsgi, "STALL_SECONDS", 0.05)
        assert begin().recv(12) == b"HTTP/1.1 408"


def test_a_crowd_that_waits_keeps_no_webhook_waiting():
    app, release, waiting = Flask(__name__), threading.Event(), []
    app.get("/t/page", endpoint="page")(lambda: waiting.append(1) or str(release.wait(60)))
    app.post("/sms", endpoint="webhook")(lambda: "")
    with served(app) as url, ThreadPoolExecutor(2 * WEB_THREADS) as pool:
        pages = [pool.submit(status_of, f"{url}/t/page") for _ in range(2 * WEB_THREADS)]
        until(lambda: len(waiting) >= CROWD_THREADS)
        answer = status_of(f"{url}/sms", "POST"), len(waiting)
        release.set()
        assert (answer, {page.result() for page in pages}) == ((200, CROWD_THREADS), {200})


def test_the_crowd_stands_back_for_a_webhook_on_any_connection(monkeypatch):
    monkeypatch.setattr(urgency, "LONGEST_WAIT", 60)
    app, release, begun = Flask(__name__), threading.Event(), []
    app.before_request(lambda: begun.append(request.path))
    app.post("/slow", endpoint="slow")(lambda: str(release.wait(60)))
    app.route("/<path:path>", methods=["GET", "POST"])(lambda path: request.get_data() or path)
    crowd = {"/media/a.gif": "GET", "/t/page": "GET", "/t/page/vote": "POST"}
    with served(app) as url, ExitStack() as stack:
        slow, proxy, *pages = (stack.enter_context(connect(url)) for _ in range(2 + len(crowd)))
        proxy.request("GET", "/media/b.gif")
        proxy.getresponse().read()
        slow.request("POST", "/slow")
        until(lambda: "/slow" in begun)
        for page, (path, method) in zip(pages, crowd.items(), strict=True):
            page.request(method, path)
        for _ in range(10):
            proxy.request("POST", "/sms")
            assert proxy.getresponse().read() == b"sms"
        proxy.request("POST", "/t/long", long := b"GET /media/" * 100_000)  # is not kept back
        assert proxy.getresponse().read() == long
        meanwhile = set(begun)
        release.set()
        assert [page.getresponse().read().decode() for page in pages] == [p[1:] for p in crowd]
    assert meanwhile == {"/media/b.gif", "/slow", "/sms", "/t/long"}


def test_a_crowd_shares_one_read_of_a_picture_for_a_moment(party, monkeypatch):
    def get(**headers):
        with connect(url) as connection:
            connection.request("GET", "/media/clip.gif", headers=headers)
            answer = connection.getresponse()
            return answer.status, answer.read()

    media, reads = party.store.media, []
    media.put("clip", "image/gif", b"GIF89a", 60)
    read = media.read_fields
    monkeypatch.setattr(media, "read_fields", lambda *what: reads.append(1) or read(*what))
    with served(party.app) as url:
        with monkeypatch.context() as patch:
            patch.setattr(shared_pictures, "SHARED_SECONDS", 60)
            assert ({get(Range="bytes=0-2") for _ in range(5)}, reads) == ({(206, b"GIF")}, [1])
        assert get() == (200, b"GIF89a")
        party.store.redis.delete(keys.media("clip"))
        until(lambda: get()[0] == 404)
