from io import BytesIO
from itertools import combinations

import pytest

from bridge.media.matching.fingerprint import same_gif
from bridge.media.prepare import prepare
from engine.catalog import GAMES
from partyline.sandbox import gallery, keeping, routes
from partyline.sandbox.crowd import Crowd
from partyline.sandbox.turns import turn


@pytest.fixture
def crowd(party):
    crowd = Crowd(party.telegram, party.twilio, pause=0)
    crowd.gather()
    crowd.attach(party.program.services)
    routes.mount(party.app, crowd, notice="")
    # The stand-ins post under the public address, which the sandbox would take for a stranger's.
    party.app.wsgi_app = as_loopback(party.app.wsgi_app)
    return crowd


def as_loopback(app):
    def call(environ, start):
        if environ["HTTP_HOST"] == "games.example":
            environ["HTTP_HOST"] = "localhost"
        return app(environ, start)

    return call


@pytest.fixture
def client(party, crowd):
    return party.app.test_client()


def run(party, crowd, condition):
    for _ in range(1000):
        crowd.step()
        party.wait(1)
        if condition():
            return
    raise AssertionError("it never came to pass")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Host": "127.0.0.1:8000", "Origin": "https://other.example"}, 403),
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:9000"}, 403),
        ({"Host": "127.0.0.1:8000", "Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_is_answered(client, crowd, headers, status):
    assert client.post("/sandbox/privacy", json={"on": True}, headers=headers).status_code == status
    assert crowd.telegram.privacy == (status == 200)


def test_bad_input_gets_a_clear_message(client, crowd):
    def problem(path, **content):
        return client.post(f"/sandbox/{path}", **content).json["problem"]

    ana, _, dana, _ = (f"players/{player.id}" for player in crowd.players)
    assert "already a ana" in problem("players", json={"name": " ana ", "channel": "sms"})
    assert "1 to 24" in problem("players", json={"name": "  ", "channel": "sms"})
    assert "owns the group" in problem(f"{ana}/remove")
    assert "no longer here" in problem("players/1/send", data={"text": "hi"})
    assert "1600" in problem(f"{dana}/send", data={"text": "a" * 1601})
    assert "empty" in problem(f"{ana}/send", data={"file": (BytesIO(), "a.gif")})
    assert "5 MB" in problem(f"{dana}/send", data={"file": (BytesIO(bytes(6 << 20)), "a.gif")})
    assert "25 MB" in problem(f"{ana}/send", data={"file": (BytesIO(bytes(26 << 20)), "a.gif")})
    assert "gone" in problem(f"{ana}/press", json={"place": "group", "post": 9, "label": "Go"})


def test_an_uploaded_page_never_comes_back_as_one(client, crowd):
    page = (BytesIO(b"<script>alert(1)</script>"), "page.html")
    client.post(f"/sandbox/players/{crowd.players[2].id}/send", data={"file": page})
    [media] = client.get("/sandbox/state").json["players"][2]["messages"][0]["media"]
    assert client.get(media["url"]).mimetype == "application/octet-stream"


def test_one_click_starts_each_game_in_turn_and_asks_the_user_to_move(party, client, crowd):
    ana = crowd.players[0]
    for game in GAMES:
        assert client.post(f"/sandbox/games/{game}").status_code == 200
        run(party, crowd, lambda: turn(crowd, ana))
        assert 1 in party.stored.table.awaited
        assert party.stored.table.options.game == game
        assert len(party.stored.table.present) == 4


def test_a_game_goes_on_as_players_come_go_and_change_hands(party, client, crowd):
    ana, ben, *_ = crowd.players
    client.post("/sandbox/games/combo")
    run(party, crowd, lambda: turn(crowd, ana))
    client.post("/sandbox/players", json={"name": "Fay", "channel": "telegram"})
    client.post("/sandbox/players", json={"name": "Gus", "channel": "sms"})
    client.post(f"/sandbox/players/{ben.id}/remove")
    client.post(f"/sandbox/players/{ana.id}/scripted", json={"on": True})
    run(party, crowd, lambda: party.stored.table.winners)
    table = party.stored.table
    assert {table.seat(seat).name for seat in table.present} == {"Ana", "Dana", "Eli", "Fay", "Gus"}


def test_a_refused_sentence_is_still_the_users_move(party, client, crowd):
    ana = crowd.players[0]
    client.post("/sandbox/games/gift")
    run(party, crowd, lambda: turn(crowd, ana))
    for sentence in ("Too short", "Xx xx xx"):
        client.post(f"/sandbox/players/{ana.id}/send", data={"text": sentence})
        party.settle()
        crowd.step()
        assert turn(crowd, ana).place == "private"


def test_damaged_chats_are_set_aside(party, tmp_path):
    (tmp_path / "chats.json").write_text('{"format": 1, "gro')
    crowd = Crowd(party.telegram, party.twilio, pause=0)
    assert "could not be read" in keeping.load(crowd, tmp_path / "chats.json")
    assert (tmp_path / "chats.unreadable").read_text() == '{"format": 1, "gro'
    assert len(crowd.players) == 4


def test_every_gallery_gif_moves_and_no_two_count_as_the_same():
    prepared = [prepare(gallery.animation(name)) for name in gallery.CAPTIONS]
    assert all(each.moving for each in prepared)
    assert not any(same_gif(a.fingerprint, b.fingerprint) for a, b in combinations(prepared, 2))
