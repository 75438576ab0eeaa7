"""What is said back, through the real channels."""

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
    assert "send a sentence for" in dana.news()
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
