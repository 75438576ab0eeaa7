"""A finished game's own address."""

import html
import re
from io import BytesIO, StringIO

import pytest
from PIL import Image

from bridge.work import recaps
from engine.store.backup import restore_backup, write_backup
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
    if how == "all leave":
        for player in players:
            player.whisper("leave")
    else:
        players[0].say(how)


@pytest.mark.parametrize("how", ["/again", "/set gift", "/new", "all leave"])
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


def test_a_recap_goes_with_a_table_that_was_left_quiet(party, ended):
    recap = ended[0]
    [clip] = pictures(party, recap)
    party.wait(7 * DAY - 3600)
    assert fetch(party, recap).status_code == fetch(party, clip).status_code == 200
    party.wait(7200)
    assert fetch(party, recap).status_code == 404


@pytest.mark.parametrize("how", ["/score", "/again", "/new"])
def test_close_erases_the_recaps(party, ended, how):
    recap, ana, *_ = ended
    [clip] = pictures(party, recap)
    ana.say(how)
    ana.say("/close")
    assert (
        fetch(party, recap).status_code == fetch(party, f"{recap}/preview.png").status_code == 404
    )
    assert party.store.redis.keys("partyline:recap:*") == []
    assert party.store.redis.ttl(f"partyline:media:{clip[7:-4]}") <= 600


@pytest.mark.parametrize("how", ["/score", "/again", "/new", "all leave"])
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


def next_table(party, players):
    """Ben opens it and Ana joins last, so that no seat has the owner it had."""
    ana, ben, dana, eli = players
    ben.say("/new points 1")
    for phone in eli, dana:
        phone.say(f"{party.code} {phone.name}")
    ana.say("/join")
    ben.say("/go")
    return dana_wins(party, [ben, eli, dana, ana])


def test_a_group_s_tables_keep_their_players_apart_and_close_together(party, ended):
    first, *players = ended
    _, ben, _, eli = players
    second = next_table(party, players)
    ben.say("/new")
    eli.say("forget me")
    for path in first, second:
        assert set(re.findall(r"Ana|Ben|Dana|Eli", words(party, path))) == {"Ana", "Ben", "Dana"}
    ben.say("/close")
    assert fetch(party, first).status_code == fetch(party, second).status_code == 404


def test_only_the_latest_recaps_are_kept(party, ended, monkeypatch):
    monkeypatch.setattr(recaps, "MOST_RECAPS", 1)
    first, *players = ended
    [clip] = pictures(party, first)
    second = next_table(party, players)
    players[1].say("/again")
    assert [fetch(party, path).status_code for path in (first, clip, second)] == [404, 404, 200]


def test_pictures_count_against_the_quota_and_the_oldest_make_room(party, ended):
    first, *players = ended
    media, [clip] = party.store.media, pictures(party, first)
    second = next_table(party, players)
    [later] = pictures(party, second)
    media.quota = 12 * media.size([clip[7:-4]])  # an eighth holds one clip, and not two
    players[1].say("/set gift")
    assert "Dana wins" in words(party, first) and not pictures(party, first)
    party.wait(DAY)
    assert media.used() == media.size([later[7:-4]]) >= len(fetch(party, later).data) > 1000
    party.wait(6 * DAY + 60)
    assert media.used() == 0


def test_a_backup_carries_recaps_and_the_way_to_be_forgotten(make_party, real_redis):
    party = make_party(real_redis)
    players = party.table("points 1")
    recap = dana_wins(party, players)
    players[0].say("/new")
    before, [clip], file = words(party, recap), pictures(party, recap), StringIO()
    write_backup(real_redis, file, print)
    real_redis.flushall()
    restore_backup(real_redis, StringIO(file.getvalue()), print)
    assert (words(party, recap), fetch(party, clip).status_code) == (before, 200)
    assert 6 * DAY < real_redis.ttl(f"partyline:recap:{recap[3:]}") <= 7 * DAY
    players[2].say("forget me")
    assert "Dana" not in words(party, recap)


def test_nothing_after_the_game_changes_its_recap(party, ended):
    recap, ana, ben, *_ = ended
    before = words(party, recap)
    for player, text in (
        (party.friend("Fay"), "/join"),
        (ben, "/leave"),
        (ana, "/set card"),
        (ana, "/set points 5"),
        (ana, "/again"),
    ):
        was = party.stored.table
        player.say(text)
        assert party.stored.table != was and words(party, recap) == before, text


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


def test_the_preview_draws_a_name_with_emoji_and_leaves_out_one_that_it_cannot(party, ended):
    recap, _, _, dana, _ = ended

    def preview(name):
        dana.say(f"name {name}")
        return fetch(party, f"{recap}/preview.png").data

    assert preview("Dana 🎉") != preview("Dana 🦊") != preview("李明") == preview("王芳")


def test_a_sentence_that_the_release_kept_is_not_called_a_winner(party):
    load(party, read("gift-over"))
    page = words(party, link(party))
    assert "importantly" in page and " wrote" in page and "went to" not in page


@pytest.mark.parametrize("sample", ["gif-boss-over", "gift-over"])
def test_a_game_that_the_release_finished_keeps_its_winner_and_gains_an_address(party, sample):
    players = load(party, read(sample))
    live, table = link(party), party.stored.table
    winners = [table.seat(seat).name for seat in table.winners]
    leaver = next(player for player in players if player.name in winners)
    leaver.say("leave")
    recap = f"/t/{party.stored.recap}"
    next(player for player in players if player is not leaver).say("/new")
    assert recap != live
    assert re.findall(r'class="won">\s*<bdi>(\w+)', fetch(party, recap).text) == winners
