import pytest

from engine import refusals as table_refusals
from engine.actions.hosting import Begin, Finish, Kick
from engine.actions.seating import Join, Leave
from engine.games.gifboss import moves, refusals
from engine.games.gifboss import notices as n
from engine.games.gifboss.state import Answering, Judging, Leading
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN, CY, DANA, ELI, Game, numbered_deck


def to_the_board(game):
    """The Boss leads and everybody else enters."""
    if game.table.options.game == "gif":
        game.move(game.play.boss, moves.Draw())
    else:
        game.picture(game.play.boss)
    for seat in game.table.awaited:
        if game.play.stage.lead.wants == "gif":
            game.picture(seat)
        else:
            game.move(seat, moves.PlayCard("C"))
    return game


def vote(game, **choices):
    for voter, author in choices.items():
        game.move(game.table.find(voter), moves.Vote(game.play.stage.number_of(author)))


def result(game):
    return game.heard(n.RoundResult)[-1]


def test_the_most_votes_win_and_the_boss_moves_on():
    game = to_the_board(Game())
    vote(game, Ana=CY, Ben=CY, Cy=BEN, Dana=CY)

    assert game.play.scores == {CY: 1}
    assert (game.table.round, game.play.boss) == (2, BEN)


def test_a_vote_can_be_changed_until_it_closes():
    game = to_the_board(Game())
    vote(game, Ana=CY, Ben=CY)
    vote(game, Ana=DANA, Ben=DANA, Cy=DANA, Dana=CY)

    assert game.play.scores == {DANA: 1}


def test_a_tie_goes_to_the_bosss_vote():
    game = to_the_board(Game())
    vote(game, Ana=CY, Ben=CY, Cy=BEN, Dana=BEN)

    assert (result(game).winner.by, result(game).decision) == (CY, "boss_tie")


def tied_without_the_boss():
    game = to_the_board(Game(5))
    vote(game, Ana=ELI, Ben=CY, Dana=CY, Cy=BEN, Eli=BEN)
    return game


def test_the_boss_picks_among_a_tie_that_their_vote_is_not_in():
    game = tied_without_the_boss()
    with refused(refusals.NoSuchEntry):
        vote(game, Ana=ELI)
    vote(game, Ana=BEN)

    assert game.play.scores == {BEN: 1}


def test_lot_decides_a_tie_when_time_is_up():
    game = tied_without_the_boss()
    game.time_out()

    assert result(game).decision == "lot"
    assert result(game).winner.by in (BEN, CY)


def test_between_two_entries_only_real_choices_are_awaited_and_the_rest_are_cast():
    game = to_the_board(Game(3))
    assert game.table.awaited == [ANA]
    vote(game, Ana=CY)

    assert {seat: votes for _, seat, votes in result(game).entrants} == {CY: 2, BEN: 1}


def test_a_veto_that_leaves_two_entries_leaves_their_players_no_choice():
    game = to_the_board(Game())
    game.move(ANA, moves.Veto(game.play.stage.number_of(CY)))

    assert game.table.awaited == [ANA, CY]


def test_two_cast_votes_and_a_silent_boss_come_to_a_lot():
    game = to_the_board(Game(3))
    game.time_out()

    assert result(game).decision == "lot"
    assert result(game).winner.by in (BEN, CY)


def test_no_vote_no_point():
    game = to_the_board(Game())
    game.time_out()

    assert (result(game).decision, game.play.scores) == ("no_votes", {})


@pytest.mark.parametrize(("entrants", "scores"), [([], {}), ([CY], {CY: 1})])
def test_one_entry_wins_unopposed_and_none_scores_nothing(entrants, scores):
    game = Game()
    game.move(ANA, moves.Draw())
    for seat in entrants:
        game.picture(seat)
    game.time_out()

    assert (game.play.scores, game.table.round) == (scores, 2)


def test_somebody_without_an_entry_may_vote_but_is_not_awaited():
    game = to_the_board(Game())
    game.do(Join("Eli"))
    vote(game, Eli=BEN)

    assert game.table.awaited == [ANA, BEN, CY, DANA]
    assert ELI in game.play.stage.votes


def test_the_same_gif_costs_a_point_but_never_goes_below_zero():
    game = Game(5)
    game.move(ANA, moves.MendScore("Ben", +2))
    game.move(ANA, moves.Draw())
    game.picture(CY, same_as=[game.picture(BEN)])
    game.picture(DANA)
    game.picture(ELI)
    assert {entry.seat for entry in game.play.stage.board} == {DANA, ELI}
    vote(game, Ana=DANA, Ben=DANA, Cy=DANA)

    assert game.play.scores == {BEN: 1, CY: 0, DANA: 1}
    assert (result(game).copies, result(game).docked) == (((BEN, CY),), (BEN,))


def test_replacing_a_copied_gif_lifts_the_penalty():
    game = Game()
    game.move(ANA, moves.Draw())
    game.picture(CY, same_as=[game.picture(BEN)])
    game.picture(BEN)
    game.picture(DANA)

    assert game.play.stage.copies == []


def test_the_same_gif_rule_can_be_switched_off():
    game = Game(3, samegif=False)
    game.move(ANA, moves.Draw())
    game.picture(CY, same_as=[game.picture(BEN)])

    assert len(game.play.stage.board) == 2


@pytest.mark.parametrize(
    ("stood", "sees_room", "taken"), [(15, True, True), (14, True, False), (60, False, False)]
)
def test_a_gif_that_has_stood_openly_is_taken(stood, sees_room, taken):
    game = Game()
    game.move(ANA, moves.Draw())
    first = game.picture(BEN, openly=True, sees_room=True)
    game.now += stood

    if taken:
        with refused(refusals.GifAlreadyPlayed):
            game.picture(CY, same_as=[first], sees_room=sees_room)
    else:
        game.picture(CY, same_as=[first], sees_room=sees_room)
    assert (CY in game.play.stage.entries) != taken


def test_nobody_is_charged_for_a_copy_whose_owner_left():
    game = Game(5)
    game.move(ANA, moves.MendScore("Ben", +1))
    game.move(ANA, moves.Draw())
    game.picture(CY, same_as=[game.picture(BEN)])
    game.picture(DANA)
    game.picture(ELI)
    game.do(Leave(CY))
    game.time_out()

    assert game.play.scores[BEN] == 1


@pytest.mark.parametrize(
    ("mode", "then"), [("gif", "drawn"), ("combo", "drawn"), ("card", "passed")]
)
def test_a_boss_out_of_time(mode, then):
    game = Game(game=mode)
    game.time_out()

    assert game.heard(n.BossOut) == [n.BossOut(ANA, then)]
    assert isinstance(game.play.stage, Answering if then == "drawn" else Leading)
    assert game.play.boss == (ANA if then == "drawn" else BEN)


@pytest.mark.parametrize("how", ["time", "leaving"])
def test_a_pick_that_does_not_come_becomes_a_vote(how):
    game = to_the_board(Game(game="card"))
    with refused(refusals.BossPicks("Ana")):
        vote(game, Ben=CY)
    game.time_out() if how == "time" else game.do(Leave(ANA))

    assert game.play.stage.by == "vote"
    assert BEN in game.table.awaited


def test_unplayed_cards_keep_their_letters_and_hands_go_back_to_ten():
    game = Game(game="card")
    before = dict(game.play.hands[BEN])
    vote(to_the_board(game), Ana=BEN)
    after = game.play.hands[BEN]

    assert sorted(after) == list("ABCDEFGHIJ")
    assert [letter for letter in before if before[letter] != after[letter]] == ["C"]
    assert game.play.pile.won == [before["C"].index]
    assert len(game.play.pile.discards) == 2


@pytest.mark.parametrize(("moving", "wanted"), [(True, "card"), (False, "gif")])
def test_in_combo_a_moving_picture_is_a_gif_and_a_still_one_a_card(moving, wanted):
    game = Game(game="combo")
    game.picture(ANA, moving=moving)

    assert game.play.stage.lead.wants == wanted


def test_bots_fill_a_table_of_two_and_play_cards():
    game = to_the_board(Game(2, game="card", bots=2))

    assert sorted(entry.seat for entry in game.play.stage.board) == [BEN, *game.play.bots]
    assert game.table.awaited == [ANA]


def test_prompts_with_a_blank_are_never_dealt_into_a_hand():
    game = Game(3, game="combo", deck=numbered_deck(30, prompts=50))
    game.move(ANA, moves.Draw())

    assert not any("_" in card.text for hand in game.play.hands.values() for card in hand.values())
    assert "____" in game.play.stage.lead.shown.text


def test_a_deck_too_small_is_refused_with_the_number_needed():
    with refused(refusals.SmallDeck(players=4, needed=40, usable=39)):
        Game(game="card", deck=numbered_deck(39))


def test_the_smallest_deck_lasts_a_whole_game():
    game = Game(3, game="card", points=8, deck=numbered_deck(30))
    while game.table.current:
        assert all(len(hand) == 10 for hand in game.play.hands.values())
        to_the_board(game).move(game.play.boss, moves.Vote(1))

    assert game.play.scores[game.table.winners[0]] == 8


def test_a_late_joiner_plays_in_the_open_round():
    game = Game(game="card")
    game.picture(ANA)
    told = game.do(Join("Eli"))

    assert ELI in game.table.awaited
    assert [len(each.notice.hand) for each in told if each.prompt and each.to == ELI] == [10]


def test_the_boss_can_undo_only_until_somebody_answers():
    game = Game()
    game.move(ANA, moves.TypeCard("oops"))
    game.move(ANA, moves.Undo())
    game.move(ANA, moves.TypeCard("better"))
    game.picture(BEN)

    with refused(refusals.AlreadyAnswered):
        game.move(ANA, moves.Undo())
    assert game.play.stage.lead.shown.text == "better"


def test_a_gif_that_is_still_on_its_way_counts_as_an_answer():
    game = Game()
    game.move(ANA, moves.Draw())
    game.send(BEN)

    with refused(refusals.AlreadyAnswered):
        game.move(ANA, moves.Undo())


def test_a_host_who_has_left_can_do_nothing():
    game = Game(5)
    game.do(Leave(ANA))

    with refused(table_refusals.NotSeated):
        game.do(Finish(by=ANA))


def test_a_veto_strikes_an_entry_and_frees_its_voters():
    game = to_the_board(Game(5))
    vote(game, Ben=CY)
    with refused(table_refusals.NotHost):
        game.move(BEN, moves.Veto(1))
    game.move(ANA, moves.Veto(game.play.stage.number_of(CY)))

    assert isinstance(game.play.stage, Judging)
    assert BEN in game.table.awaited
    with refused(refusals.NoSuchEntry):
        vote(game, Ben=CY)


def test_finish_makes_the_leaders_win_after_this_round():
    game = to_the_board(Game())
    game.move(ANA, moves.MendScore("Dana", +1))
    game.do(Finish(by=ANA))
    vote(game, Ana=CY, Ben=CY, Cy=BEN, Dana=CY)

    assert sorted(game.table.winners) == [CY, DANA]


def test_a_rematch_starts_from_nothing_with_the_named_boss():
    game = to_the_board(Game(points=1))
    vote(game, Ana=CY, Ben=CY, Cy=BEN, Dana=CY)
    game.do(Kick(by=ANA, name="dana"))
    game.do(Begin(by=ANA, first="cy"))

    assert (game.play.scores, game.table.round, game.play.boss) == ({}, 1, CY)
    assert game.table.seated == [ANA, BEN, CY]
