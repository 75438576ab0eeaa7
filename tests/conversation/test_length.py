"""Fitting a game to the time and the money that there are."""

import pytest

from bridge.announce.options import UnknownOption, read_options
from bridge.decks.built_in import BUILT_IN, editions
from bridge.language.vocabulary import vocabulary
from engine import notices
from engine.actions.hosting import Begin, Finish, SetOptions
from engine.actions.seating import Hear
from engine.refusals import AlreadyLastRound
from tests.support.clubs import finish
from tests.support.tables import ANA, Game


def read(text):
    return read_options(text, "gif", lambda: {"family": "id"}, vocabulary("en"))


FAMILY = [{"name": "family", "id": "id"}]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("card", {"game": "card"}),
        ("quick", {"length": "quick"}),
        ("a short card game please", {"length": "quick", "game": "card"}),
        ("gift slow", {"game": "gift", "length": "slow"}),
        ("length full", {"length": "full"}),
        ("8 rounds", {"rounds": 8}),
        ("1 round", {"rounds": 1}),
        ("rounds 8, first to 5", {"rounds": 8, "points": 5}),
        ("rounds off", {"rounds": None}),
        ("family quick", {"deck": FAMILY, "length": "quick"}),
        ("deck family evening", {"deck": FAMILY, "length": "evening"}),
        ("gif boss winner", {"game": "gif", "boss": "winner"}),
        ("judge boss boss winner", {"judge": "boss", "boss": "winner"}),
        ("a boss game", {}),
    ],
)
def test_options_are_read_as_people_write_them(text, values):
    assert read(text) == values


def test_an_unknown_word_after_a_preset_is_named_as_such():
    with pytest.raises(UnknownOption):
        read("quick banana")


def sit_through_a_stage(game):
    for seat in game.table.present:
        game.do(Hear(seat))  # so that nobody is marked away
    game.time_out()


def play_out(game):
    while game.table.current:
        sit_through_a_stage(game)


@pytest.mark.parametrize("name", ["gif", "card", "combo", "gift"])
def test_a_game_ends_after_its_rounds(name):
    game = Game(game=name, rounds=3)
    play_out(game)

    assert game.table.result.rounds == 3


@pytest.mark.parametrize("name", ["gif", "card", "combo", "gift"])
@pytest.mark.parametrize("players", [3, 4, 6, 8])
@pytest.mark.parametrize(("preset", "minutes"), [("quick", 15), ("evening", 45)])
def test_a_preset_comes_near_its_time(name, players, preset, minutes):
    table = Game(players, game=name, length=preset).table
    a_round = table.rules.seconds_a_round(table.options, players) / 60

    assert abs(table.limit * a_round - minutes) <= max(minutes / 4, a_round)


def test_a_limit_set_during_the_game_counts_from_its_start_and_can_be_lifted():
    game = Game()
    game.do(SetOptions({"rounds": 1}, by=ANA))
    with pytest.raises(AlreadyLastRound):
        game.do(Finish(by=ANA))
    game.do(SetOptions({"rounds": None}, by=ANA))

    assert not game.table.final


def test_a_preset_takes_the_place_of_rounds_and_is_worked_out_again_for_a_rematch():
    game = Game(6, rounds=50, begin=False)
    game.do(SetOptions({"length": "slow"}, by=ANA))
    game.do(Begin(by=ANA))
    assert game.table.limit == 6

    play_out(game)
    game.do(Begin(values={"length": "full"}, by=ANA))
    assert game.table.limit is None


@pytest.mark.parametrize(("rounds", "offered"), [(None, True), (60, False)])
def test_only_an_open_ended_game_offers_a_last_round_now_and_then(rounds, offered):
    game = Game(rounds=rounds)
    while game.table.round < 40:
        sit_through_a_stage(game)

    assert len(game.heard(notices.LongGame)) in ((2, 3) if offered else (0,))


def test_the_lobby_says_how_long_and_a_tap_shortens_it(party):
    ana, *_ = party.table(friends="Ana Ben Cy", phones="Dana Eli Fay", go=False)
    assert "first to 10. About 80 minutes." in party.group.last.text

    ana.press("Quick: 15 min")
    lobby = party.group.with_button("Go")

    assert "About 15 minutes." in lobby.text
    assert "Full game" in lobby.labels
    assert "Quick: 15 min" not in lobby.labels


def test_the_lobby_names_any_deck_but_the_starter(party):
    ana, *_ = party.table("quick", go=False)
    assert "Cards:" not in party.group.text

    ana.say("/set deck adults")
    assert "Cards: adults." in party.group.with_button("Go").text


def test_a_preset_that_would_be_no_shorter_is_not_offered(party):
    party.table("points 2", go=False)

    assert party.group.last.labels[4:] == ["Slow: days"]


def test_a_host_on_a_phone_is_told_of_the_quick_game(party):
    dana = party.phone("Dana")
    dana.say("new")
    dana.say("Dana")
    assert "SET quick" in dana.news()

    dana.say("SET quick")
    assert "About 15 minutes." in dana.news()


def test_a_game_past_the_budget_is_offered_in_the_rounds_that_it_covers(make_party):
    party = make_party(sms_daily_budget=3)
    ana, *_ = party.table(friends="Ana Ben Cy", phones="Dana Eli Fay", go=False)
    lobby = party.group.with_button("Go")
    [offer] = [label for label in lobby.labels if label.startswith("Play ")]
    assert f"covers only {offer.removeprefix('Play ')}" in lobby.text
    assert "web" in lobby.text

    party.group.news()
    ana.say("/go")
    assert "covers only" in party.group.news()
    ana.press(next(label for label in party.group.messages[-2].labels if "Play " in label))

    assert 1 < party.stored.table.limit < 15


def finished(party, friends="Ana Ben"):
    players = party.table("rounds 1", friends)
    while party.stored.table.current:
        party.time_out()
    return players


@pytest.mark.parametrize("words", ["/again card", "/again game card", "again card please"])
def test_a_rematch_can_be_another_game_with_the_same_seats(party, words):
    ana, *_ = finished(party)
    (ana.say if words.startswith("/") else ana.whisper)(words)
    table = party.stored.table

    assert (table.options.game, table.round, len(table.present)) == ("card", 1, 4)
    assert table.current


@pytest.mark.parametrize(
    ("words", "game", "boss"),
    [("/again card", "gif", "Cardi"), ("/again game card", "card", "Ana")],
)
def test_a_seated_players_name_still_names_the_first_boss(party, words, game, boss):
    ana, *_ = finished(party, "Ana Cardi")
    ana.say(words)
    table = party.stored.table

    assert (table.options.game, table.seat(table.play.in_charge).name) == (game, boss)


def dealt(party):
    return {card.text for hand in party.stored.table.play.hands.values() for card in hand.values()}


@pytest.mark.parametrize("first", ["card adults", "gift"])
def test_a_rematch_deals_from_the_deck_that_it_names(party, first):
    ana, *_ = party.table(first)
    finish(ana)
    ana.say("/again card family")

    assert dealt(party) and dealt(party) <= set(editions()[BUILT_IN["family"].id])


def test_talk_that_begins_with_go_names_no_deck(party):
    ana, *_ = party.table(go=False)
    ana.whisper("go to work")

    assert party.stored.table.play is None


def test_rounds_off_undoes_a_preset():
    game = Game(length="quick")
    game.do(SetOptions({"rounds": None}, by=ANA))

    assert game.table.limit is None


def test_a_refused_rematch_changes_no_option(party):
    ana, ben, *_ = finished(party)
    ana.say("/score")  # or Ben could take over from a silent host
    ben.say("/again card")

    assert "Only the host" in party.group.last.text
    assert party.stored.table.options.game == "gif"


def test_the_rules_and_the_joining_page_count_a_presets_rounds(party):
    ana, *_ = party.table("quick", go=False)
    title = f"Winning GIF, {party.stored.table.planned_limit} rounds"
    ana.whisper("rules")
    assert ana.last.text.startswith(title)
    assert title in party.app.test_client().get(f"/j/{party.code}").text


def test_a_preset_chosen_after_a_game_is_told_of_the_next_and_leaves_the_recap_alone(party):
    ana, *_ = party.table("quick")
    played = party.stored.table.limit
    ana.say("/pause")
    ana.say("/finish")
    recap = f"/t/{party.stored.recap}"

    ana.say("/set evening")
    told = party.group.last.text
    assert f"{played} rounds" in party.app.test_client().get(recap).text
    ana.say("/again")
    assert party.stored.table.limit > played
    assert f"{party.stored.table.limit} rounds" in told
    assert f"{played} rounds" in party.app.test_client().get(recap).text
