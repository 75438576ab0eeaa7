"""Who may open a table from a browser. The addresses are only labels on a test client's calls."""

import re

import pytest

from bridge.browser.opening import LINK_LIFE, ONLY, OpeningLink, link_key
from bridge.conversation.clients import NEW_SEATS
from bridge.work.records import StoredTable
from engine.store import keys

HOME, PUBLIC, ALONE = "http://192.168.1.5:8000", "https://games.example", "http://127.0.0.1:8000"
NEIGHBOUR, STRANGER, THIS_MACHINE = "192.168.1.77", "203.0.113.7", "127.0.0.1"


class Visitor:
    def __init__(self, party, base=HOME, ip=NEIGHBOUR, **headers):
        self.party, self.http = party, party.app.test_client()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.how = {"base_url": base, "environ_base": {"REMOTE_ADDR": ip}}
        self.headers, self.origin = headers, {"Origin": base}

    def get(self, path, **more):
        return self.http.get(path, headers=self.headers, **self.how, **more)

    def post(self, path, **data):
        self.party.now += 2
        return self.http.post(path, data=data, headers=self.origin | self.headers, **self.how)

    def form(self, **typed):
        page = self.get("/new").text
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w*)"', page))
        return {"name": "Ana", **hidden, **typed}

    def open(self, **typed):
        return self.post("/new", **self.form(**typed))


def tables(party):
    return [party.store.get(StoredTable, code).table for code in party.store.names(StoredTable)]


@pytest.fixture
def hosted(make_party):
    def make(public_url=HOME, open_tables="local", **more):
        return make_party(public_url=public_url, open_tables=open_tables, **more)

    return make


@pytest.mark.parametrize(
    ("public_url", "base", "ip", "headers", "allowed"),
    [
        (HOME, HOME, NEIGHBOUR, {}, True),
        (HOME, "http://laptop.local:8000", "10.1.2.3", {}, True),
        (HOME, "http://[fd00::5]:8000", "fd00::77", {}, True),
        (PUBLIC, HOME, NEIGHBOUR, {}, True),
        (ALONE, ALONE, THIS_MACHINE, {}, True),
        (ALONE, "http://localhost:8000", "::1", {}, True),
        # A forwarded port, and a carrier's shared range.
        (HOME, HOME, STRANGER, {}, False),
        (HOME, HOME, "100.64.0.9", {}, False),
        (HOME, HOME, STRANGER, {"X_Forwarded_For": NEIGHBOUR}, False),
        # Tunnels, with and without headers of their own.
        (HOME, HOME, THIS_MACHINE, {}, False),
        (HOME, ALONE, THIS_MACHINE, {}, False),
        (PUBLIC, ALONE, THIS_MACHINE, {}, False),
        (PUBLIC, PUBLIC, THIS_MACHINE, {"X_Forwarded_For": NEIGHBOUR}, False),
        (ALONE, ALONE, THIS_MACHINE, {"X_Forwarded_For": STRANGER}, False),
        (ALONE, "http://tunnel.example", THIS_MACHINE, {}, False),
        # A proxy elsewhere on the network: one that marks requests, and one that we were told of.
        (PUBLIC, HOME, NEIGHBOUR, {"Forwarded": f"for={STRANGER}"}, False),
        (PUBLIC, HOME, "192.168.1.2", {}, False),
        # Another site's name, made to resolve to us.
        (HOME, "http://other.example:8000", NEIGHBOUR, {}, False),
    ],
)
def test_only_the_local_network_opens_tables(hosted, public_url, base, ip, headers, allowed):
    party = hosted(public_url, trusted_proxies="127.0.0.1,192.168.1.2")
    visitor = Visitor(party, base, ip, **headers)

    assert ('href="./new"' in visitor.get("/").text) == allowed
    visitor.open()
    assert len(tables(party)) == allowed


def test_a_proxy_that_hides_itself_still_passes_on_the_origin(hosted):
    party = hosted(PUBLIC)
    assert Visitor(party, Origin=PUBLIC).open().status_code == 403
    assert not tables(party)


def test_whoever_types_localhost_is_sent_to_the_printed_address(hosted):
    operator = Visitor(hosted(), "http://localhost:8000", THIS_MACHINE)
    assert f'href="{HOME}/new"' in operator.get("/").text
    assert operator.get("/new").location == f"{HOME}/new"


@pytest.mark.parametrize(
    ("rule", "ip", "allowed"),
    [(None, NEIGHBOUR, False), ("link", NEIGHBOUR, False), ("everybody", STRANGER, True)],
)
def test_the_other_rules(hosted, rule, ip, allowed):
    party = hosted(open_tables=rule)
    answer = Visitor(party, ip=ip).open()
    assert (answer.status_code, len(tables(party))) == ((303, 1) if allowed else (403, 0))


def test_the_link_opens_tables_until_it_is_replaced(hosted):
    party = hosted(PUBLIC, "link")
    path = f"/new/{link_key(party.store)}"
    preview, ana, late = (Visitor(party, PUBLIC, STRANGER) for _ in range(3))
    preview.get(path)

    assert ana.get(path).location == "../new"
    assert ana.open().status_code == 303
    assert f"/new/{link_key(party.store)}" == path
    assert party.store.redis.ttl(keys.named(OpeningLink.kind, ONLY)) > LINK_LIFE - 60

    link_key(party.store, new=True)
    assert "no longer opens" in late.get(path).text
    assert late.open().status_code == ana.open().status_code == 403
    ana.post("/s/say", id="1", text="close")
    ana.post("/s/say", id="2", text="new")
    assert "cannot be opened" in ana.get("/s/live").json["data"]["news"][-1]["text"]


@pytest.mark.parametrize("key", ["wrong", "é" * 22, "a" * 5000])
def test_a_wrong_link_admits_nobody(hosted, key):
    party = hosted(PUBLIC, "link")
    link_key(party.store)
    visitor = Visitor(party, PUBLIC, STRANGER)
    assert visitor.get(f"/new/{key}").status_code == 404
    assert visitor.open().status_code == 403


@pytest.mark.parametrize("name", ["<b>Zoë", "hi its big Tom x", "<img src=x onerror=a()>"])
def test_the_form_seats_the_host_under_the_name_as_typed(hosted, name):
    party = hosted()
    ana = Visitor(party)
    for typed in name, f"{name}2":  # by the second time we know her by another
        assert ana.open(name=typed).location == "./s/"
        [table] = [table for table in tables(party) if table.seated]
        assert table.seat(table.host).name == typed


@pytest.mark.parametrize("name", [" ", "x" * 99])
def test_a_mistake_is_shown_on_the_form(hosted, name):
    party = hosted()
    answer = Visitor(party).open(name=name)
    assert (answer.status_code, tables(party)) == (409, [])
    assert 'role="alert"' in answer.text


def test_a_form_sent_twice_opens_one_table(hosted):
    party = hosted()
    ana = Visitor(party)
    for opened in 1, 2:  # the second time, she leaves the first table
        form = ana.form(name=f"Ana {'AB'[opened - 1]}")
        assert [ana.post("/new", **form).status_code for _ in range(2)] == [303, 303]
        assert int(party.store.redis.hget(keys.COUNTERS, "tables")) == opened
    [table] = [table for table in tables(party) if table.seated]
    assert table.seat(table.host).name == "Ana B"


def test_one_network_cannot_open_tables_without_end(hosted):
    party = hosted(PUBLIC, "everybody")
    answers = [Visitor(party, PUBLIC, STRANGER).open() for _ in range(NEW_SEATS + 1)]
    assert len(tables(party)) == NEW_SEATS
    assert "Too many people" in answers[-1].text
