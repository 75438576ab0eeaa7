import pytest

from bridge.games.gift import reading as reading_refusals
from engine import refusals as table_refusals
from engine.actions.hosting import Begin, Finish, Pause, Resume, SetOptions
from engine.actions.playing import Arrival, MakeMove
from engine.actions.seating import Forget, Join, Leave
from engine.games.gift import moves, refusals
from engine.games.gift import notices as n
from engine.games.gift.cards import PARTS, fitting_keys, key_cards
from engine.refusals import TooLate
from tests.support.gift import IDLE_CARDS, PRESENTER, SENTENCES, TELEGRAM, GiftGame
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN, CY, DANA, Game


def parts_laid(game):
    return tuple(card.part for card in game.play.round.row)


def speakers(game):
    in_public = (told.notice for told in game.told if told.to is None)
    return [notice.writer for notice in in_public if isinstance(notice, n.AccusationsWanted)]


def test_the_first_round_uses_one_card_from_each_deck_and_hands_of_five():
    game = GiftGame(8, rigged=False)

    assert parts_laid(game) == PARTS
    assert [len(hand) for hand in game.play.hands.values()] == [5] * 8
    assert game.table.awaited == list(range(1, 9))


def test_the_game_takes_two_to_eight_players():
    with refused(table_refusals.TooFewPlayers(least=2, missing=1)):
        GiftGame(1)
    with refused(table_refusals.TableFull(8)):
        GiftGame(8).do(Join("Ida"))
    with refused(table_refusals.TooManyPlayers(8)):
        Game(20, begin=False).do(SetOptions(by=ANA, values={"game": "gift"}))


def test_the_next_god_lays_from_any_decks_once_the_old_letters_are_under_theirs():
    game = GiftGame().play_out()
    hearts = game.play.letters["Heart"]
    assert (game.table.awaited, hearts[-1]) == ([BEN], "B")

    game.text(BEN, "Lay hearts, heart and an eye.")

    assert parts_laid(game) == ("Heart", "Heart", "Eyes")
    assert [card.letter for card in game.play.round.row[:2]] == list(hearts[:2])


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (ANA, "lay", refusals.NotGod("Ben")),
        (BEN, "lay heart brain", refusals.BadRow(3, 5, length=2)),
        (BEN, "lay" + " heart" * 6, refusals.BadRow(3, 5, length=6)),
        (BEN, "lay heart spleen eyes", reading_refusals.PartsNeeded),
        (BEN, "speed 500", table_refusals.BadSpeed(10, 120)),
    ],
)
def test_a_bad_row_is_explained(seat, text, why):
    with refused(why):
        GiftGame().play_out().text(seat, text)


def test_a_god_out_of_time_lays_one_card_from_each_deck():
    game = GiftGame().play_out()
    game.time_out()

    assert parts_laid(game) == PARTS


def test_the_god_speaks_first_then_the_others_in_seat_order():
    game = GiftGame(4)
    game.play.god = game.play.round.turn = CY

    assert speakers(game.play_out()) == [CY, DANA, ANA, BEN]


def test_a_god_who_passes_goes_later_and_may_write_while_others_are_read():
    game = GiftGame(3)
    game.text(ANA, "pass")
    game.all_write()
    game.text(ANA, SENTENCES[ANA], serial=1)
    for _ in range(3):
        game.all_let_go()

    assert speakers(game) == [BEN, CY, ANA]
    assert game.table.round == 2


def test_who_passed_or_was_slow_gets_a_last_call_of_90_seconds_then_sits_out():
    game = GiftGame(3)
    game.text(ANA, SENTENCES[ANA])
    game.text(BEN, "pass")
    game.time_out()
    game.all_let_go()
    assert (game.table.awaited, game.table.timer.limit) == ([BEN, CY], 90)

    game.text(BEN, SENTENCES[BEN])
    game.time_out()
    assert game.understand(CY, SENTENCES[CY]) is None
    game.all_let_go()

    assert speakers(game) == [ANA, BEN]
    assert game.heard(n.NotReady)[-1] == n.NotReady((CY,), final=True)
    assert game.table.round == 2


def test_a_repeat_is_caught_only_when_it_is_due_and_is_rewritten():
    game = GiftGame(3, keys={BEN: ["mu"]}).all_write({BEN: "SLEEPY, barber’s mumble!"})
    assert not game.heard(n.SentBack)

    game.all_let_go()
    assert game.heard(n.SentBack) == [n.SentBack(BEN, "repeat")]
    game.text(BEN, "Some bring music")

    assert speakers(game) == [ANA, BEN]
    assert game.prompt().may_object


@pytest.mark.parametrize(
    ("answer", "keywords"),
    [
        ("KEY 2", ("barbers",)),
        ("2", ("barbers",)),
        ("Mumble.", ("mumble",)),
        ("key mumble", ("mumble",)),
        ("key barbers and mumble", ("barbers", "mumble")),
        ("2, 3", ("barbers", "mumble")),
        ("both", ("barbers", "mumble")),
    ],
)
def test_if_several_words_fit_the_writer_is_asked_which(answer, keywords):
    game = GiftGame(keys={ANA: ["bar", "mu"]})
    game.text(ANA, SENTENCES[ANA])
    assert ANA in game.table.awaited
    with refused(refusals.WhichKeywords(("2 barbers", "3 mumble"))):
        game.text(ANA, "key 1")

    game.text(ANA, answer)

    assert game.heard(n.SentenceTaken)[-1].keywords == keywords
    assert game.table.awaited == [BEN]


def test_an_unanswered_question_does_not_forfeit_the_sentence():
    game = GiftGame(keys={ANA: ["bar", "mu"]}, speed=30)
    game.text(ANA, SENTENCES[ANA])
    game.time_out()

    assert (game.speaker, game.prompt().keywords) == (ANA, 1)


def test_a_sentence_can_be_replaced_or_taken_back_until_it_is_read():
    game = GiftGame()
    game.text(ANA, SENTENCES[ANA])
    game.text(ANA, "undo")
    assert ANA in game.table.awaited

    game.text(ANA, SENTENCES[ANA])
    game.text(ANA, "Some barns moo")
    game.all_write()

    assert game.prompt().text == "Some barns moo"
    with refused(refusals.TurnGone):
        game.text(ANA, "undo")


def test_redraw_replaces_the_whole_hand_until_a_key_fits():
    game = GiftGame(keys={ANA: []})
    game.play.deck += ["ya", "ye", "yi", "yo", "yu"]

    game.text(ANA, "redraw")

    assert game.play.discards[:10] == [*IDLE_CARDS, "yu", "yo", "yi", "ye", "ya"]
    assert fitting_keys(game.play.hands[ANA], game.play.round.row)
    with refused(refusals.KeysFit) as caught:
        game.text(ANA, "redraw")
    assert caught.value.secret


def test_a_hand_that_fits_nothing_is_offered_a_redraw_and_then_shown_its_new_keys():
    game = GiftGame(keys={ANA: []})
    game.play.deck += ["ya", "ye", "yi", "yo", "bar"]
    [asked] = PRESENTER.present(game.prompt(ANA), game.recipient(ANA, TELEGRAM))
    assert [button.words for button in asked.choices[0]] == ["redraw", "pass"]
    assert game.table.legal_moves(ANA) == [moves.Redraw(), moves.Pass()]

    assert game.wording(game.text(ANA, "redraw"), ANA).splitlines()[:2] == [
        "New hand. Letters: S B M (Brain, Heart, Eyes)",
        "Your keys: bar...",
    ]


def test_passing_at_the_last_chance_gives_up_a_sentence_whose_keywords_are_not_chosen():
    game = GiftGame(keys={ANA: ["bar", "mu"]}, length="slow")
    game.text(ANA, SENTENCES[ANA])
    game.text(ANA, "pass")
    game.text(ANA, "pass")
    assert game.stage.passed == [ANA]
    game.text(BEN, SENTENCES[BEN])

    assert [reading.writer for reading in game.play.readings] == [BEN]
    assert not game.play.round.drafts


def test_redraw_is_refused_when_no_card_is_left_that_fits():
    game = GiftGame(keys={ANA: []})
    game.play.deck = ["ya", "ye"]

    with refused(refusals.NoCardFits):
        game.text(ANA, "redraw")


def test_discards_are_shuffled_into_a_new_deck():
    game = GiftGame().all_write()
    used, game.play.deck = list(game.play.deck), []
    game.play.discards = list(used)

    game.all_let_go()

    assert game.play.discards == []
    assert set(game.play.deck) < {*used, "bar"} and len(game.play.deck) == len(used)
    assert game.play.deck[:10] != used[:10]


def test_a_speed_round_has_no_later():
    game = GiftGame(speed=30)
    game.prompts_out()
    game.text(ANA, SENTENCES[ANA])
    with pytest.raises(TooLate):
        game.do(MakeMove(BEN, game.understand(BEN, SENTENCES[BEN]), Arrival(game.now + 31)))

    game.time_out()
    game.all_let_go()

    assert (speakers(game), game.table.round) == ([ANA], 2)


def test_the_god_can_call_a_speed_round():
    game = GiftGame().play_out()
    game.text(BEN, "speed 45")
    game.text(BEN, "lay")

    assert (game.table.timer.limit, game.table.timer.speed) == (45, True)


def four_but(part):
    return [other for other in PARTS if other != part]


def test_the_win_comes_at_the_end_of_the_round_and_a_tie_is_shared():
    game = GiftGame(3, parts={ANA: four_but("Heart"), BEN: four_but("Brain"), CY: ["Eyes"] * 5})

    assert game.play_out().table.winners == [ANA, BEN]


def test_a_fifth_part_can_be_stolen_before_the_round_ends():
    game = GiftGame(parts={ANA: four_but("Heart")}).all_write()
    game.all_let_go()
    game.text(ANA, "accuse bears")
    game.text(BEN, "steal Ana's lungs")

    assert (game.table.winners, game.table.round) == (None, 2)


def test_a_game_cut_short_goes_to_the_most_kinds_and_can_be_played_again():
    game = GiftGame(parts={ANA: ["Heart"] * 3, BEN: ["Liver"]})
    game.do(Finish(by=ANA))
    assert game.play_out().table.winners == [BEN]

    game.do(Begin(by=ANA, first="Ben"))
    assert (game.play.god, game.play.parts) == (BEN, {ANA: [], BEN: []})


def test_the_recap_keeps_each_sentence_and_what_came_of_it():
    game = GiftGame().all_write()
    game.text(BEN, "accuse barbers")
    game.all_let_go()

    anas, bens = game.table.recap
    assert (bens.lead.text, bens.answer.text) == ("S B M", SENTENCES[BEN])
    assert [(deed.kind, deed.seat) for deed in anas.deeds] == [("caught", BEN), ("gained", BEN)]
    assert [(deed.kind, deed.seat) for deed in bens.deeds] == [("hidden", BEN)]


def test_the_host_can_veto_a_sentence_and_mend_the_parts():
    game = GiftGame().all_write()
    game.text(ANA, "veto")
    game.text(ANA, "point Ben +lungs")

    assert (game.speaker, game.play.parts) == (BEN, {ANA: [], BEN: ["Lungs"]})
    with refused(refusals.PartNotHeld("Ben", "Eyes")):
        game.text(ANA, "point ben -eyes")


def test_a_late_joiner_writes_while_writing_is_open_and_otherwise_only_accuses():
    game = GiftGame()
    game.do(Join("Cy"))
    assert CY in game.table.awaited
    game.text(CY, "pass")
    game.all_write()

    game.do(Join("Dana"))

    assert DANA in game.table.awaited
    assert game.prompt(DANA).pen is None
    assert len(game.play.hands[DANA]) == 5


def test_a_writer_who_leaves_gains_nothing_and_comes_back_to_the_same_hand():
    game = GiftGame(3, parts={ANA: ["Liver"]}).all_write()
    hand = game.play.hands[ANA]

    game.do(Leave(ANA))
    assert game.speaker == BEN
    game.do(Join("Ana", seat=ANA))

    assert (game.play.hands[ANA], game.play.parts[ANA]) == (hand, ["Liver"])


def test_a_stream_of_visitors_never_empties_the_deck():
    game = GiftGame(rigged=False)
    for seat in range(3, 40):
        game.do(Join("Guest"))
        assert len(game.play.hands[seat]) == 5
        game.do(Leave(seat))

    held = [card for hand in game.play.hands.values() for card in hand]
    assert sorted(held + game.play.deck + game.play.discards) == sorted(key_cards())


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("moves_made", range(1, 10))
def test_forgetting_erases_a_sentence_at_any_stage(moves_made, paused):
    game = GiftGame(3, parts={ANA: ["Liver"]})
    script = [(seat, SENTENCES[seat]) for seat in (ANA, BEN, CY)]
    script += [(BEN, "accuse barbers"), (BEN, "take"), (ANA, "ok"), (CY, "ok")]
    for seat, text in [*script, (ANA, "ok"), (BEN, "ok")][:moves_made]:
        game.text(seat, text)
    assert "barbers" in game.table.model_dump_json()
    if paused:
        game.do(Pause(by=ANA))

    game.do(Forget(ANA))

    assert "barbers" not in game.table.model_dump_json()
    if paused:
        game.do(Resume(by=BEN))
    while game.table.round == 1:
        game.time_out()
    assert "barbers" not in game.table.model_dump_json()
