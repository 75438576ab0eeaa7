from collections import Counter
from itertools import count

import pytest

from benchmarks.cast import Circle, short
from bridge.announce.presenters import PRESENTERS
from engine.catalog import GAMES
from engine.play import PictureMove
from partyline.sandbox.friends.friend import RETRY, Friend
from partyline.sandbox.friends.lines import PhoneLine, TelegramLine
from tests.support.clips import clip


def seat_friends(party, options, places="group group phone phone", gifs=None, pause=0, searching=0):
    """`places` has a word for each player: group, private or phone. The first one hosts."""
    seeds, friends = count(), []
    gifs = gifs or (lambda: clip(next(seeds) % 8))
    for name, place in zip(("Ana", "Ben", "Cy", "Dana"), places.split(), strict=True):
        if place == "phone":
            line = PhoneLine(party.twilio, party.phone(name).number)
        else:
            user = party.friend(name).id
            line = TelegramLine(party.telegram, user, party.group.id if place == "group" else None)
        friends.append(Friend(name, line, party.store, gifs, pause, name, searching))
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
    ("places", "privacy", "searching"),
    [("group group phone private", True, 0.3), ("private phone phone phone", False, 0)],
)
def test_friends_play_to_a_winner(make_party, game, places, privacy, searching):
    party = make_party(privacy=privacy)
    play(party, seat_friends(party, short(game, 2), places, searching=searching), over)
    assert party.stored.table.winners
    assert len(party.stored.table.seated) == 4


def test_friends_write_blanks_and_swap(party):
    play(party, seat_friends(party, "card rounds 5 blanks 3 swap free boss winner"), over)

    assert party.stored.table.play.blanks_used and party.stored.table.play.swapped


def test_friends_choose_among_cards(party):
    play(party, seat_friends(party, "rounds 3 cards choice"), over)

    assert "choose your card" in party.group.text


def answering(table):
    return table and table.play and len(table.awaited) == 3


def test_friends_wait_for_the_prompt_to_reach_their_screens(party):
    circle = seat_friends(party, "gif")
    play(party, circle, lambda _: circle.stored and party.stored.table.play)
    party.idle.add("sends")
    assert circle.step()  # the Boss, whose prompt is out
    for _ in range(5):
        party.wait(1)
        assert not circle.step()
    assert answering(circle.stored.table)

    party.idle.clear()
    party.settle()
    assert circle.step()
    party.settle()
    assert len(party.stage.candidates) == 3


def test_a_refused_move_is_followed_by_another(party):
    files = iter([b"GIF89a, cut short", *map(clip, range(3))])
    circle = seat_friends(party, "gif points 1", gifs=lambda: next(files))
    play(party, circle, over, patience=RETRY)
    assert next(files, None) is None


def test_a_friend_who_is_counted_away_comes_back(party):
    circle = seat_friends(party, "gif wait 10")
    *others, dana = circle.friends
    play(party, circle, answering)
    while party.stored.table.seat(4).present:
        circle.step(others)
        party.wait(2)
    assert circle.step([dana])
    party.settle()
    assert party.stored.table.seat(4).present


def test_in_a_group_friends_tap_and_never_type_a_secret(party):
    circle = seat_friends(party, "gift", "group group group group")
    play(party, circle, over)
    typed = [post.text for post in party.telegram.posts(party.group.id) if not post.from_bot]
    assert typed == ["/new gift"]
    updates = party.telegram.updates()
    taps = [each["callback_query"]["data"] for each in updates if "callback_query" in each]
    moves = Counter(data.partition("|")[2].split()[0] for data in taps)
    assert moves["ok"] > moves["accuse"] > moves["object"]
    assert not moves.keys() & {"speed", "pass", "undo"}


@pytest.mark.parametrize("places", ["group group phone phone", "phone phone phone phone"])
def test_a_friend_sends_a_still_picture_where_one_is_wanted(party, monkeypatch, places):
    monkeypatch.setattr(PRESENTERS["gif"], "odds", lambda move: int(isinstance(move, PictureMove)))
    circle = seat_friends(party, "gif", places)
    if circle.friends[0].line.room is None:
        circle.step()
        party.settle()
        circle.friends[0].line.say("Ana")  # a phone has no name to go by
    play(party, circle, answering)
    assert circle.stored.table.play.stage.lead.shown.media


def test_a_friend_thinks_before_it_moves(party):
    circle = seat_friends(party, "gif", pause=10)
    play(party, circle, lambda table: table and table.play)
    party.wait(5)
    assert not circle.step()
    party.wait(20)
    assert circle.step()
