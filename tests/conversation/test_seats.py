"""Every seat reads differently, and those who left do not use the table up."""

import pytest

from bridge.work.records import Person
from engine.actions.seating import MOST_SEATS


def names(party):
    return [seat.name for seat in party.stored.table.seats]


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800\u2800", "\u115f\u1160", "\u200d", "\ufe0f", "\u0301"]
)
def test_a_name_that_shows_as_nothing_is_not_taken(party, blank):
    ana, *_ = party.table(friends="Ana", phones="", go=False)
    party.friend(blank).say("/join")
    ana.say(f"/name {blank}")
    party.phone("Dana").say(f"{party.code} {blank}")

    assert names(party) == ["Ana", "Player"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ana", "\u0410n\u0430"),
        ("Ana", "\u0391NA"),
        ("Ana", "A\u200dna"),
        ("Ana", "Ana\ufe0f"),
        ("Ana", "Ana\u3164"),
        ("Ana", "\uff21na"),
        ("Ana", "𝖠𝗇𝖺"),
        ("Ana", "@Ana"),
        ("Al", "AI"),
        ("Вера", "вера"),
        ("Zoë", "Zo\u0451"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered(party, first, second):
    party.friend(first).say("/new")
    party.friend(second).say("/join")
    assert names(party)[1].endswith(" 2")


def test_names_that_differ_are_kept(party):
    given = ["Ali", "All", "Zoe", "Zoë", "Анна", "Anna", "🐶", "👩\u200d🚀", "李", "@everyone"]
    ana, *_ = party.table(friends=" ".join(given), phones="", go=False)
    assert names(party) == given

    ana.say("/kick @everyone")
    assert party.stored.table.seats[-1].presence == "kicked"


def test_a_blank_name_that_was_stored_is_shown_by_number_and_not_used_again(party):
    ana, *_ = party.table()
    stored = party.stored
    stored.table.seat(2).name = "\u3164"
    party.store.transact(lambda transaction: transaction.put(stored.table.code, stored, 600))
    ana.say("/score")

    assert "Player 2" in party.group.last.text
    assert Person.load(Person().dump().replace(b'"name":""', b'"name":"\\u3164"')).name == ""


@pytest.mark.parametrize("game", ["gif", "card", "gift"])
def test_those_who_left_take_up_no_room(party, game):
    ana, _, cy = party.table(game, friends="Ana Ben Cy", phones="")
    ana.say("/point Cy +heart" if game == "gift" else "/point Cy +1")
    assert party.stored.table.scores[0].seat == 3
    code = party.code
    party.idle = {"sends", "media"}
    cy.say("/leave")
    for number in range(MOST_SEATS + 5):
        guest = party.friend(f"Guest{number}")
        guest.whisper(code)
        guest.whisper("/leave")
    most = party.stored.table.rules.max_players
    for number in range(most):
        party.friend(f"Late{number}").whisper(code)

    stored = party.stored
    assert len(stored.table.seated) == most
    assert len(stored.table.seats) == len(stored.contacts) == MOST_SEATS
    assert {score.points for score in stored.table.scores} == {0}
    assert len(stored.table.play.hands) <= 20
    assert "Cy" not in names(party)
    guest.whisper("/forget me")
    cy.whisper("/forget me")
    assert party.stored.table.seated == stored.table.seated


def test_a_leaver_in_the_recap_and_one_who_was_kicked_outlast_the_others(party):
    ana, ben, *_ = players = party.table_at_the_vote("points 1")
    party.all_vote_for(ben, players)
    recap = party.stored.table.recap
    party.idle = {"sends", "media"}
    ben.say("/leave")
    troll = party.friend("Troll")
    troll.say("/join")
    ana.say("/kick Troll")
    for number in range(MOST_SEATS):
        guest = party.friend(f"Guest{number}")
        guest.say("/join")
        guest.say("/leave")
    troll.say("/join")

    table = party.stored.table
    assert (table.recap, table.seat(recap[0].answer.by).name) == (recap, "Ben")
    assert table.seated == [1, 3, 4]
