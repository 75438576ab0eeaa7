"""What is said back, through the real channels."""

import pytest

from tests.support.stubs import StubChannel


def test_a_vote_in_other_words_is_taken_and_named(party):
    ana, _, dana, eli = party.table_at_the_vote()
    number = party.number_of(eli)
    dana.news()
    dana.say(f"sorry was driving, {number}")

    assert f"vote for {number}" in dana.news()
    assert party.stored.table.find("Dana") in party.stage.votes
    assert party.stored.table.find(ana.name) not in party.stage.votes


def test_a_doubtful_vote_is_offered_and_a_tap_takes_it(party):
    ana, *_ = party.table_at_the_vote()
    ana.whisper("maybe 2")
    assert ana.last.text.startswith("Nothing counted.")
    assert not party.stage.votes
    ana.press("/vote 2", ana.last)

    assert party.stage.votes == {1: 2}


def test_the_bosss_own_words_are_offered_as_the_card(party):
    me, *others = (StubChannel(party, "bare").player("Me"), party.phone("Dana"), party.phone("Eli"))
    me.say("new")
    for other in others:
        other.say(f"{party.stored.table.code} {other.name}")
    me.say("go")
    me.say("When the dog eats your homework")
    assert "Is that your card?" in me.news()
    assert party.stage.kind == "leading"
    me.say("yep")

    assert party.stage.lead.shown.text == "When the dog eats your homework"


def test_going_on_without_somebody_is_not_go(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    dana.news()
    dana.say("go on without me")

    assert dana.news().startswith("Nothing counted. Send a GIF")


def test_a_stranger_is_answered_each_time(party):
    sam = party.phone("Sam")
    for text, answer in [
        ("hi", "five-letter code"),
        ("can I join?", "Ask your host"),
        ("how do I play", "NEW gif"),
        ("ok cool", "five-letter code"),
        ("who runs this", "five-letter code"),
    ]:
        sam.say(text)
        assert answer in sam.news(), text


def test_ordinary_talk_silences_nobody(party):
    _, _, dana, _ = party.table()
    for text in ("lol", "this is fun", "where is Ben", "so slow", "any day now", "zzz"):
        dana.news()
        dana.say(text)
        assert dana.news(), text


def test_whoever_is_asked_for_a_name_is_answered_and_asked_again(party):
    party.table(go=False)
    sam = party.phone("Sam")
    sam.say(party.code)
    sam.say("who is this?")
    assert "This is Partyline" in sam.last.body
    sam.say("ok")
    assert "What should we call you?" in sam.last.body
    sam.say("its Sam")

    assert party.stored.table.seats[-1].name == "Sam"


def test_a_puzzled_writer_gets_the_rules_and_the_row(party):
    ana, _, dana, _ = party.table("gift")
    ana.say("/lay")
    dana.news()
    dana.say("I don't understand")
    assert "a word for each of" in dana.news()
    dana.say("ugh xmas eve")

    assert dana.news().startswith("Nothing counted.")


def test_stopping_in_other_words_gets_one_confirmation_and_then_nothing_until_start(party):
    ana, _, dana, _ = party.table()
    dana.news()
    dana.say("Stop. Thanks")
    assert "no more messages" in dana.news()
    ana.say("/draw")
    dana.say("score")
    dana.say("really, stop texting me")
    assert dana.news() == ""
    dana.say("START")

    assert "GIF" in dana.news()


def test_a_near_miss_in_a_group_gets_one_hint(party):
    ana, ben, *_ = party.table()
    party.group.news()
    ben.say("SPEED 15")
    assert party.group.news() == ""
    ana.say("SPEED 15")
    assert "/speed 15" in party.group.news()
    ana.say("SPEED 15")

    assert party.group.news() == ""


def test_a_move_after_the_end_is_told_so_once(party):
    *_, dana, eli = players = party.table_at_the_vote("points 1")
    party.all_vote_for(eli, players)
    dana.news()
    dana.say("draw")

    assert dana.news() == "The game is over. Ana can send AGAIN for a rematch."


@pytest.mark.parametrize("text", ["definitely 2", "gotta be 2", "I vote for the cat"])
def test_an_awaited_voter_who_tried_in_the_group_is_not_met_with_silence(party, text):
    ana, *_ = party.table_at_the_vote()
    party.group.news()
    ana.say(text)
    hint = party.group.news()

    assert "Nothing counted." in hint
    assert "/say" not in hint
    assert not party.stage.votes


def test_a_hint_never_guesses_between_two(party):
    _, _, dana, _ = party.table_at_the_vote()
    for text in ("2 is funny. 3 is funnier", "I vote 2 and 3"):
        dana.news()
        dana.say(text)
        assert dana.news().startswith("Nothing counted."), text
        assert "If you meant" not in dana.last.body, text


def test_each_question_gets_the_answer_that_holds_it(party):
    _, _, dana, _ = party.table_at_the_vote()
    for text, answer in [
        ("what was the card?", party.stage.lead.shown.text[:12]),
        ("can I vote for myself?", "not your own"),
        ("how do I leave", "LEAVE"),
        ("how do I change my name?", "NAME"),
        ("what's the code?", party.code),
        ("I quit", "If you meant LEAVE"),
        ("too many texts, make it stop", "If you meant STOP"),
    ]:
        dana.news()
        dana.say(text)
        assert answer in dana.news(), text


def test_the_host_of_a_paused_game_can_say_go_and_gets_a_hint_in_the_group(party):
    ana, *_ = party.table()
    ana.say("/pause")
    ana.say("resume")
    assert "If you meant /resume" in party.group.last.text
    ana.say("/go")

    assert party.stored.table.running


def test_a_group_is_told_what_to_send_in_gift_and_not_to_sit_tight(party):
    players = party.table("gift")
    players[0].say("what do I do?")
    assert "a word for each of" in party.group.last.text
    for player in players:
        player.whisper(party.sentence_for(player))
    players[1].say("I accuse Ana")

    assert "Nothing counted. Send /accuse" in party.group.last.text
