from itertools import count

import pytest

from benchmarks.cast import Circle, short
from engine.catalog import GAMES
from partyline.sandbox.friends.friend import Friend
from partyline.sandbox.friends.lines import PhoneLine, TelegramLine
from tests.support.clips import clip


def seat_friends(party, options, places="group group phone phone", gifs=None, pause=0):
    """`places` has a word for each player: group, private or phone. The first one hosts."""
    seeds, friends = count(), []
    gifs = gifs or (lambda: clip(next(seeds) % 8))
    for name, place in zip(("Ana", "Ben", "Cy", "Dana"), places.split(), strict=True):
        if place == "phone":
            line = PhoneLine(party.twilio, party.phone(name).number)
        else:
            user = party.friend(name).id
            line = TelegramLine(party.telegram, user, party.group.id if place == "group" else None)
        friends.append(Friend(name, line, party.store, gifs, pause, seed=name))
    return Circle(party.store, friends, options)


def play(party, circle, until, patience=12):
    """No deadline is ever waited for, so a friend who fails to move stops the game."""
    quiet = 0
    while not until(circle.stored and circle.stored.table):
        quiet = 0 if circle.step() else quiet + 1
        assert quiet < patience, f"stalled at {circle.stored and circle.stored.table.play!r}"
        party.wait(1.5)


def over(table):
    return table and table.result


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("places", "privacy"),
    [("group group phone private", True), ("private phone phone phone", False)],
)
def test_friends_play_to_a_winner(make_party, game, places, privacy):
    party = make_party(privacy=privacy)
    play(party, seat_friends(party, short(game, 2), places), over)
    assert party.stored.table.winners
    assert len(party.stored.table.seated) == 4
