"""How a page in Chromium stays current, and how little it asks."""

from collections import Counter

import pytest
from flask import abort, request
from playwright.sync_api import expect

from partyline.web.push import sockets
from partyline.web.push.feeds import FOLLOWED, Frame
from tests.support.browser import PHONE
from tests.support.programs import free_port
from tests.support.serving import served

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture
def page(open_page):
    return open_page(PHONE, reduced_motion="reduce")


@pytest.fixture
def asked(party):
    """How often the feed was asked for: by "socket", and by "plain" requests."""
    counts = Counter()

    @party.app.before_request
    def count():
        if request.path.endswith("/live"):
            kind = "socket" if FOLLOWED in request.environ else "plain"
            counts[kind] += 1
            if counts[f"refuse {kind}"]:
                abort(400)

    return counts


def test_an_idle_page_makes_no_requests(party, page, asked, monkeypatch):
    """Five minutes pass on the page's clock, with the server's beats sped up to match."""
    beat, encode = sockets.BEAT_SECONDS, Frame.encode
    monkeypatch.setattr(sockets, "BEAT_SECONDS", 0.1)
    monkeypatch.setattr(
        Frame, "encode", lambda *given, **how: encode(*given, **how | {"beat": beat})
    )
    ana, *_ = party.table()
    with served(party.app) as url:
        page.clock.install()
        with page.expect_websocket() as opened:
            page.goto(f"{url}/t/{party.stored.page}")
        expect(page.locator("#clock b")).not_to_be_empty()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        for _ in range(300 // beat):
            for _ in "one that was on its way", "one since the clock moved":
                opened.value.wait_for_event("framesent")
            page.clock.run_for(beat * 1000)
        ana.say("/card Still here")
        expect(page.locator(".lead")).to_have_text("Still here")
        assert (asked, [each for each in requests if "/assets/" not in each]) == ({"socket": 1}, [])


def test_a_page_comes_back_after_our_restart(party, page):
    ana, *_ = party.table()
    port = free_port()
    with served(party.app, port) as url:
        page.goto(f"{url}/t/{party.stored.page}")
        expect(page.locator("#clock b")).not_to_be_empty()
    expect(page.locator("#offline")).to_be_visible()
    ana.say("/card Meanwhile")
    with served(party.app, port):
        expect(page.locator(".lead")).to_have_text("Meanwhile")
        expect(page.locator("#offline")).to_be_hidden()


def test_a_locked_phone_gives_up_its_socket_and_catches_up(party, page):
    ana, *_ = party.table()
    with served(party.app) as url:
        with page.expect_websocket() as opened:
            page.goto(f"{url}/t/{party.stored.page}")
        expect(page.locator("#clock b")).not_to_be_empty()
        with opened.value.expect_event("close"):
            page.evaluate(SET_HIDDEN, True)
        ana.say("/card Meanwhile")
        page.evaluate(SET_HIDDEN, False)
        expect(page.locator(".lead")).to_have_text("Meanwhile")


def test_a_connection_that_goes_silent_is_replaced(party, page):
    party.table()
    with served(party.app) as url:
        page.clock.install()
        page.goto(f"{url}/t/{party.stored.page}")
        expect(page.locator("#clock b")).not_to_be_empty()
        with page.expect_websocket():
            page.clock.fast_forward(2 * sockets.BEAT_SECONDS * 1000)


def test_a_proxy_without_websockets_still_carries_the_page(party, page, asked):
    asked["refuse socket"] = 1
    ana, *_ = party.table()
    with served(party.app) as url:
        page.goto(f"{url}/t/{party.stored.page}")
        expect(page.locator("#clock b")).not_to_be_empty()
        ana.say("/card By plain requests")
        expect(page.locator(".lead")).to_have_text("By plain requests")
        expect(page.locator("#offline")).to_be_hidden()
    assert asked["plain"] > 1
