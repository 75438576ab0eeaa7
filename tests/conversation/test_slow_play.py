"""Tables across time zones: long stages, mentions and quiet hours. The clock starts at noon UTC."""

import re

import pytest

from bridge.language.clock import HOUR, read_hours, read_time
from tests.support.budgets import leave_only


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        *(("22-8", (22, 8)), ("22:30 – 07:00", (22.5, 7)), ("10pm to 8am", (22, 8))),
        *(("11-7", (23, 7)), ("10-8am", (22, 8)), ("from midnight until 9", (0, 9))),
        *(("9-17", (9, 17)), ("9-5", (9, 17)), ("1-9", (1, 9)), ("2200-0800", (22, 8))),
        *(("8-8", None), ("25-8", None), ("22", None), ("late", None)),
    ],
)
def test_hours_are_read_as_people_write_them(text, hours):
    assert read_hours(text) == (hours and tuple(hour * HOUR for hour in hours))


@pytest.mark.parametrize(
    ("text", "times"),
    [
        *(("15:30", [15.5]), ("it's 3:30 PM here", [15.5]), ("7am", [7]), ("07.15", [7.25])),
        *(("noon", [12]), ("9 in the evening", [21]), ("3:30", [3.5, 15.5]), ("12:30am", [0.5])),
        *(("2", []), ("vote 2", []), ("27:00", []), ("2 and 3", []), ("2 apples", [])),
    ],
)
def test_the_time_is_read_but_a_vote_is_no_time(text, times):
    assert read_time(text) == [time * HOUR for time in times]


def go_quiet(phone, hours="22-8", now="9:30pm"):
    phone.say(f"QUIET {hours}")
    phone.say(now)
    phone.news()


def test_a_slow_table_waits_out_a_working_day_and_hurries_nobody(party):
    ana, ben, dana, eli = party.table("slow")
    ana.say("/draw")
    ben.gif(1)
    dana.gif(2)
    serial = party.stored.table.timer.serial
    party.wait(20 * HOUR)
    table = party.stored.table

    assert (table.timer.serial, table.paused, len(table.present)) == (serial, None, 4)
    assert "12 hours left" in eli.last.body


def test_a_slow_group_mentions_only_whoever_is_awaited(party):
    ana, ben, cy, _ = party.table("slow", "Ana Ben Cy", "Dana")
    ana.say("/draw")
    assert "Over to Ben, Cy and Dana, within 24 hours." in party.group.last.text
    assert [user for _, user in party.group.last.mentions] == [ben.id, cy.id]

    ben.gif(1)
    party.wait(13 * HOUR)
    assert [user for _, user in party.group.last.mentions] == [cy.id]


def test_a_live_group_mentions_nobody(party):
    ana, *_ = party.table()
    ana.say("/draw")

    assert not any(post.mentions for post in party.group.messages)


def test_the_time_is_asked_once_and_again_only_if_unclear(party):
    *_, eli = party.table("slow")
    eli.say("quiet 22-8")
    assert "What time is it" in eli.last.body
    eli.say("9:30")
    assert "am or pm" in eli.last.body
    eli.say("9:31 pm")
    assert "Quiet from 22:00 to 08:00" in eli.last.body
    assert "21:30 there" in eli.last.body

    eli.say("quiet 11pm-7am")
    assert "Quiet from 23:00 to 07:00" in eli.last.body


def test_a_vote_sent_in_place_of_the_time_is_a_vote(party):
    *_, dana, eli = party.table_at_the_vote()
    eli.say("quiet 22-8")
    eli.say(party.number_of(dana))

    assert party.stored.table.find("Eli") not in party.stored.table.awaited


@pytest.mark.parametrize(
    ("options", "left"), [("slow", "You have 14 hours."), ("wait 1h", "2 hours left.")]
)
def test_a_held_prompt_comes_in_the_morning_with_time_to_answer(party, options, left):
    ana, ben, dana, eli = party.table(options)
    go_quiet(eli)
    party.wait(HOUR / 2 + 60)
    ana.say("/draw")
    ben.gif(1)
    dana.gif(2)
    party.wait(9.9 * HOUR)
    assert eli.news() == ""

    party.wait(0.2 * HOUR)
    assert left in eli.news()
    party.wait(1.5 * HOUR)
    eli.gif(3)
    assert len(party.stage.candidates) == 3


def test_skip_does_not_cost_a_sleeper_the_round(party):
    ana, _, _, eli = party.table("slow")
    go_quiet(eli, now="11pm")
    ana.say("/draw")
    ana.say("/skip")

    assert "Last call! 11 hours left" in party.group.last.text
    party.wait(9.1 * HOUR)
    morning = eli.news()
    assert "Send the GIF" in morning
    assert re.findall(r"\d+ (?:hours|minutes)", morning) == ["2 hours"]


def test_whoever_writes_at_night_gets_the_game_for_a_while(party):
    ana, ben, dana, eli = party.table("slow")
    go_quiet(eli, now="11pm")
    ana.say("/draw")
    assert eli.news() == ""

    eli.say("?")
    for seed, player in enumerate((eli, ben, dana)):
        player.gif(seed)
    assert "Vote" in eli.news()


def test_a_live_table_plays_on_without_a_sleeper_and_says_so(party):
    ana, _, _, eli = party.table()
    go_quiet(eli, now="11pm")
    ana.say("/draw")

    assert "quiet hours for Eli" in party.group.text
    assert party.stored.table.find("Eli") not in party.stored.table.awaited
    assert eli.news() == ""
    party.wait(9.1 * HOUR)
    assert "played on in your quiet hours" in eli.news()


def test_quiet_hours_follow_a_phone_to_a_new_table_and_can_be_ended(party):
    eli = party.phone("Eli")
    go_quiet(eli, now="11pm")
    ana, *_ = party.table("slow", "Ana Ben", "", go=False)
    eli.say(f"{party.code} Eli")
    ana.say("/go")
    party.wait(HOUR)
    eli.news()
    ana.say("/draw")
    assert eli.news() == ""

    eli.say("quiet off")
    assert "Send the GIF" in eli.news()


@pytest.mark.parametrize("hours", ["22", "6-5am", "99-8"])
def test_bad_hours_get_an_example(party, hours):
    eli = party.phone("Eli")
    eli.say(f"quiet {hours}")

    assert "like this: QUIET 22-8" in eli.text


def test_new_quiet_hours_leave_the_stage_in_hand_alone(party):
    ana, ben, dana, _ = party.table()
    ana.say("/draw")
    dana.news()
    ben.say("/quiet 10-20 now 12:00pm")
    party.wait(20)

    assert len(party.stored.table.present) == 4
    assert dana.news() == ""


def test_a_slow_table_waits_for_a_phone_that_the_budget_has_cut_off(make_party):
    party = make_party(sms_daily_budget=5)
    ana, ben, cy, dana = party.table("slow", "Ana Ben Cy", "Dana")
    leave_only(party, 0.001)
    ana.say("/draw")
    ben.gif(1)
    cy.gif(2)
    dana.news()
    party.wait(13 * HOUR)
    assert "Send the GIF" in dana.news()

    dana.gif(3)
    assert len(party.stage.candidates) == 3


def test_choices_go_with_a_seat_that_moves_and_are_erased_with_its_owner(party):
    *_, eli = party.table("slow")
    for words in "quiet 22-8 now 15:00", "chat off", "deutsch", "move":
        eli.say(words)
    other = party.phone("Eli")
    other.say(re.findall(r"\b[B-DF-HJ-NP-TV-XZ]{6}\b", eli.last.body)[0])
    contact = party.stored.contacts[4]
    assert (contact.chat, contact.language) == (False, "de")
    assert party.stored.table.seat(4).quiet

    other.say("forget me")
    assert party.stored.table.seat(4).quiet is None
