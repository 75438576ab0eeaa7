"""Nobody needs a GIF of their own."""

import pytest

from bridge.conversation import searching
from bridge.gifs.candidates import OWN
from bridge.media.codecs.sniff import Kind, sniff
from tests.support.wording import worded


@pytest.fixture
def players(party):
    """Ana has drawn a card. Ben is in the group, and Dana and Eli text."""
    players = party.table()
    players[0].say("/draw")
    return players


def search_of(party, player):
    stored = party.stored
    return stored.searches.by_seat.get(stored.table.find(player.name))


def identities(party, player):
    return [each.identity for each in search_of(party, player).offered]


def entry_of(party, player):
    entry = party.stage.entries.get(party.stored.table.find(player.name))
    return entry and party.store.media.read(entry.media, "identity").decode()


@pytest.mark.parametrize("game", ["gif", "card"])
def test_a_phone_that_never_sends_a_picture_wins(party, game):
    ana, ben, dana = party.table(f"{game} points 2", phones="Dana")
    for turn in range(30):
        if (table := party.stored.table).winners:
            break
        player, stage = (ana, ben, dana)[table.awaited[0] - 1], party.stage
        if stage.kind == "judging":
            player.whisper(str(stage.number_of(3) or 1))
        elif stage.kind == "leading":
            player.whisper("draw")
        elif game == "card":
            player.whisper("a")
        elif player is dana:
            dana.say("gif happy dog")
            dana.say("x")
        else:
            player.gif(turn % 7)

    assert party.stored.table.winners == [3]
    assert party.stored.table.round == 2


def test_four_come_on_one_moving_picture_and_a_letter_plays_one(party, players):
    dana = players[2]
    dana.say("GIF happy dog")
    [picture] = dana.last.media
    assert sniff(picture.data) is Kind.GIF
    assert "W, X, Y or Z" in dana.last.body
    offered = identities(party, dana)
    assert len(set(offered)) == 4

    dana.say("Y")
    assert entry_of(party, dana) == offered[2]


SEARCHES = [
    ("gif: happy dog", "happy dog"),
    ("Gif of a happy dog", "happy dog"),
    ('GIF "happy dog"', "happy dog"),
    ("gif😂🐶", "😂🐶"),
    ("search happy dog", "happy dog"),
    ("can you find me a gif of a happy dog", "happy dog"),
    ("happy dog gif", "happy dog"),
    ("gif help me", "help me"),
    ("gif leave me alone", "leave me alone"),
    ("gif stop", "stop"),
    ("gif", ""),
    ("gif please", ""),
    ("I can't send pictures", ""),
    ("sorry, my phone won't send gifs", ""),
]


def test_ways_to_search(party, players, monkeypatch):
    monkeypatch.setattr(searching, "PAID_SEARCHES_A_STAGE", len(SEARCHES))
    party.idle.add("media")
    for count, (said, words) in enumerate(SEARCHES, 1):
        players[2].say(said)
        search = search_of(party, players[2])
        assert (search.words, search.count) == (words, count), said


def test_ways_to_choose(party, players):
    dana = players[2]
    dana.say("gif wow")
    offered = identities(party, dana)
    dana.say("is x any good?")
    assert dana.last.body.startswith("Nothing counted. Reply W, X, Y or Z")
    for said, place in [("z.", 3), ("I'll take W", 0), ("the second one", 1), ("Y please", 2)]:
        dana.say(said)
        assert entry_of(party, dana) == offered[place], said
    dana.say("not w")
    assert entry_of(party, dana) == offered[2]


def test_nobody_is_offered_what_another_seat_or_a_bot_has_or_what_they_have_seen(party):
    ana, _, dana, eli = party.table("bots 2")
    ana.say("/card lol")
    seen = []
    for player, said in [(dana, "gif"), (eli, "gif"), (dana, "more"), (eli, "none of these")]:
        player.say(said)
        seen += identities(party, player)

    assert len(set(seen)) == 16
    assert len(party.stored.searches.taken) == 18


def test_our_own_animations_never_count_as_the_same_gif(party, players):
    _, ben, dana, eli = players
    for player in (dana, eli):
        player.say("gif lol")
    alike = party.store.media.read(search_of(party, dana).offered[0].media)
    party.store.media.put(search_of(party, eli).offered[0].media, "video/mp4", alike, 600)
    dana.say("w")
    eli.say("w")
    assert entry_of(party, eli).startswith(OWN)
    ben.send(alike)

    assert len(party.stage.board) == 3 and not party.stage.copies


def test_a_group_player_gets_the_private_chat_and_their_search_waits_there(party, players):
    ben = players[1]
    ben.say("gif happy dog")
    assert not ben.messages
    ben.press(worded("private-chat-button"))
    assert ben.last.labels[:5] == ["W", "X", "Y", "Z", "More"]

    party.group.news()
    ben.press("X", ben.last)
    assert entry_of(party, ben) == identities(party, ben)[1]
    assert not party.group.news()


def test_emoji_alone_search_only_in_a_free_private_chat(party, players):
    _, ben, dana, _ = players
    dana.say("😂😂")
    assert "put GIF before" in dana.last.body and search_of(party, dana) is None
    party.group.news()
    ben.say("😂😂")
    assert "put /gif before" in party.group.news()
    ben.say("🤣")
    assert not party.group.news() and search_of(party, ben) is None

    ben.whisper("😂😂")
    assert len(identities(party, ben)) == 4


def test_talk_about_gifs_in_a_group_is_no_search(party, players):
    ana, ben, *_ = players
    for player, said in [(ben, "nice gif"), (ben, "search me"), (ben, "w"), (ana, "gif time")]:
        player.say(said)

    assert not party.stored.searches.by_seat


def test_a_search_or_a_letter_out_of_turn_is_answered(party, players):
    ana, ben, dana, eli = players
    ana.say("/gif dog")
    assert worded("NoSearchNow") in party.group.last.text
    ben.whisper("gif dog")
    offer = ben.last
    ben.gif(1), dana.gif(2), eli.gif(3)

    assert ben.press("W", offer) == worded("TooLate")
    assert not party.stored.searches.by_seat


def test_searches_are_counted_and_all_but_the_first_are_charged(make_party):
    party = make_party(sms_daily_budget=1)
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    for said in ("rules", "menu") * 3:
        dana.say(said)
    assert worded("share-used") in dana.text

    dana.say("gif dog")
    first = identities(party, dana)
    dana.say("more")
    assert identities(party, dana) == first
    dana.say("w")
    assert entry_of(party, dana) == first[0]


def test_a_phone_has_four_searches_in_a_stage(party, players):
    party.idle.add("media")
    for words in ("dog", "cat", "wow", "nope", "oops"):
        players[2].say(f"gif {words}")

    assert search_of(party, players[2]).words == "nope"
    assert players[2].last.body.startswith("That was your last search")


def test_a_late_search_is_told_its_time_and_the_group_why_it_waits(party):
    ana, ben, dana = party.table("speed 20", phones="Dana")
    ana.say("/draw")
    ben.gif(1)
    party.wait(15)
    dana.say("gif dog")
    party.wait(60)
    assert "You have 75 seconds" in dana.text and "for Dana to choose" in party.group.text

    dana.say("w")
    assert len(party.stage.board) == 2


def test_forget_me_erases_a_search(party, players):
    players[2].say("gif my secret")
    names = [each.media for each in search_of(party, players[2]).offered]
    players[2].say("forget me")

    assert "secret" not in party.stored.model_dump_json()
    assert not any(party.store.media.read_all(names))


def test_only_the_first_prompt_for_a_gif_says_how_to_find_one(party, players):
    _, ben, dana, eli = players
    assert "GIF happy dog" in dana.last.body and "/gif happy dog" in party.group.last.text
    for player in (ben, dana, eli):
        player.say("pass")
    ben.say("/draw")

    assert party.stored.table.round == 2
    assert "happy dog" not in dana.last.body + party.group.last.text


def test_a_boss_sees_the_gif_that_was_drawn_for_them(party):
    ana, _, dana, _ = party.table("card", go=False)
    ana.say("/go Dana")
    dana.say("draw")

    assert dana.last.media


def test_two_people_play_winning_gif_with_bots(party):
    ana, dana = party.table("bots 2", friends="Ana", phones="Dana")
    ana.say("/draw")
    dana.gif(1)

    clips = party.store.media.read_all([entry.media for entry in party.stage.board])
    assert len(set(clips)) == 3 and all(clips)


def test_a_search_in_private_is_answered_by_its_gifs_alone(party, players):
    ben = players[1]
    for words in ("gif side eye", "more", "w"):
        ben.whisper(words)
    offer = "Tap a letter to play that GIF."
    assert ben.texts == [offer, offer, "Got it, your entry is in."]


def test_a_boss_who_plays_a_found_gif_in_private_is_sent_to_the_group_once(party):
    ana, *_ = party.table("card")
    ana.whisper("gif side eye")
    ana.news()
    ana.whisper("x")
    assert ana.news() == "Done. See the group."
