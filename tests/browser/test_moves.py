"""What a seat's page sends, and what it is told."""

from random import Random

import pytest
from fakeredis import FakeRedis, FakeServer

from bridge.media.formats import MAX_MEDIA_BYTES
from engine.catalog import GAMES
from engine.store import keys
from tests.support.clips import clip
from tests.support.seats import ORIGIN
from tests.support.whole_games import play_out, short


def stored_as_sent(party):
    redis = party.store.redis
    files = redis.scan_iter(keys.media("*"))
    return [key for key in files if redis.hget(key, "mime") == b"application/octet-stream"]


@pytest.mark.parametrize("game", GAMES)
def test_a_browser_plays_beside_telegram_and_sms(party, seat_at, game):
    players = seat_at("Bo", short(game), go=True)

    assert play_out(party, players, Random(game))
    assert "Final scores" in players[-1].view["parts"]["stage"]


def test_a_table_of_browsers_has_nothing_sent_or_drawn(party):
    ana, *others = players = [party.browser(name) for name in ("Ana", "Bo", "Cy")]
    ana.let_in(party.store).say("new")
    ana.say("Ana")
    party.idle.add("sends")
    for player in others:
        player.join(party.stored.table.code)
    ana.say("go")
    ana.say("draw")
    for seed, player in enumerate(others):
        player.gif(seed)

    assert party.stage.kind == "judging" and party.stored.table.timer.deadline
    assert not party.stored.art and "sends" not in party.store.agenda.next_due()
    assert not any("Vote" in player.text for player in players)


def test_a_move_that_is_sent_again_counts_once(party, seat_at):
    *_, bo, cy = seat_at("Bo Cy")
    for player in bo, bo, cy:
        assert player.say("say hello", id="same").status_code == 204

    assert [text for text in bo.texts if "hello" in text] == ["Bo: hello", "Cy: hello"]


def test_a_tap_on_a_stage_that_has_passed_is_refused(party, seat_at):
    ana, _, bo = seat_at(go=True)
    tag = f"{party.code}:{party.stored.table.timer.serial}"
    ana.say("/draw")
    bo.gif(1, tag=tag)

    assert bo.messages[-1]["tone"] == "refusal" and "Too late" in bo.texts[-1]
    assert not party.stage.entries


def test_an_upload_is_kept_as_sent_only_until_it_has_been_read(party, seat_at):
    ana, _, bo = seat_at(go=True)
    ana.say("/draw")
    party.idle.add("media")
    bo.gif(1)
    [key] = stored_as_sent(party)
    assert party.store.redis.ttl(key) > 3600
    assert bo.http.get(f"/media/{key.decode().split(':')[-1]}.gif").status_code == 404

    party.idle.clear()
    party.settle()
    assert 3 in party.stage.entries and not stored_as_sent(party)


def test_an_upload_that_nobody_wants_soon_goes(party, seat_at):
    *_, bo = seat_at()
    bo.gif(1)

    assert [party.store.redis.ttl(key) <= 60 for key in stored_as_sent(party)] == [True]


@pytest.mark.parametrize(("data", "why"), [(b"", "empty"), (b"<svg/>", "kind of file")])
def test_a_file_of_no_use_is_refused_with_the_reason(party, seat_at, data, why):
    ana, _, bo = seat_at(go=True)
    ana.say("/draw")
    bo.send(data)

    assert why in bo.texts[-1] and bo.messages[-1]["tone"] == "refusal"
    assert not stored_as_sent(party)


def test_a_file_over_the_limit_is_not_stored(party, seat_at):
    *_, bo = seat_at(go=True)

    assert bo.send(bytes(MAX_MEDIA_BYTES + 1)).status_code == 413
    assert not stored_as_sent(party)


def test_uploads_count_against_their_senders_share(make_party):
    party = make_party(media_quota_mb=8)
    ana, *_ = party.table(phones="", go=False)
    bo, cy = party.browser("Bo"), party.browser("Cy")
    for player in bo, cy:
        player.join(party.code)
    ana.say("/go")
    ana.say("/draw")
    bo.send(clip(1, "gif") + bytes(5_000_000))
    cy.gif(2)

    assert "your share" in bo.texts[-1]
    assert list(party.stage.entries) == [4]


def test_a_deck_is_uploaded_and_then_chosen(party, seat_at):
    ana, dana, bo = seat_at()
    bo.send("\n".join(f"Card {n}" for n in range(40)).encode(), deck="", name="Ours.txt")
    ana.say("/leave")
    dana.say("leave")
    bo.say("set deck ours")

    assert [deck.name for deck in party.stored.table.options.decks] == ["ours"]


def test_forget_me_leaves_nothing_of_a_browser(party, seat_at):
    ana, _, bo = seat_at("Zebedee", go=True)
    ana.say("/draw")
    bo.gif(1)
    bo.say("FORGET ME")
    redis, address = party.store.redis, bo.address.encode()

    assert [text[:5] for text in bo.texts] == ["Done."]
    assert redis.ttl(keys.news(bo.address)) <= 60
    assert not [key for key in redis.scan_iter() if address in key + redis.dump(key)]
    assert bo.say("status").status_code == 403


@pytest.mark.parametrize("origin", ["https://other.example", "null", "https://games.example.net"])
def test_another_sites_page_can_do_nothing(party, seat_at, origin):
    *_, bo = seat_at()
    foreign, move = {"Origin": origin}, {"id": "1", "text": "leave"}

    for path in "/s/say", "/s/upload", "/s/check", f"/j/{party.code}":
        assert bo.post(path, headers=foreign, data=move).status_code == 403
        assert bo.http.post(path, data=move).status_code == 403
    assert bo.http.get("/s/live", headers=foreign).status_code == 403
    assert party.stored.seated(bo.address)


@pytest.mark.parametrize("fields", [{"id": ""}, {"id": "a b"}, {"id": "x" * 65}, {"tag": "A:²"}])
def test_a_malformed_move_is_a_bad_request(seat_at, fields):
    *_, bo = seat_at()

    assert bo.say("leave", **fields).status_code == 400


def test_new_cookies_get_no_more_of_the_budget_than_three_senders(make_party):
    party = make_party(sms_daily_budget=1)
    party.table(friends="Ana", phones="Dana", go=False)
    *crowd, other = [party.browser(f"B{n}", ip=f"203.0.113.{n // 6}") for n in range(7)]
    for player in *crowd, other:
        player.join(party.code)
    before = party.store.restrictions.spent_today()
    for player in crowd * 8:
        player.say("word " * 58)
    party.wait(600)
    other.say("hello")

    assert 150_000 < party.store.restrictions.spent_today() - before <= 300_000
    assert other.texts[-1] == "B6: hello"


def test_with_redis_away_a_move_is_not_acknowledged_and_the_page_tries_again(make_party):
    server = FakeServer()
    party = make_party(FakeRedis(server=server))
    party.table(go=False)
    bo = party.browser("Bo")
    bo.join(party.code)
    server.connected = False
    move = bo.http.post("/s/say", data={"id": "1", "text": "hello"}, headers={"Origin": ORIGIN})
    page = bo.http.get("/s/")
    server.connected = True

    assert (move.status_code, page.status_code, page.headers["Refresh"]) == (503, 503, "3")
    bo.say("hello", id="1")
    assert bo.texts[-1] == "Bo: hello"
