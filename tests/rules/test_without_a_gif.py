"""Passing, GIFs that the rules draw, and the time that a search gets."""

import pytest

from engine import refusals as table_refusals
from engine.actions.playing import Arrival, PictureFailed, PictureReady, SearchPictures
from engine.games.gifboss import moves, refusals
from engine.games.gifboss import notices as n
from engine.games.gifboss.state import Answering, Judging, Leading
from engine.notices import ChoicesAwaited
from engine.timer import TO_CHOOSE, TO_CHOOSE_SLOWLY
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN, CY, DANA, Game


def answering(**options):
    game = Game(**options)
    game.move(ANA, moves.Draw())
    game.prompts_out()
    return game


def drawn_arrive(game):
    for upload in game.table.uploads:
        assert upload.drawn
        game.do(PictureReady(upload.media, moving=True))


def test_nobody_waits_for_whoever_passes_at_the_entries_or_at_the_vote():
    game = answering()
    game.picture(BEN)
    game.picture(CY)
    game.move(DANA, moves.Pass())

    assert game.table.awaited == [ANA]
    assert not game.play.stage.forfeited


def test_a_pass_takes_an_entry_back_and_can_itself_be_undone():
    game = answering()
    game.picture(BEN)
    game.move(BEN, moves.Pass())
    assert not game.play.stage.entries and BEN not in game.table.awaited

    game.move(BEN, moves.Undo())
    assert BEN in game.table.awaited


def test_a_boss_who_passes_hands_the_role_on_and_nobody_else_can():
    game = Game()
    with refused(refusals.NotBoss):
        game.move(BEN, moves.Pass())
    game.move(ANA, moves.Pass())

    assert (game.play.boss, game.table.round) == (BEN, 2)


def test_a_boss_who_passes_on_picking_leaves_it_to_a_vote_without_them():
    game = answering(judge="boss")
    for seat in (BEN, CY, DANA):
        game.picture(seat)
    game.move(ANA, moves.Pass())

    assert game.play.stage.by == "vote"
    assert game.table.awaited == [BEN, CY, DANA]


def test_draw_gets_a_boss_one_gif_however_often_it_is_said():
    game = Game(game="card")
    game.move(ANA, moves.Draw())
    game.move(ANA, moves.Draw())
    [upload] = game.table.uploads
    drawn_arrive(game)

    assert game.play.stage.lead.shown.media == upload.media
    assert game.play.stage.lead.wants == "card"
    assert not game.heard(n.BossOut)


@pytest.mark.parametrize("fate", ["found", "failed", "lost"])
def test_a_gif_is_drawn_for_a_boss_who_is_out_of_time(fate):
    game = Game(game="card")
    while not game.table.uploads:
        game.ring()
    assert not game.heard(n.BossOut)
    if fate == "found":
        drawn_arrive(game)
    elif fate == "failed":
        game.do(PictureFailed(game.table.uploads[0].media))
    else:
        game.time_out()

    assert game.heard(n.BossOut) == [n.BossOut(ANA, "gif_drawn" if fate == "found" else "passed")]
    assert isinstance(game.play.stage, Answering if fate == "found" else Leading)


def test_two_people_and_bots_play_winning_gif():
    game = answering(players=2, bots=2)
    drawn_arrive(game)
    assert game.play.rivals(game.table) == []
    game.picture(BEN)

    assert sorted(entry.seat for entry in game.play.stage.board) == [BEN, *game.play.bots]
    assert all(entry.media for entry in game.play.stage.board)


def test_bots_neither_play_alone_nor_keep_the_boss_from_taking_a_card_back():
    game = answering(players=2, bots=2)
    drawn_arrive(game)
    game.move(ANA, moves.Undo())
    game.move(ANA, moves.Draw())
    drawn_arrive(game)
    game.move(BEN, moves.Pass())

    assert game.heard(n.RoundResult)[-1].decision == "no_entries"


def searching_at_the_last_moment(slow=(), **how):
    game = answering(speed=20, slow=slow)
    game.picture(DANA)
    game.now += 19
    game.do(SearchPictures(BEN, Arrival(game.now), **how))
    began = game.now
    while game.table.timer.closing_by is None and isinstance(game.play.stage, Answering):
        game.ring()
    return game, began


@pytest.mark.parametrize(("slow", "seconds"), [((), TO_CHOOSE), ((BEN,), TO_CHOOSE_SLOWLY)])
def test_only_whoever_searched_in_time_may_choose_after_the_deadline(slow, seconds):
    game, began = searching_at_the_last_moment(slow)
    assert [each.awaited for each in game.heard(ChoicesAwaited)] == [(BEN,)]
    game.now = began + seconds - 1
    with refused(table_refusals.TooLate):
        game.send(CY)
    media = game.send(BEN)
    game.now += 5
    game.do(PictureReady(media, moving=True))

    assert isinstance(game.play.stage, Judging)
    assert game.play.stage.number_of(BEN)


def test_searching_again_in_that_time_adds_none():
    game, began = searching_at_the_last_moment()
    game.now += 10
    game.do(SearchPictures(BEN, Arrival(game.now)))
    game.time_out()

    assert game.now == began + TO_CHOOSE


def test_a_search_on_a_page_gets_no_extra_time():
    game, began = searching_at_the_last_moment(by_message=False)

    assert game.now == began + 1 and game.table.round == 2
