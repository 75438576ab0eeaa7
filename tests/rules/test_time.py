import pytest

from engine import notices as n
from engine import refusals as table_refusals
from engine.actions.hosting import Begin, Pause, Resume, Skip
from engine.actions.playing import Arrival, MakeMove, PictureFailed, PictureReady
from engine.actions.seating import Hear, Join, Leave
from engine.actions.timing import Tick
from engine.games.gifboss import moves
from engine.games.gifboss.state import Answering, Judging
from engine.refusals import TooLate
from engine.timer import EXTENSION, OVERDUE
from tests.support.refusals import refused
from tests.support.tables import ANA, BEN, CY, DANA, ELI, Game


def answering(**options):
    game = Game(5, **options)
    game.move(ANA, moves.Draw())
    game.prompts_out()
    return game


def seconds_left(game):
    return game.table.timer.deadline - game.now


def test_the_timer_starts_when_the_prompts_are_out():
    game = Game(speed=30)
    game.move(ANA, moves.Draw())
    game.now += 12
    game.do(Tick())
    assert game.table.timer.deadline is None

    game.prompts_out()
    assert seconds_left(game) == 30


def test_the_timer_starts_after_a_minute_if_a_prompt_is_stuck():
    game = Game()
    queued = game.now
    game.ring()

    assert (game.now - queued, seconds_left(game)) == (60, 600)


def test_a_deadline_never_fires_early_and_fires_once():
    game = answering(speed=30)
    game.picture(BEN)
    game.picture(CY)
    game.now += 29.999
    assert game.do(Tick()) == []

    game.ring()
    assert isinstance(game.play.stage, Judging)
    assert game.do(Tick()) == []


def test_once_most_have_moved_the_rest_have_ninety_seconds_and_one_nudge():
    game = answering()
    game.picture(BEN)
    game.picture(CY)
    assert seconds_left(game) == 600
    game.picture(DANA)
    hurried = game.now
    game.time_out()

    assert game.now - hurried == 90
    assert game.heard(n.Nudge) == [n.Nudge(45, (ELI,))]


def test_a_table_that_set_wait_is_not_hurried():
    game = answering(wait=48 * 3600)
    for seat in (BEN, CY, DANA):
        game.picture(seat)

    assert seconds_left(game) == 48 * 3600


@pytest.mark.parametrize(("slow", "seconds"), [((), 30), ((ELI,), 55), ((BEN,), 30)])
def test_a_speed_round_waits_for_a_missing_phone(slow, seconds):
    game = answering(speed=30, slow=slow)
    began = game.now
    game.picture(BEN)
    game.time_out()

    assert game.now - began == seconds


def test_only_phones_may_use_the_carriers_grace():
    game = answering(speed=30, slow=(ELI,))
    game.ring()
    game.now += 5
    game.picture(ELI)

    with pytest.raises(TooLate):
        game.picture(BEN)
    assert list(game.play.stage.entries) == [ELI]


def test_a_deadline_found_overdue_is_extended_once():
    game = answering(speed=30)
    game.now += 100
    game.picture(BEN)  # it was waiting while we were down
    game.do(Tick())
    assert seconds_left(game) == 30

    game.now += 100
    game.do(Tick())
    assert game.table.round == 2


def test_a_picture_counts_by_its_arrival_and_a_closing_stage_waits_for_it():
    game = answering(speed=30)
    game.picture(BEN)
    game.now += 29
    slow = game.send(CY)
    game.ring()
    game.now += 19
    assert isinstance(game.play.stage, Answering)

    game.do(PictureReady(slow, moving=True))
    assert {entry.seat for entry in game.play.stage.board} == {BEN, CY}


def test_a_closing_stage_waits_twenty_seconds_at_most():
    game = answering(speed=30)
    began = game.now
    game.send(CY)
    game.time_out()

    assert game.now - began == 50
    assert [each.to for each in game.told if each.notice == n.UploadMissed()] == [CY]


def test_a_failed_replacement_leaves_the_entry_and_an_older_file_never_overtakes_a_newer():
    game = answering()
    older, newer = game.send(BEN), game.send(BEN)
    game.do(PictureReady(newer, moving=True))
    game.do(PictureReady(older, moving=True))
    game.do(PictureFailed(game.send(BEN)))

    assert game.play.stage.entries[BEN].media == newer


@pytest.mark.parametrize(
    "arrival", [Arrival(999), Arrival(1000, serial=0), Arrival(1000, before_prompt=True)]
)
def test_a_move_meant_for_an_earlier_stage_is_too_late(arrival):
    with pytest.raises(TooLate):
        Game().do(MakeMove(ANA, moves.Draw(), arrival))


def test_skip_is_a_last_call_for_the_host_or_the_boss():
    game = Game(5, begin=False)
    game.do(Begin(by=ANA, first="Ben"))
    game.prompts_out()
    with refused(table_refusals.NotHost("Ana", minutes=0)):
        game.do(Skip(by=CY))
    game.do(Skip(by=BEN))

    assert seconds_left(game) == 20


def test_a_pause_stops_the_clock():
    game = answering(speed=100)
    game.now += 40
    game.do(Pause(by=ANA))
    game.now += 3600
    assert game.do(Tick()) == []

    game.do(Resume(by=ANA))
    game.prompts_out()
    assert seconds_left(game) == 60


def play_round_without(game, absent, **tick):
    round = game.table.round
    while game.table.round == round:
        for seat in game.table.present:
            if seat != absent:
                game.do(Hear(seat))
        game.now = game.table.alarm()
        game.do(Tick(**tick))


def test_two_silent_rounds_mark_a_player_away_and_any_word_brings_them_back():
    game = Game(5)
    play_round_without(game, ELI)
    assert ELI in game.table.present
    play_round_without(game, ELI)
    play_round_without(game, ELI)
    assert game.heard(n.WentAway) == [n.WentAway(ELI)]
    assert ELI not in game.table.present

    game.do(Hear(ELI))
    assert ELI in game.table.present


def test_a_prompt_that_we_failed_to_send_never_counts_against_a_player():
    game = Game(5)
    for _ in range(3):
        play_round_without(game, ELI, unprompted=frozenset({ELI}))

    assert ELI in game.table.present


def test_too_few_players_pause_the_table_until_somebody_joins():
    game = Game(3)
    game.do(Leave(CY))
    assert game.table.paused == "few"

    game.do(Join("Dana"))
    assert game.table.running


def test_the_next_seat_is_host_when_the_host_goes():
    game = Game()
    game.do(Leave(ANA))

    assert game.table.host == BEN


def test_a_silent_host_cannot_keep_a_table_paused():
    game = Game()
    game.do(Pause(by=ANA))
    game.now += 599
    with refused(table_refusals.NotHost("Ana", minutes=10)):
        game.do(Resume(by=CY))
    game.now += 1
    game.do(Resume(by=CY))

    assert (game.table.host, game.table.paused) == (CY, None)


def test_a_table_that_everybody_abandons_pauses_and_closes_after_a_week():
    game = Game()
    abandoned = game.now
    while not game.table.closed:
        game.ring()

    assert len(game.heard(n.Paused)) == 1
    assert game.now - abandoned == 7 * 24 * 3600


def test_being_hurried_after_the_reminder_brings_another():
    game = answering()
    game.ring()
    for seat in (BEN, CY, DANA):
        game.picture(seat)
    game.time_out()

    assert [nudge.seconds for nudge in game.heard(n.Nudge)] == [300, 45]


def test_the_wait_for_a_file_is_extended_once_if_we_were_down():
    game = answering(speed=30)
    game.send(BEN)
    game.ring()
    game.now = game.table.timer.closing_by + OVERDUE + 1
    game.do(Tick())
    assert isinstance(game.play.stage, Answering)
    assert game.table.alarm() == game.now + EXTENSION

    game.now = game.table.alarm() + OVERDUE + 1
    game.do(Tick())
    assert game.table.round == 2
