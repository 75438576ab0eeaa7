from itertools import count

import pytest

from partyline.sandbox.friends import Friend, PhoneLine, Puppet, Seen, TelegramLine, step
from tests.support.clips import clip

GAMES = ("gif points 2", "card points 2", "combo points 2", "gift")


def seat_friends(party, options, places):
    """`places` has a word for each player: group, private or phone. The first one hosts."""
    seeds, table = count(), []

    def gifs():
        return clip(next(seeds) % 8)

    for name, place in zip(("Ana", "Ben", "Cy", "Dana"), places.split(), strict=True):
        if place == "phone":
            line = PhoneLine(party.twilio, party.phone(name).number, gifs)
        else:
            user = party.friend(name).id
            group = party.group.id if place == "group" else None
            line = TelegramLine(party.telegram, user, group, gifs)
        opens = None if table else options
        friend = Friend(name, name, opens=opens, in_group=place == "group", expects=4)
        table.append(Puppet(friend, line))
    return table


def play(party, table):
    """No deadline is ever waited for, so a friend who fails to move stops the game."""
    moves, quiet = [], 0
    while not all(puppet.friend.games_finished for puppet in table):
        made = step(table)
        moves += made
        quiet = 0 if made else quiet + 1
        assert quiet < 12, f"stalled after {moves[-3:]}"
        party.wait(1.5)
    return moves


@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize(
    ("places", "privacy"),
    [("group group phone private", True), ("phone private phone phone", False)],
)
def test_friends_play_to_a_winner(make_party, options, places, privacy):
    party = make_party(privacy=privacy)
    play(party, seat_friends(party, options, places))
    assert party.stored.table.winners
    assert len(party.stored.table.seated) == 4


def test_a_refused_vote_is_followed_by_another():
    ana = Friend("Ana")
    ask = "Round 1: the entries\nVote for the best! Tap or reply with its number, 1 or 2."
    ana.see(Seen(ask, "group", ("1", "2")))
    first = ana.move()
    ana.see(Seen("Ben: That GIF is taken: it was already played in the group.", "group"))
    assert ana.next_move is None
    ana.see(Seen("That one is your own. Vote for another.", "group", toast=True))
    assert {first.text, ana.move().text} == {"1", "2"}


def test_a_newer_prompt_replaces_a_move_not_yet_made():
    ana = Friend("Ana")
    ana.see(Seen('Round 1: "A card"\nSend the GIF that fits it best!'))
    assert ana.next_move.kind == "gif"
    ana.see(Seen("Round 2. Ben is the Boss and is choosing a card."))
    assert ana.next_move is None


def test_friends_sometimes_accuse_and_sometimes_steal():
    def first_words(prompt):
        friends = [Friend("Ana", seed) for seed in range(30)]
        for friend in friends:
            friend.see(Seen(prompt))
        return {friend.move().text.split()[0] for friend in friends}

    assert first_words('Ben: "Sleepy barbers mumble" (1 keyword from one card)') == {"accuse", "ok"}
    reward = "Your reward! Send TAKE for a Heart, or from Ben: STEAL eyes"
    assert first_words(reward) == {"take", "steal"}


def test_a_puppet_thinks_before_it_moves(party):
    [ana, *_] = seat_friends(party, "gif", "group group phone phone")
    slow = Puppet(ana.friend, ana.line, pause=10)
    assert slow.step(now=0) is None
    assert slow.step(now=5) is None
    assert slow.step(now=15).text == "/new gif"
