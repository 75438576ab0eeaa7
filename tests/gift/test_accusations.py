import pytest

from bridge.games.gift import reading as reading_refusals
from engine.actions.playing import Arrival, MakeMove
from engine.games.gift import notices as n
from engine.games.gift import refusals
from engine.refusals import TooLate
from engine.timer import CARRIER_GRACE
from tests.support.gift import TELEGRAM, GiftGame
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN, CY, DANA

TWO_KEYWORDS = {ANA: "Sleepy *barbers mumble*"}


def reading(players=2, own=None, **options):
    """Ana's "Sleepy barbers mumble" is open to accusation."""
    return GiftGame(players, **options).all_write(own)


@pytest.mark.parametrize(
    ("moves", "ana", "ben"),
    [
        ([(BEN, "ok")], ["Liver", "Heart"], ["Lungs"]),
        ([(BEN, "accuse barbers"), (BEN, "take")], ["Liver"], ["Lungs", "Heart"]),
        ([(BEN, "accuse barbers"), (BEN, "steal liver")], [], ["Lungs", "Liver"]),
        ([(BEN, "accuse mumble"), (ANA, "take")], ["Liver", "Eyes", "Heart"], ["Lungs"]),
        ([(BEN, "accuse mumble"), (ANA, "steal lungs")], ["Liver", "Lungs", "Heart"], []),
    ],
)
def test_the_worked_example(moves, ana, ben):
    game = reading(parts={ANA: ["Liver"], BEN: ["Lungs"]})

    for seat, text in moves:
        game.text(seat, text)

    assert game.play.parts == {ANA: ana, BEN: ben}
    assert game.speaker == BEN


def test_with_nothing_to_steal_the_winner_takes_the_letters_part():
    game = reading()
    game.text(BEN, "accuse barbers")

    assert game.play.parts == {ANA: [], BEN: ["Heart"]}
    assert not game.heard(n.RewardWanted)


def test_out_of_time_the_winner_takes_the_letters_part_even_a_second_one():
    game = reading(parts={ANA: ["Liver"], BEN: ["Heart"]})
    game.text(BEN, "accuse barbers")
    game.time_out()

    assert game.play.parts == {ANA: ["Liver"], BEN: ["Heart", "Heart"]}


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (ANA, "take", refusals.NotYourReward("Ben")),
        (BEN, "steal brain", refusals.WhichPart("Ana", "Brain", ("Liver", "Eyes"))),
        (BEN, "steal", refusals.WhichPart("Ana", None, ("Liver", "Eyes"))),
        (BEN, "steal spleen", reading_refusals.PartsNeeded),
        (BEN, "take eyes", reading_refusals.TakeOrSteal("Heart", "Eyes")),
    ],
)
def test_a_reward_is_one_part_that_is_there_for_the_winner(seat, text, why):
    game = reading(parts={ANA: ["Liver", "Eyes"]})
    game.text(BEN, "accuse barbers")

    with refused(why):
        game.text(seat, text)


def test_each_accusation_is_settled_before_the_window_opens_afresh_for_everyone():
    game = reading(3, TWO_KEYWORDS, keys={ANA: ["bar", "mu"]}, parts={BEN: ["Liver"]})
    game.text(CY, "ok")
    game.text(BEN, "accuse sleepy")
    assert game.table.awaited == [ANA]

    game.text(ANA, "take")
    assert game.table.awaited == [BEN, CY]
    assert game.play.parts[ANA] == ["Brain"]
    assert not game.heard(n.Scored) and not game.play.discards
    with refused(refusals.NoSuchWord):
        game.text(BEN, "accuse sleepy")

    game.text(CY, "accuse mumble")
    game.text(CY, "take")
    assert game.speaker == BEN  # two keywords, so there is no third accusation
    assert game.heard(n.Scored)[0].uncaught == (("barbers", "Heart"),)


@pytest.mark.parametrize(
    ("cards", "said"), [(["bar mu"], "(2 keywords from one card)"), (["bar", "mu"], "(2 keywords)")]
)
def test_keywords_are_counted_out_and_their_cards_discarded_face_up_and_replaced(cards, said):
    game = reading(2, TWO_KEYWORDS, keys={ANA: cards})
    assert said in game.wording(game.told, BEN)

    game.all_let_go()

    assert game.play.parts[ANA] == ["Heart", "Eyes"]
    assert game.play.discards == cards
    assert len(game.play.hands[ANA]) == 5 and not set(cards) & set(game.play.hands[ANA])
    assert game.wording(game.text(BEN, "used"), BEN) == "Discarded keys: bar mu"


def test_a_word_that_fits_but_was_not_chosen_is_no_keyword():
    game = reading(2, {ANA: "Sleepy *barbers* mumble"}, keys={ANA: ["bar", "mu"]})
    game.text(BEN, "accuse mumble")

    assert not game.heard(n.Verdict)[0].right
    assert game.play.discards == ["bar"]


@pytest.mark.parametrize(
    "text", ["ACCUSE Barbers!", "accuse “barbers”", "accuse 2", "accuse word 2"]
)
def test_a_word_is_accused_by_name_or_number(text):
    game = reading()
    game.text(BEN, text)

    assert game.heard(n.Verdict)[0].word == "barbers"


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (ANA, "accuse mumble", refusals.OwnSentence),
        (BEN, "accuse bakers", refusals.NoSuchWord(("sleepy", "barbers", "mumble"), accused=False)),
        (BEN, "accuse", reading_refusals.OneWordNeeded),
    ],
)
def test_a_misplaced_accusation_is_explained(seat, text, why):
    with refused(why):
        reading().text(seat, text)


def test_a_word_that_is_there_twice_is_accused_by_its_number():
    game = GiftGame()
    brain, heart, _ = game.play.round.row
    game.play.round.row = (brain, heart, heart._replace(part="Eyes"))
    game.all_write({ANA: "Sing bar *bar*", BEN: "Sing bye bye"})

    with refused(refusals.RepeatedWord((2, 3))):
        game.text(BEN, "accuse bar")
    game.text(BEN, "accuse 3")
    assert game.play.parts[BEN] == ["Eyes"]


@pytest.mark.parametrize("anas_parts", [[], ["Liver"]], ids=["next sentence", "reward"])
@pytest.mark.parametrize("word", ["barbers", "mumble"])
def test_of_two_accusations_at_once_one_is_taken_and_the_other_told_who_was_first(anas_parts, word):
    game = reading(3, parts={ANA: anas_parts})
    window = game.table.timer.serial
    game.text(BEN, "accuse barbers", window)

    with refused(refusals.AccusedFirst("Ben")):
        game.text(CY, f"accuse {word}", window)
    assert len(game.heard(n.Verdict)) == 1


def test_a_slow_accusation_does_not_land_on_the_next_sentence():
    game = reading(3, {BEN: "Silly barbers march"})
    window = game.table.timer.serial
    game.text(BEN, "accuse barbers")

    with pytest.raises(TooLate):
        game.text(CY, "accuse barbers", window)


def test_at_a_mixed_table_accusations_within_thirty_seconds_are_decided_by_lot():
    winners = set()
    for seed in range(12):
        game = reading(4, slow=[CY], seed=str(seed))
        start = game.now
        game.text(BEN, "accuse barbers")
        game.now += 29
        game.text(CY, "accuse mumble")
        assert not game.heard(n.Verdict)

        told = game.ring()

        [verdict] = game.heard(n.Verdict)
        [loser] = verdict.outdrawn
        assert game.now == start + 30
        assert {verdict.accuser, loser} == {BEN, CY}
        assert f"You and {game.table.seat(verdict.accuser).name} accused at once" in game.wording(
            told, loser
        )
        winners.add(verdict.accuser)
    assert winners == {BEN, CY}


@pytest.mark.parametrize(("seat", "seconds"), [(DANA, 30), (CY, 30 + CARRIER_GRACE)])
def test_an_accusation_after_those_seconds_and_a_texts_journey_is_too_late(seat, seconds):
    game = reading(4, slow=[CY])
    game.text(BEN, "accuse barbers")
    move = game.understand(seat, "accuse mumble")

    with pytest.raises(TooLate):
        game.do(MakeMove(seat, move, Arrival(game.now + seconds + 1)))
    game.do(MakeMove(seat, move, Arrival(game.now + seconds)))
    assert seat in game.stage.claims


def test_nobody_waits_for_a_tie_that_cannot_come():
    game = reading(3, slow=[CY])
    game.text(CY, "ok")
    game.text(BEN, "accuse barbers")

    assert game.heard(n.Verdict)


@pytest.mark.parametrize(("wait", "window"), [(None, 60), (60, 45), (7200, 720)])
def test_accusations_get_a_tenth_of_the_wait_even_in_a_speed_round(wait, window):
    game = reading(wait=wait, speed=20)

    assert (game.table.timer.limit, game.table.timer.speed) == (window, False)


def test_words_outside_the_dictionary_are_marked():
    game = reading(2, {ANA: "Snorgly barbers mumble"})

    assert "Not in the dictionary, so no keyword: snorgly." in game.wording(
        game.told, BEN, TELEGRAM
    )


def test_more_than_half_of_the_others_get_one_rewrite_which_stands():
    game = reading(4)
    game.text(BEN, "object")
    assert game.table.awaited == [BEN, CY, DANA]

    game.text(CY, "object")
    assert game.table.awaited == [ANA]
    assert "bar" in game.play.hands[ANA]
    with refused(refusals.Repeated):
        game.text(ANA, "sleepy barbers mumble")

    game.text(ANA, "Some barns moo")
    assert game.prompt().text == "Some barns moo"
    with refused(refusals.RewriteStands):
        game.text(BEN, "object")


def test_an_objection_by_exactly_half_fails():
    game = reading(3)
    game.text(BEN, "object")
    game.time_out()

    assert game.play.parts[ANA] == ["Heart"]


def test_an_accused_sentence_cannot_be_objected_to():
    game = reading(2, TWO_KEYWORDS, keys={ANA: ["bar", "mu"]})
    game.text(BEN, "accuse barbers")

    with refused(refusals.TooLateToObject):
        game.text(BEN, "object")


def test_letting_go_twice_counts_once():
    game = reading(3)
    game.text(BEN, "ok")
    game.text(BEN, "ok")

    assert (game.stage.content, game.table.awaited) == ([BEN], [CY])


def test_there_is_nothing_to_veto_until_a_sentence_is_read():
    with refused(refusals.NothingToVeto):
        GiftGame().text(ANA, "veto")
