"""The page's text box takes every word that a text would, and the rest is table talk."""

import pytest

from engine.games.gift.cards import LetterCard


@pytest.mark.parametrize("text", ["lol", "my cat is on the keyboard", "close enough"])
def test_what_means_nothing_to_us_is_talk(party, seat_at, text):
    ana, _, bo = seat_at(go=True)
    ana.say("/draw")
    bo.say(text)
    party.wait(20)

    assert (bo.texts[-1], bo.messages[-1]["tone"]) == (f"Bo: {text}", "talk")
    assert f"Bo: {text}" in party.group.text and party.stored.table.seat(3).present


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("SCORE", "Scores:"),
        ("/rules", "Boss"),
        ("?", "Waiting for"),
        ("name Bea", "Bea"),
        ("/what", "Nothing counted"),
    ],
)
def test_the_tables_words_work(party, seat_at, text, answer):
    *_, bo = seat_at(go=True)
    bo.say(text)

    assert answer in bo.texts[-1] and bo.messages[-1]["tone"] != "talk"


def test_talk_that_starts_like_a_command_is_told_how_to_get_through(seat_at):
    *_, bo = seat_at(go=True)
    bo.say("pick me")

    assert bo.texts[-1].endswith("If that was just talk, start it with SAY.")


@pytest.mark.parametrize(
    ("text", "tone"),
    [("this is so hard", "talk"), ("Sleepy barbers", "refusal"), ("Sleepy cats mumble", "refusal")],
)
def test_a_near_miss_of_a_sentence_is_never_passed_on(party, seat_at, text, tone):
    *_, bo = seat_at(options="gift", go=True)
    stored = party.stored
    stored.table.play.round.row = tuple(map(LetterCard, "SBM", ("Brain", "Heart", "Eyes")))
    party.store.transact(lambda transaction: transaction.put(stored.table.code, stored, 600))
    bo.say(text)

    assert bo.messages[-1]["tone"] == tone


def test_a_move_counts_in_any_words_that_a_text_could_use(party, seat_at):
    ana, dana, bo, cy = seat_at("Bo Cy", go=True)
    ana.say("/draw")
    for seed, player in enumerate((dana, bo, cy)):
        player.gif(seed)
    number = party.number_of(dana)
    bo.say(f"I vote {number}")

    assert party.stage.votes == {3: int(number)}


@pytest.mark.parametrize("form", ["{}", "play {}", "{}?"])
def test_a_card_that_is_typed_out_is_never_passed_on(party, seat_at, form):
    ana, _, bo, cy = seat_at("Bo Cy", "card", go=True)
    ana.gif(1)
    card = party.stored.table.play.hands[3]["A"].text
    bo.say(form.format(card))

    assert card not in cy.text
    assert 3 in party.stage.entries or bo.messages[-1]["tone"] == "refusal"
