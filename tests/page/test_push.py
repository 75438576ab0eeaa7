"""Feeds over real WebSockets, on fakeredis and a real Redis."""

import json
import threading
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest

from bridge.channel.loop import Loop
from partyline.web import server
from partyline.web.push import Feed, Snapshot, follow, sockets
from tests.support.programs import until
from tests.support.serving import served, status_of


class Page:
    def __init__(self, loop, url, **options):
        async def connect():
            return await loop.session.ws_connect(url, **options)

        self.run = loop.run
        self.socket = loop.run(connect())

    def frame(self):
        """None once the socket has closed."""
        message = self.run(self.socket.receive())
        return json.loads(message.data) if message.type == aiohttp.WSMsgType.TEXT else None

    def data(self):
        while "version" not in (frame := self.frame()):
            pass
        self.shown = self.shown | frame["changes"] if "changes" in frame else frame["data"]
        return self.shown

    def say(self, text):
        self.run(self.socket.send_str(text))


@pytest.fixture
def loop():
    with closing(Loop()) as loop:
        yield loop


@pytest.fixture
def site(make_party, any_redis, loop):
    """A feed at /feed, which shows whatever the test puts in `snapshot`."""
    party = make_party(any_redis)
    site = SimpleNamespace(party=party, snapshot=Snapshot("first", ["a"]), reads=0, presence=[])

    def read():
        site.reads += 1
        return site.snapshot

    def change(data, topics, publish):
        site.snapshot = Snapshot(data, topics) if data else None
        party.store.transact(lambda transaction: transaction.publish(publish))

    party.app.get("/feed")(lambda: follow(Feed("feed", read, site.presence.append)))
    with served(party.app) as site.url:
        site.change = change
        site.open = lambda path="/feed", **options: Page(loop, site.url + path, **options)
        yield site


def subscribed(site):
    return {name.decode() for name in site.party.store.redis.pubsub_channels()}


def test_many_pages_share_one_read_and_hold_no_thread(site):
    threads = threading.active_count()
    pages = [site.open() for _ in range(80)]
    assert {page.data() for page in pages} == {"first"}
    site.change("second", ["a"], publish="a")
    assert {page.data() for page in pages} == {"second"}
    assert site.reads <= 3  # at first, once subscribed, and for the change
    assert threading.active_count() - threads < 20
    assert status_of(f"{site.url}/t/assets/live.js") == 200


def test_a_page_is_not_sent_the_version_that_it_has_seen(site):
    version = site.open().frame()["version"]
    page = site.open(f"/feed?seen={version}")
    assert page.frame() == {"now": pytest.approx(site.party.now, abs=60), "beat": 5}
    site.change("first", ["a"], publish="a")
    site.change("second", ["a"], publish="a")
    assert page.data() == "second"


def test_only_what_changed_is_sent_to_a_page_that_kept_up(site):
    site.snapshot = Snapshot({"stage": "long", "turn": 1}, ["a"])
    page = site.open()
    first = page.frame()["version"]
    for turn in True, 3:
        site.change({"stage": "long", "turn": turn}, ["a"], publish="a")
        assert page.frame()["changes"] == {"turn": turn}
    assert site.open(f"/feed?seen={first}").frame()["data"] == {"stage": "long", "turn": 3}
    site.change({"turn": 3}, ["a"], publish="a")
    assert page.frame()["data"] == {"turn": 3}


def test_a_vote_sends_the_table_s_page_no_entries_again(site):
    ana, *_ = site.party.table_at_the_vote()
    page = site.open(f"/t/{site.party.stored.page}/live")
    assert "<video" in str(page.data())
    ana.say("1")
    [changed] = page.frame()["changes"].values()
    assert ("awaited" in changed, "<video" in changed, len(changed) < 500) == (True, False, True)


def test_a_feed_moves_to_other_topics_and_leaves_none_behind(site):
    page = site.open()
    page.data()
    site.change("second", ["b", "c"], publish="a")
    assert page.data() == "second"
    until(lambda: subscribed(site) == {"b", "c"})
    site.change("third", ["b"], publish="c")
    assert page.data() == "third"
    site.change(None, [], publish="b")
    until(lambda: page.frame().get("gone"))
    page.run(page.socket.close())
    until(lambda: not subscribed(site))


def test_presence_follows_the_page_until_it_closes(site, monkeypatch):
    monkeypatch.setattr(sockets, "PRESENCE_SECONDS", 0.05)
    page = site.open()
    for word in "visible", "hidden", "visible":
        assert page.frame()["beat"] == 0.05
        page.say(word)
    page.run(page.socket.close())
    until(lambda: site.presence == [True, False, True, False])


def test_a_page_that_falls_silent_or_says_too_much_is_dropped(site, monkeypatch):
    talker = site.open()
    talker.say("x" * 1000)
    until(lambda: talker.frame() is None)
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 0.1)
    silent = site.open()
    until(lambda: silent.frame() is None)
    until(lambda: site.presence == [False, False])


def test_a_plain_request_gets_the_present_frame(site):
    client = site.party.app.test_client()
    frame = client.get("/feed?page=visible").json
    assert (frame["data"], frame["now"], site.presence) == ("first", site.party.now, [True])
    assert "data" not in client.get(f"/feed?seen={frame['version']}").json


def test_another_site_cannot_follow(site):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        site.open(origin="https://evil.example")
    assert site.open(origin=site.url).data() == "first"


def test_every_commit_that_changes_a_table_reaches_its_page(site):
    ana, *_ = site.party.table()
    page = site.open(f"/t/{site.party.stored.page}/live")
    assert "Ana is choosing" in str(page.data())
    ana.say("/card Monday again")
    until(lambda: "Monday again" in str(page.data()))
    ana.say("/close")
    until(lambda: page.frame().get("gone"))


def test_what_was_published_while_the_subscription_was_cut_arrives(site):
    page = site.open()
    page.data()
    until(lambda: subscribed(site) == {"a"} and site.reads == 2)
    site.snapshot = Snapshot("missed", ["a"])
    redis = site.party.store.redis
    if fake := redis.connection_pool.connection_kwargs.get("server"):
        fake.connected = False
        until(lambda: site.reads > 2)
        fake.connected = True
    else:
        redis.client_kill_filter(_type="pubsub")
    assert page.data() == "missed"
    site.change("after", ["a"], publish="a")
    assert page.data() == "after"


def test_pages_leave_files_for_webhooks(party, loop, monkeypatch):
    monkeypatch.setattr(server, "_open_files", lambda: 4)
    party.table()
    with served(party.app) as url:
        feed = f"{url}/t/{party.stored.page}/live"
        pages = [Page(loop, feed), Page(loop, feed)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            Page(loop, feed)
        assert status_of(feed) == 200
    for page in pages:
        until(lambda page=page: page.frame() is None)
