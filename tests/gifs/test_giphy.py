import asyncio
import traceback
from contextlib import closing

import pytest
from fakeredis import FakeRedis, FakeServer
from flask import Flask
from yarl import URL

from bridge.channel.failures import Failure, Outage, Rejected, Throttled, TooLarge, Unavailable
from bridge.channel.loop import Loop
from bridge.gifs import giphy as module
from bridge.gifs.giphy import Giphy
from partyline.embedded import Storage
from partyline.program import Program
from partyline.sandbox import running
from partyline.sandbox.standins.giphy import GiphyStandIn
from partyline.serving import listen
from partyline.settings import Settings
from tests.support.programs import free_port
from tests.support.serving import served


class Client:
    """A `Giphy` without the coroutines, on a clock that the test moves."""

    def __init__(self, loop):
        self.loop, self.now = loop, 1000.0

    def aim(self, url, key=GiphyStandIn.key, rating="pg-13"):
        self.giphy = Giphy(self.loop, key, rating=rating, api_url=url, now=lambda: self.now)

    def search(self, query, limit=4, language="en"):
        return self.loop.run(self.giphy.search(query, language, limit))

    def titles(self, query, limit=4):
        return [gif.title for gif in self.search(query, limit)]

    def failure(self, query):
        with pytest.raises(Failure) as caught:
            self.search(query)
        return caught.value

    def fetch(self, gif):
        return self.loop.run(self.giphy.fetch(gif))


@pytest.fixture
def client():
    with closing(Loop()) as loop:
        yield Client(loop)


@pytest.fixture
def site(client):
    with GiphyStandIn(now=lambda: client.now) as site:
        site.add("Happy Dog", b"first")
        site.add("Sad Dog", b"second")
        site.add("Rude Dog", b"third", rating="r")
        client.aim(site.url)
        yield site


def test_a_search_keeps_giphys_order_and_the_rating(client, site):
    assert client.titles("dog") == ["Happy Dog", "Sad Dog"]
    client.aim(site.url, rating="r")
    assert client.titles("dog") == ["Happy Dog", "Sad Dog", "Rude Dog"]
    assert client.titles("cat") == []


def test_a_file_is_fetched_without_the_key(client, site):
    assert [client.fetch(gif) for gif in client.search("dog")] == [b"first", b"second"]
    assert site.key not in "".join(site.downloads)


def test_a_large_original_gives_way_to_a_small_rendition(client, site):
    site.add("Huge Cat", bytes(module.SMALL_BYTES + 1))
    assert URL(client.search("cat")[0].url).name == "200.mp4"
    assert URL(client.search("dog")[0].url).name == "giphy.mp4"


def test_a_players_words_stay_one_parameter(client, site):
    client.search("dog&rating=r#  +%26 😂\ud83d", language="pt-BR")
    client.search("very " * 40)
    assert client.search(" \n") == []
    first, long = site.searches
    assert (first["q"], first["rating"], first["lang"]) == ("dog&rating=r# +%26 😂", "pg-13", "pt")
    assert long["q"] == " ".join(["very"] * 10)


def test_more_of_the_same_costs_no_second_call_for_a_while(client, site):
    assert client.titles("dog", limit=1) == ["Happy Dog"]
    assert client.titles(" DOG ", limit=8) == ["Happy Dog", "Sad Dog"]
    assert len(site.searches) == 1
    client.now += module.CACHE_SECONDS + 1
    client.search("dog")
    assert len(site.searches) == 2


def test_two_who_search_at_once_share_a_call_even_if_one_gives_up(client, site):
    async def both():
        first, second = (asyncio.create_task(client.giphy.search("dog", "en", 4)) for _ in "12")
        await asyncio.sleep(0)
        first.cancel()
        return await second

    assert len(client.loop.run(both())) == 2
    assert len(site.searches) == 1


@pytest.mark.parametrize(
    ("trouble", "code"),
    [("slow", "giphy_slow"), ("500", "giphy_500"), ("malformed", "giphy_malformed")],
)
def test_a_passing_failure_is_not_remembered(client, site, trouble, code):
    site.trouble = trouble
    if trouble == "slow":
        client.giphy.search_seconds = 0.05
    failure = client.failure("dog")
    assert (type(failure), failure.code) == (Unavailable, code)
    site.trouble, client.giphy.search_seconds = None, 10
    assert client.search("dog")


def test_after_several_failures_in_a_row_nobody_waits_for_a_while(client, site, logs):
    site.trouble = "500"
    for _ in range(module.STRIKES + 5):
        client.failure("dog")
    assert len(site.searches) == module.STRIKES
    assert [entry["cause"] for entry in logs] == ["giphy_500"]
    site.trouble = None
    client.now += module.STRIKES_PAUSE + 1
    assert client.search("dog")


def test_over_the_limit_it_stops_asking_and_says_so_once(client, site, logs):
    site.per_hour = 1
    client.search("dog")
    assert all(isinstance(client.failure(query), Throttled) for query in ("cat", "owl", "cat"))
    assert client.search("dog"), "what is remembered still serves"
    assert len(site.searches) == 2
    client.now += module.LIMIT_PAUSE + 1
    client.failure("cat")
    assert len(site.searches) == 3
    [entry] = logs
    assert "100 searches an hour" in entry["advice"]
    client.now += 3600
    assert client.search("happy")


def test_a_refused_key_is_not_tried_again_at_once(client, site, logs):
    client.aim(site.url, key="mistyped")
    assert isinstance(client.failure("dog"), Outage)
    client.failure("cat")
    assert len(site.searches) == 1
    [entry] = logs
    assert "GIPHY_API_KEY" in entry["advice"]


def test_no_failure_quotes_the_key(client, site, logs):
    client.aim(f"http://127.0.0.1:{free_port()}")
    failure = client.failure("dog")
    assert failure.code == "giphy_connection"
    assert site.key not in "".join(traceback.format_exception(failure)) + str(logs)


@pytest.fixture
def answering(client):
    """A server that answers every search with whatever the test sets."""
    app = Flask(__name__)
    app.add_url_rule("/v1/gifs/search", "search", lambda: app.answer)
    port = free_port()
    app.url = f"http://127.0.0.1:{port}"
    with served(app, port):
        client.aim(app.url)
        yield app


def test_an_unusable_entry_does_not_spoil_the_rest(client, answering):
    def entry(id, url=f"{answering.url}/a.mp4", **more):
        return {"id": id, "images": {"original": {}, "downsized_small": {"mp4": url}}, **more}

    unusable = [None, 3, {}, entry(7), entry("../x"), entry("a", None), entry("b", 5)]
    unusable += [entry("c", "http://["), entry("d", f"{answering.url}/?k={GiphyStandIn.key}")]
    answering.answer = {"data": [*unusable, entry("ok", title=None), entry("ok", title="again")]}
    assert [(gif.id, gif.title) for gif in client.search("dog")] == [("ok", "")]
    answering.answer = {"data": unusable}
    assert client.failure("cat").code == "giphy_no_files"


@pytest.mark.parametrize(
    "body", ["", "[]", '{"data": {}}', b"\xff", "[" * 100_000, " " * 3_000_000], ids=len
)
def test_an_answer_of_another_shape(client, answering, body):
    answering.answer = body
    assert client.failure("dog").code == "giphy_malformed"


def test_a_search_follows_no_redirect(client, site, answering):
    answering.answer = "", 302, {"Location": f"{site.url}/v1/gifs/search"}
    assert client.failure("dog").code == "giphy_302"
    assert not site.searches


def test_every_hop_of_a_download_is_checked(client, site):
    happy, sad = client.search("dog")
    site.redirects[happy.id] = sad.url
    assert client.fetch(happy) == b"second"
    with GiphyStandIn() as elsewhere:
        site.redirects[sad.id] = f"{elsewhere.url}/media/{elsewhere.add('x', b'x')}/200.mp4"
        with pytest.raises(Rejected):
            client.fetch(happy)
        assert not elsewhere.downloads


def test_a_file_that_is_slow_gone_or_huge(client, site):
    site.add("Huge Cat", bytes(module.MAX_FILE_BYTES + 1))
    with pytest.raises(TooLarge):
        client.fetch(client.search("cat")[0])
    site.trouble = "missing_files"
    with pytest.raises(Unavailable, match="404"):
        client.fetch(client.search("dog")[0])
    site.trouble, client.giphy.fetch_seconds = "slow_files", 0.05
    with pytest.raises(Unavailable, match="slow"):
        client.fetch(client.search("dog")[0])


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://media.giphy.com/media/a/200.mp4", True),
        ("https://media3.giphy.com/media/a/200.mp4?cid=1", True),
        ("https://i.giphy.com/a.mp4", True),
        ("http://media.giphy.com/a.mp4", False),
        ("https://media.giphy.com:8443/a.mp4", False),
        ("https://media.giphy.com.example/a.mp4", False),
        ("https://media.giphy.com@gifs.example/a.mp4", False),
        (f"https://media.giphy.com/a.mp4?api_key={GiphyStandIn.key}", False),
        ("/a.mp4", False),
    ],
)
def test_which_addresses_count_as_giphys(client, url, allowed):
    """Only the rule is asked: nothing is fetched."""
    client.aim("https://api.example")
    assert client.giphy.may_fetch(URL(url)) == allowed
    client.aim("http://127.0.0.1:1")
    assert not client.giphy.may_fetch(URL(url))


def test_the_product_uses_giphy_only_with_a_key(make_party, site):
    assert make_party().program.services.giphy is None
    program = make_party(**site.settings, giphy_rating="G").program
    assert program.loop.run(program.services.giphy.search("happy", "en", 4))
    assert site.searches[0]["rating"] == "g"


def test_the_sandbox_drops_a_key(site, tmp_path, monkeypatch):
    programs = []

    def noted(*arguments):
        programs.append(Program(*arguments))
        return programs[0]

    monkeypatch.setattr(running, "Program", noted)
    monkeypatch.setattr(Program, "start_worker", lambda _: None)
    settings = Settings(**site.settings, partyline_data=tmp_path)
    storage = Storage(FakeRedis(server=FakeServer()), durable=False)
    with listen("127.0.0.1", 0) as listener, running.sandbox(settings, storage, listener):
        assert programs[0].services.giphy is None
