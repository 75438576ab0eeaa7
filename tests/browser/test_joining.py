"""A code, a name, and the limits on both."""

import re

import pytest

from bridge.conversation.clients import NEW_SEATS, WINDOW, WRONG_CODES
from bridge.work.records import Person

NOBODYS = "BBBBB"  # has the form of a code, but no letter comes twice in a real one


def names(party):
    table = party.stored.table
    return [table.seat(seat).name for seat in table.seated]


def test_a_code_and_a_name_take_a_seat(party, seat_at):
    seat_at("")
    bo = party.browser("Bo")

    assert "Table code" in bo.http.get("/").text
    assert bo.http.get(f"/j/?code=+{party.code.lower()}.").location == f"../j/{party.code}"
    asked = bo.http.get(f"/j/{party.code}")
    assert "Your name" in asked.text and "Winning GIF" in asked.text
    assert bo.post(f"/j/{party.code}", data={"name": " Bo "}).location == "../s/"
    assert names(party) == ["Ana", "Dana", "Bo"]
    assert bo.texts == ["You're in, Bo!"]


def test_opening_a_link_stores_nothing(party, seat_at):
    seat_at("")
    before = set(party.store.redis.keys())
    for path in "/", f"/j/{party.code}":
        assert party.browser("Preview").http.get(path).status_code == 200

    assert set(party.store.redis.keys()) == before


@pytest.mark.parametrize(("scheme", "secure"), [("http", False), ("https", True)])
def test_the_cookie_is_hidden_from_scripts_and_works_on_plain_http(party, scheme, secure):
    cookie = party.app.test_client().get("/", headers={"X-Forwarded-Proto": scheme})
    attributes = cookie.headers["Set-Cookie"].split("; ")

    assert {"HttpOnly", "SameSite=Lax"} <= set(attributes)
    assert ("Secure" in attributes) == secure


def test_the_store_never_holds_the_cookie(party, seat_at):
    *_, bo = seat_at()
    secret, redis = bo.http.get_cookie("partyline").value.encode(), party.store.redis

    assert not [key for key in redis.scan_iter() if secret in key + redis.dump(key)]


def test_a_form_sent_twice_takes_one_seat(party, seat_at):
    *_, bo = seat_at()

    assert bo.post(f"/j/{party.code}", data={"name": "Bo"}).status_code == 303
    assert bo.http.get(f"/j/{party.code}").location == "../s/"
    assert names(party) == ["Ana", "Dana", "Bo"]


@pytest.mark.parametrize(
    ("name", "why"),
    [("", "1 to 24"), ("\u3164", "1 to 24"), ("x" * 25, "1 to 24"), ("202 555 0143", "phone")],
)
def test_a_bad_name_is_asked_for_again(party, seat_at, name, why):
    seat_at("")
    answer = party.browser(name).join(party.code)

    assert answer.status_code == 409 and why in answer.text
    assert names(party) == ["Ana", "Dana"]


def test_without_cookies_no_seat_is_wasted(party, seat_at):
    seat_at("")
    answer = party.browser("Bo").post(f"/j/{party.code}", data={"name": "Bo"})

    assert "Allow cookies" in answer.text
    assert names(party) == ["Ana", "Dana"]


def test_lock_and_kick_hold(party, seat_at):
    ana, _, bo = seat_at()
    ana.say("/kick Bo")
    assert "removed you" in bo.join(party.code).text
    ana.say("/lock")
    cy = party.browser("Cy")
    assert "locked" in cy.join(party.code).text
    assert cy.say(f"join {party.code} Cy").status_code == 403
    assert names(party) == ["Ana", "Dana"]

    ana.say("/unlock")
    assert bo.join(party.code).status_code == cy.join(party.code).status_code == 303


def test_joining_another_table_asks_before_it_gives_up_the_seat(party, seat_at):
    *_, bo = seat_at()
    first, eli = party.code, party.phone("Eli")
    eli.say("new")
    eli.say("Eli")
    [second] = party.store.get(Person, f"sms:{eli.number}").tables

    assert f"Leave {first} and play here" in bo.http.get(f"/j/{second}").text
    assert f"still at table {first}" in bo.join(second).text
    assert bo.post(f"/j/{second}", data={"name": "Bo", "leave": first}).status_code == 303


def test_move_carries_a_seat_into_a_browser(party, seat_at):
    _, dana = seat_at("")
    dana.say("move")
    path = re.search(r"/j/[A-Z]{6}", dana.last.body)[0]
    laptop = party.browser("")

    assert "Move my seat here" in laptop.http.get(path).text
    assert laptop.post(path).status_code == 303
    assert party.stored.contacts[2].address == laptop.address
    assert party.browser("").http.get(path).status_code == 404


def test_a_browser_opens_a_table_only_if_its_session_may(party, seat_at):
    *_, bo = seat_at()
    bo.say("leave")
    bo.say("new")

    assert "cannot be opened" in bo.texts[-1]
    assert party.stored.room


def test_wrong_codes_are_limited_for_a_client_whatever_its_cookie(party, seat_at):
    *_, bo = seat_at()
    for _ in range(WRONG_CODES - 1):
        assert party.browser("X").http.get(f"/j/{NOBODYS}").status_code == 404
    bo.say(f"join {NOBODYS}")

    assert party.browser("X").join(party.code).status_code == 429
    bo.say(f"join {NOBODYS}")
    assert "Too many wrong codes" in bo.texts[-1]
    assert bo.http.get(f"/j/{party.code}").status_code == 303, "who is seated gets back"
    assert party.browser("Cy", ip="203.0.113.8").join(party.code).status_code == 303
    party.wait(WINDOW)
    assert party.browser("Di").join(party.code).status_code == 303


def test_new_seats_are_limited_for_a_client(party, seat_at):
    ana, _ = seat_at("")
    ana.say("/lock")
    for _ in range(NEW_SEATS):
        assert "locked" in party.browser("X").join(party.code).text
    ana.say("/unlock")
    people = set(party.store.names(Person))

    assert "Too many people" in party.browser("X").join(party.code).text
    assert set(party.store.names(Person)) == people
    assert party.browser("Cy", ip="203.0.113.8").join(party.code).status_code == 303


@pytest.mark.parametrize(
    ("peer", "guesser", "same", "other"),
    [
        ("127.0.0.1", "198.51.100.1", "192.0.2.9, 198.51.100.1", "198.51.100.1, 192.0.2.9"),
        ("10.1.2.3", "198.51.100.1:4711, 10.0.0.1", "::ffff:198.51.100.1", "198.51.100.2"),
        ("127.0.0.1", "2001:db8::1", "[2001:db8::ffff]:443", "2001:db8:0:1::1"),
        ("192.168.1.5", "198.51.100.1", "198.51.100.2", None),
    ],
)
def test_a_client_is_known_behind_a_trusted_proxy_only(make_party, peer, guesser, same, other):
    party = make_party(trusted_proxies="127.0.0.1,10.0.0.0/8")
    http = party.browser("X", ip=peer).http

    def guess(forwarded):
        return http.get(f"/j/{NOBODYS}", headers={"X-Forwarded-For": forwarded}).status_code

    assert {guess(guesser) for _ in range(WRONG_CODES)} == {404}
    assert guess(same) == 429
    assert other is None or guess(other) == 404
