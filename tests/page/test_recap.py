"""A finished game's own address."""

import html
import re
from io import BytesIO

import pytest
from PIL import Image

from bridge.work import recaps
from engine.store.keys import DAY
from tests.store.test_samples import load, read


def fetch(party, path):
    return party.app.test_client().get(path)


def words(party, path):
    return html.unescape(re.sub(r"<[^>]*>|\u200e", "", fetch(party, path).text))


def link(party):
    return re.findall(r"/t/[\w-]+", party.group.text)[-1]


def pictures(party, path):
    return re.findall(r'src="\.\.(/media/[^"]+)"', fetch(party, path).text)


def meta(party, path):
    found = re.findall(r'property="og:(\w+)" content="([^"]*)">', fetch(party, path).text)
    return {name: html.unescape(value) for name, value in found}


def dana_wins(party, players):
    ana, *entrants = players
    ana.say("/card Monday again")
    for seed, player in enumerate(entrants):
        player.gif(seed)
    party.all_vote_for(players[2], players)
    return link(party)


@pytest.fixture
def ended(party):
    players = party.table("points 1")
    return dana_wins(party, players), *players


def move_on(party, how, players):
    if how == "expiry":
        party.wait(7 * DAY + 1)
    elif how == "all leave":
        for player in players:
            player.whisper("leave")
    else:
        players[0].say(how)


@pytest.mark.parametrize("how", ["/again", "/set gift", "/new", "all leave", "expiry"])
def test_a_recap_outlives_its_game_by_seven_days(party, ended, how):
    recap, *players = ended
    live, [clip] = f"/t/{party.stored.page}", pictures(party, recap)
    before = words(party, recap)
    assert "Round 1 went to Dana" in before and party.code not in before
    move_on(party, how, players)
    assert "Dana wins" not in words(party, live)
    party.wait(7 * DAY - 3600)
    assert words(party, recap) == before
    assert fetch(party, clip).status_code == 200
    party.wait(7200)
    assert fetch(party, recap).status_code == 404


@pytest.mark.parametrize("rematch", [False, True])
def test_close_erases_the_recaps(party, ended, rematch):
    recap, ana, *_ = ended
    [clip] = pictures(party, recap)
    if rematch:
        ana.say("/again")
    ana.say("/close")
    assert (
        fetch(party, recap).status_code == fetch(party, f"{recap}/preview.png").status_code == 404
    )
    assert party.store.redis.keys("partyline:recap:*") == []
    assert party.store.redis.ttl(f"partyline:media:{clip[7:-4]}") <= 600


@pytest.mark.parametrize("how", ["/score", "/again", "/new", "all leave", "expiry"])
def test_forget_me_reaches_every_recap(party, ended, how):
    recap, *players = ended
    [clip] = pictures(party, recap)
    move_on(party, how, players)
    players[2].say("forget me")
    page = fetch(party, recap).text
    assert "Dana" not in page and "Ben" in page and "(someone) wins" in page
    assert fetch(party, clip).status_code == 404


def test_forget_me_takes_a_card_out_and_leaves_the_answer(party, ended):
    recap, ana, *_ = ended
    ana.say("/new")
    ana.whisper("forget me")
    assert not re.search("Ana|Monday", fetch(party, recap).text)
    assert fetch(party, *pictures(party, recap)).status_code == 200


@pytest.mark.parametrize("bound", ["MOST_RECAPS", "MOST_PICTURES"])
def test_a_table_keeps_only_its_latest_recaps(party, ended, monkeypatch, bound):
    monkeypatch.setattr(recaps, bound, 1)
    first, *players = ended
    [clip] = pictures(party, first)
    players[0].say("/again")
    boss = players[party.stored.table.awaited[0] - 1]
    entrants = [player for player in players if player is not boss]
    boss.whisper("draw")
    for seed, player in enumerate(entrants):
        player.gif(seed + 3)
    party.all_vote_for(entrants[0], players)
    second = link(party)
    players[0].say("/again")
    assert [fetch(party, path).status_code for path in (first, clip, second)] == [404, 404, 200]


def test_the_winner_stays_in_the_scores_after_leaving(party, ended):
    recap, _, _, dana, _ = ended
    dana.say("leave")
    for path in recap, f"/t/{party.stored.page}":
        assert re.findall(r'class="won">\s*<bdi>(\w+)', fetch(party, path).text) == ["Dana"]


def test_every_sharer_of_a_win_is_marked(party):
    ana, *_ = party.table("gift", phones="Dana")
    for name in "Ben", "Dana":
        ana.say(f"/point {name} +heart")
    ana.say("/finish")
    while party.stored.table.winners is None:
        party.time_out()
    page = fetch(party, link(party)).text
    assert re.findall(r'class="won">\s*<bdi>(\w+)', page) == ["Ben", "Dana"]
    assert "<title>Ben and Dana share the win!" in page


def test_the_preview_names_the_winner_as_text(party, ended):
    recap, _, _, dana, _ = ended
    name = 'D"><img src=x>'
    dana.say(f"name {name}")
    preview = meta(party, recap)
    assert preview["title"].startswith(f"{name} wins!")
    assert preview["description"].startswith(f"Final scores: {name} 1")
    assert name not in fetch(party, recap).text
    assert preview["image"] == f"{party.program.services.public_url}{recap}/preview.png"
    assert Image.open(BytesIO(fetch(party, f"{recap}/preview.png").data)).size == (1200, 630)
    party.program.services.public_url = ""
    assert "image" not in meta(party, recap)


def test_a_sentence_that_the_release_kept_is_not_called_a_winner(party):
    load(party, read("gift-over"))
    page = words(party, link(party))
    assert "importantly" in page and " wrote" in page and "went to" not in page
