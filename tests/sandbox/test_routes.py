import gzip
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest

from bridge.announce.presenters import PRESENTERS
from bridge.media.matching.fingerprint import same_pairs
from bridge.media.matching.thumbnails import take_fingerprint
from bridge.media.prepare import prepare
from bridge.work.records import TransferCode
from engine.catalog import GAMES
from engine.games.gift.moves import Accuse, LetGo
from partyline.sandbox import gallery, keeping, routes
from partyline.sandbox.coach import top_line, turn
from partyline.sandbox.crowd import STEP_PATIENCE, Crowd
from partyline.sandbox.friends.friend import LAST_MOMENT
from partyline.sandbox.standins.twilio import TwilioStandIn
from tests.support.clips import clip


@pytest.fixture
def party(make_party):
    return make_party(browser_seats=True)


@pytest.fixture
def crowd(party, monkeypatch):
    # Small clips and no searches, so that the pictures are quickly drawn.
    monkeypatch.setattr(gallery, "animation", lambda name: clip([*gallery.CAPTIONS].index(name)))
    monkeypatch.setattr("partyline.sandbox.crowd.SEARCHING", 0)
    crowd = Crowd(party.telegram, party.twilio, pause=0)
    crowd.gather()
    crowd.attach(party.program.services, party.app)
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


def run(party, crowd, condition, seconds=1000):
    for _ in range(seconds):
        crowd.step()
        party.wait(1)
        if condition():
            return
    raise AssertionError("it never came to pass")


def say(party, crowd, player, words, place="private"):
    crowd.friend(player).line.say(words, place)
    party.settle()
    crowd.step()


def begin(party, crowd, game):
    """Until the user, Ana, is the only one awaited."""
    crowd.open_game(game)
    run(party, crowd, lambda: not crowd.opening and crowd.tables[-1].table.awaited == [1])
    return crowd.players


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


def test_each_browser_has_its_own_seat_and_leaves_the_users_cookie_alone(party, client, crowd):
    fay = crowd.add("Fay", "browser", scripted=False)
    crowd.open_game("gif")
    run(party, crowd, lambda: turn(crowd, fay))
    crowd.players[0].scripted = True
    assert top_line(crowd).startswith("Fay, your move in the browser.")

    client.post(f"/sandbox/players/{fay.id}/send", data={"gif": "cat"})
    party.settle()
    assert seat_of(party, fay) not in party.stored.table.awaited

    framed, own = client.get(f"/sandbox/browsers/{fay.id}/"), client.get("/j/")
    assert f"Back to table {party.stored.table.code}" in framed.text
    assert "Back to table" not in own.text
    assert "Set-Cookie" not in framed.headers
    assert "frame-ancestors 'self'" in framed.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in own.headers["Content-Security-Policy"]


def test_a_refused_sentence_is_still_the_users_move(party, client, crowd):
    ana = crowd.players[0]
    client.post("/sandbox/games/gift")
    run(party, crowd, lambda: turn(crowd, ana))
    for sentence in ("Too short", "Xx xx xx"):
        client.post(f"/sandbox/players/{ana.id}/send", data={"text": sentence})
        party.settle()
        crowd.step()
        assert turn(crowd, ana).place == "private"


@pytest.mark.parametrize("openers", [[0], [0, 0], [0, 1], [2]])
def test_new_game_closes_tables_opened_in_private(party, crowd, openers):
    players = begin(party, crowd, "gif")
    for opener in openers:
        players[opener].scripted = False
        if players[opener].channel == "sms":
            say(party, crowd, players[opener], "leave")
        say(party, crowd, players[opener], "new card")
        run(party, crowd, lambda: len(crowd.tables[-1].table.seated) > 1)
    assert len(crowd.tables) == 1 + len(openers)

    crowd.open_game("combo")
    run(party, crowd, lambda: not crowd.opening, STEP_PATIENCE - 1)

    table = party.stored.table  # the only one
    assert (table.options.game, table.round, len(table.present)) == ("combo", 1, 4)


def test_a_game_begins_with_as_many_as_it_holds(party, crowd):
    for number in range(6):
        crowd.add(f"Guest {'ABCDEF'[number]}", "telegram")
    crowd.open_game("gift")
    run(party, crowd, lambda: not crowd.opening, STEP_PATIENCE - 1)
    assert len(party.stored.table.present) == GAMES["gift"].max_players < len(crowd.players)
    assert party.stored.table.running


@pytest.mark.parametrize("question", ["score", "move", "rules"])
def test_a_question_leaves_the_move_owed(party, crowd, question):
    ana, *_ = begin(party, crowd, "gift")
    before = top_line(crowd)
    say(party, crowd, ana, question)
    assert top_line(crowd) == before
    assert before.startswith("Ana, your move in private.")


def test_the_top_line_follows_a_seat_to_another_device(party, crowd):
    ana, *_ = begin(party, crowd, "gif")
    say(party, crowd, ana, "move")
    [code] = party.store.names(TransferCode)
    say(party, crowd, crowd.add("Fay", "sms", scripted=False), code)
    assert top_line(crowd).startswith("Fay, your move by text.")
    assert turn(crowd, ana) is None


def test_the_top_line_tells_of_a_pause_a_kick_and_the_end(party, crowd):
    ana, ben, *_ = begin(party, crowd, "gif")
    say(party, crowd, ana, "pause", "group")
    assert top_line(crowd) == "The game is paused until Ana resumes it."
    say(party, crowd, ana, "resume", "group")
    assert top_line(crowd).startswith("Ana, your move in the group.")

    ben.scripted = False
    say(party, crowd, ana, "kick Ben", "group")
    ana.scripted = True
    assert top_line(crowd).startswith("Ben was removed from this table.")

    run(party, crowd, lambda: crowd.tables[-1].table.result)
    table = party.stored.table
    assert top_line(crowd).startswith(f"The game is over: {table.seat(table.winners[0]).name}")


def restart(party, file):
    crowd = Crowd(party.telegram, party.twilio, pause=0)
    assert keeping.load(crowd, file) == ""
    crowd.attach(party.program.services, party.app)
    for _ in range(20):
        party.wait(1)
        crowd.step()
    return crowd


def said_by_people(crowd):
    posts = [post.text for post in crowd.telegram.posts(crowd.group) if not post.from_bot]
    return posts, [t.body for p in crowd.players for t in crowd.twilio.thread(p.id) if t.from_phone]


def test_after_a_restart_nobody_moves_again(party, crowd, tmp_path):
    begin(party, crowd, "gif")
    keeping.save(crowd, tmp_path / "chats.json")
    said, play = said_by_people(crowd), party.stored.table.play

    again = restart(party, tmp_path / "chats.json")

    assert (said_by_people(again), party.stored.table.play) == (said, play)
    assert turn(again, again.players[0]).gif


def test_a_card_that_was_not_saved_is_shown_again(party, crowd, tmp_path):
    dana = crowd.players[2]
    dana.scripted = False
    crowd.open_game("gif")
    run(party, crowd, lambda: not crowd.opening)
    keeping.save(crowd, tmp_path / "chats.json")
    run(party, crowd, lambda: set(party.stored.table.awaited) == {1, seat_of(party, dana)})
    play = party.stored.table.play

    restart(party, tmp_path / "chats.json")

    assert party.stored.table.play == play
    card = play.stage.lead.shown.text[-12:].strip('"”.')
    assert sum(card in post.text for post in party.telegram.bot_posts(crowd.group)) == 1
    assert any(card in text.body for text in party.twilio.received(dana.id))


def seat_of(party, player):
    return party.stored.table.find(player.name)


@pytest.mark.parametrize("user_moves", [True, False])
def test_friends_accuse_only_after_the_user_or_at_the_last_moment(
    party, crowd, monkeypatch, user_moves
):
    usual = PRESENTERS["gift"].odds
    monkeypatch.setattr(PRESENTERS["gift"], "odds", lambda m: 0 if m == LetGo() else usual(m))
    ana = crowd.players[0]
    ana.scripted = True
    crowd.open_game("gift")
    run(
        party, crowd, lambda: not crowd.opening and Accuse("1") in party.stored.table.legal_moves(1)
    )
    ana.scripted, timer = False, party.stored.table.timer

    run(party, crowd, lambda: party.stored.table.timer.remaining(party.now) < LAST_MOMENT + 3)
    assert party.stored.table.timer.serial == timer.serial
    assert not party.stage.claims

    if user_moves:
        say(party, crowd, ana, "ok", "group")
    run(party, crowd, lambda: party.stored.table.play.last_accusation, 2 if user_moves else 6)


def test_the_first_releases_chats_open(party, tmp_path):
    sample = Path(__file__).with_name("samples") / "chats-format-1.json.gz"
    (tmp_path / "chats.json").write_bytes(gzip.decompress(sample.read_bytes()))
    crowd = Crowd(party.telegram, party.twilio, pause=0)

    assert keeping.load(crowd, tmp_path / "chats.json") == ""

    assert [(player.name, player.scripted) for player in crowd.players[:2]] == [
        ("Ana", False),
        ("Ben", True),
    ]
    assert "/new gif points 2" in said_by_people(crowd)[0]
    assert party.twilio.received(crowd.players[2].id)


def test_twilio_keeps_its_address_so_that_a_picture_on_its_way_still_downloads(tmp_path):
    start = partial(keeping.on_its_port, TwilioStandIn, tmp_path / "chats.json")
    with start() as first:
        pass
    with start() as second, start() as crowded_out:
        assert first.url == second.url != crowded_out.url


def test_damaged_chats_are_set_aside(party, tmp_path):
    (tmp_path / "chats.json").write_text('{"format": 1, "gro')
    crowd = Crowd(party.telegram, party.twilio, pause=0)
    assert "could not be read" in keeping.load(crowd, tmp_path / "chats.json")
    assert (tmp_path / "chats.unreadable").read_text() == '{"format": 1, "gro'
    assert len(crowd.players) == 4


def test_every_gallery_gif_moves_and_no_two_count_as_the_same():
    prepared = [prepare(gallery.animation(name)) for name in gallery.CAPTIONS]
    assert all(each.moving for each in prepared)
    assert not same_pairs([take_fingerprint(each.clip.data) for each in prepared])
