"""The spine: a group and phones at one table."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from twilio.request_validator import RequestValidator

from bridge.work.records import StoredTable
from engine.store import keys
from partyline.sandbox.standins.telegram import TOKEN, Fault
from partyline.sandbox.standins.twilio import Fault as TwilioFault
from tests.support.clips import photo, pictures_in
from tests.support.party import PUBLIC_URL
from tests.support.stored import contents


def test_a_game_runs_to_its_winner_and_a_rematch(make_party, any_redis):
    party = make_party(any_redis)
    players = ana, _, dana, eli = party.table_at_the_vote("points 1")
    party.all_vote_for(dana, players)

    assert "You win the game!" in dana.last.body
    assert "Dana wins the game!" in eli.last.body
    assert "Dana wins the game!" in party.group.last.text

    ana.press("Play again")
    assert "Round 1. Ana is the Boss" in eli.last.body
    assert party.stored.table.play.scores == {}


def test_media_crosses_channels_and_still_moves(party):
    _, _, dana, _ = party.table_at_the_vote()
    [mms], post = dana.last.media, party.group.last

    assert mms.mime == "image/gif"
    assert len(mms.data) <= 600_000
    assert len(pictures_in(mms.data)) > 3
    assert post.media.kind == "animation"
    assert len(pictures_in(party.telegram.read(post.media))) > 3


def test_a_photo_of_a_card_reaches_the_group_and_every_phone(party):
    ana, _, dana, eli = party.table()
    ana.send(photo(1), "photo")

    assert party.group.last.media.kind == "photo"
    assert [phone.last.media[0].mime for phone in (dana, eli)] == ["image/jpeg"] * 2
    assert "Ana's card" in dana.last.body


def test_a_table_needs_no_group(party):
    dana, eli, cy = party.phone("Dana"), party.phone("Eli"), party.friend("Cy")
    dana.say("New")
    assert "What should we call you?" in dana.last.body
    assert "Message and data rates may apply" in dana.last.body
    dana.say("my name is Dana")
    code = party.stored.table.code
    eli.say(f" {code.lower()}. ")
    eli.say("Eli")
    party.telegram.open_link(cy.id, f"https://t.me/{party.telegram.username}?start={code}")
    dana.say("go")
    dana.say("card Tuesday again")

    assert [seat.name for seat in party.stored.table.seats] == ["Dana", "Eli", "Cy"]
    assert "Tuesday again" in eli.last.body
    assert "Tuesday again" in cy.last.text
    assert party.group.messages == []
    assert dana.text.count("data rates") == 1


def test_start_as_a_first_word_gets_the_welcome(party):
    dana = party.phone("Dana")
    dana.say("Start")

    assert "five-letter code" in dana.last.body
    assert "STOP" in dana.last.body


def test_signatures_are_checked_against_the_public_address(party):
    form = {"MessageSid": "SM" + "1" * 32, "From": "+12025550101", "To": party.twilio.number}
    form |= {"Body": "new", "NumMedia": "0"}
    signed = RequestValidator(party.twilio.auth_token).compute_signature(f"{PUBLIC_URL}/sms", form)
    client, headers = party.app.test_client(), {"X-Twilio-Signature": signed}

    assert client.post("/sms", data=form | {"Body": "x"}, headers=headers).status_code == 403
    assert client.post("/sms", data=form).status_code == 403
    assert party.store.redis.keys() == []
    assert client.post("/sms", data=form, headers=headers).status_code == 200
    assert party.store.redis.exists(keys.outbox("sms:+12025550101"))


def test_every_text_is_answered_with_empty_twiml(party):
    _, _, dana, _ = party.table()
    answers = [dana.say("score"), dana.say("\x00<&>"), party.phone("Stranger").say("hello?")]

    for answer in [*answers, party.twilio.repeat(answers[0])]:
        assert (answer.status, answer.content_type.split(";")[0]) == (200, "text/xml")
        assert ElementTree.fromstring(answer.body).tag == "Response"
    party.settle()
    assert dana.text.count("Scores:") == 1


def test_eight_join_at_once_and_one_is_delivered_twice(make_party, any_redis):
    party = make_party(any_redis)
    party.table(friends="Host", phones="", go=False)
    lobby, code = party.group.last, party.code
    friends = [party.friend(f"Friend{n}") for n in range(6)]
    phones = [party.phone("Dana"), party.phone("Eli")]
    party.telegram.disorder(duplicates=0.3, seed=1)

    with ThreadPoolExecutor(8) as pool:
        joins = [pool.submit(party.telegram.press, f.id, lobby, "Join") for f in friends]
        joins += [
            pool.submit(party.twilio.text, p.number, f"{code} {p.name}", copies=2) for p in phones
        ]
    assert not any(join.exception() for join in joins)
    party.telegram.settle()
    party.settle()

    names = [seat.name for seat in party.stored.table.seats]
    assert sorted(names) == sorted(["Host", *(player.name for player in friends + phones)])
    assert all(len(party.telegram.toasts(friend.id)) == 1 for friend in friends)
    assert all(phone.text.count("You're in") == 1 for phone in phones)
    assert party.group.last.edits == 1
    assert all(name in party.group.last.text for name in names)


def test_an_old_button_and_a_vote_for_oneself_are_explained_privately(party):
    players = ana, ben, dana, eli = party.table_at_the_vote()
    old_board = party.group.last
    party.all_vote_for(dana, players)
    ben.say("/draw")
    for seed, player in enumerate((ana, dana, eli), 10):
        player.gif(seed)
    party.group.news()

    assert "Too late" in ana.press("1", old_board)
    assert "your own" in ana.press(party.number_of(ana))
    assert (party.stage.votes, party.group.news()) == ({}, "")
    assert "is in" in ana.press(party.number_of(eli))


def test_a_vote_as_people_type_it(party):
    _, _, dana, eli = party.table_at_the_vote()
    voter = eli if party.number_of(dana) == "2" else dana
    for text in ["2", "#2", "2.", "two", "Vote 2", "2️⃣", " TWO! ", "no. 2", "２"]:
        voter.say(text)
        assert list(party.stage.votes.values()) == [2], text
        voter.say("pass")
        assert party.stage.votes == {}


def test_a_vote_out_of_range_gets_one_message_and_changes_nothing(party):
    _, _, dana, _ = party.table_at_the_vote()
    dana.news()
    dana.say("7")

    assert dana.news() == "There is no entry 7 to choose. The choices are 1, 2, 3."
    assert party.stage.votes == {}


def test_an_unknown_code_gets_one_message(party):
    dana = party.phone("Dana")
    dana.say("KQMXT")

    assert len(dana.messages) == 1
    assert "No table has that code" in dana.last.body
    assert list(party.store.names(StoredTable)) == []


def test_a_gif_when_a_number_is_wanted_gets_a_hint(party):
    _, _, dana, _ = party.table_at_the_vote()
    board = party.stage.board
    dana.gif(9)

    assert "entries are closed" in dana.last.body
    assert "send an entry's number" in dana.last.body
    assert party.stage.board == board


def test_twilios_credentials_do_not_follow_the_redirect(party):
    party.table_at_the_vote()

    assert len(party.stage.board) == 3
    assert party.twilio.counts.leaks == 0


def test_a_slow_file_counts_by_its_arrival_and_a_lost_one_is_asked_for_once(party):
    ana, ben, dana, eli = party.table("speed 10")
    ana.say("/draw")
    ben.gif(1)
    party.wait(23)  # within the carrier's grace
    dana.gif(2, missing=2)
    eli.gif(3, missing=10**6)
    party.time_out()

    assert sorted(entry.seat for entry in party.stage.board) == [2, 3]
    assert eli.text.count("send it again") == 1
    assert "in time" not in eli.text


def test_the_token_goes_nowhere_even_when_a_download_fails(party, logs):
    ana, ben, dana, _ = party.table("card")
    party.telegram.fail_next(Fault(502, html=True), method="download", times=2)
    ana.gif(1)
    stored = contents(party.store.redis)
    party.wait(5)

    [url] = party.twilio.accepted(dana.number)[-1].media_urls
    assert url.startswith(f"{PUBLIC_URL}/media/")
    everything = repr([party.twilio.requests(), party.group.texts, ben.texts, logs, stored])
    assert "download failed" in everything
    assert TOKEN.partition(":")[2] not in everything


def test_each_text_of_a_vote_makes_sense_alone(party):
    players = party.table(friends="Ana Ben Cy Fay", phones="Dana Eli")
    dana = players[4]
    players[0].say("/card Any order")
    for seed, player in enumerate(players[1:-1]):
        player.gif(seed)
    party.twilio.inject(TwilioFault(delay=5), to=dana.number)
    players[-1].gif(9)
    party.wait(5)
    second, first = dana.texts[-2:]

    assert "board 1 of 2" in first
    assert "board 2 of 2" in second
    for text in (first, second):
        assert '"Any order"' in text
        assert f"Reply with its number, 1 to 5. Yours is {party.number_of(dana)}." in text


def test_stop_start_and_help_are_never_moves(party):
    ana, ben, dana, eli, fay = party.table(phones="Dana Eli Fay")
    ana.say("/draw")
    dana.say("Cancel")
    eli.say("stop the car")
    fay.news()
    fay.say("help")
    assert fay.news() == ""
    dana.news()
    for seed, player in enumerate((ben, eli, fay)):
        player.gif(seed)

    assert party.stage.kind == "judging"
    assert dana.news() == ""
    assert party.group.text.count("Dana has opted out") == 1

    dana.say("start")
    assert "Vote for the best" in dana.news()
    dana.say("1")
    assert party.stage.votes == {3: 1}


@pytest.mark.parametrize(
    ("card", "sent", "encoding"),
    [("it’s fine…", "it's fine...", "GSM-7"), ("it’s 🔥", "🔥", "UCS-2"), ("a 猫", "猫", "UCS-2")],
)
def test_a_typed_card_is_sent_as_cheaply_as_it_can_be(party, card, sent, encoding):
    ana, _, dana, _ = party.table()
    ana.say(f"/card {card}")

    assert sent in dana.last.body
    assert dana.last.encoding == encoding
    assert bool(dana.last.media) == (sent != "猫")  # no picture with an empty box in it
    assert party.store.restrictions.spent_today() == party.twilio.cost()


def test_a_number_texted_before_the_board_was_sent_is_late(party):
    ana, ben, dana, eli = party.table()
    ana.say("/draw")
    dana.gif(1)
    eli.gif(2)
    party.idle = {"sends"}
    ben.gif(3)
    dana.say(party.number_of(eli))
    party.idle = set()
    party.settle()

    assert party.stage.votes == {}
    assert "Too late" in dana.text


def test_a_round_of_eight_keeps_to_the_message_budget(party):
    players = party.table(friends="Anastasia Benedict Cy Fay", phones="Dana Elizabeth Gus Hal")
    phones, group = players[4:], party.group
    players[0].say("/pause")
    players[0].say("/finish")
    players[0].say("/go Fay")  # so that a phone is the next Boss
    players.insert(0, players.pop(3))
    seen = {inbox: len(inbox.messages) for inbox in (group, *phones)}
    players[0].say("/draw")
    for seed, player in enumerate(players[1:]):
        player.gif(seed)
    party.all_vote_for(phones[0], players)

    assert party.stored.table.round == 2
    assert len(group.messages) - seen[group] <= 4
    for phone in phones:
        texts = phone.messages[seen[phone] :]
        assert sum(1 for text in texts if text.media) <= 3
        assert sum(text.segments for text in texts if not text.media) <= 4
        assert {text.encoding for text in texts} == {"GSM-7"}
