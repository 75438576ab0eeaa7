"""G.I.F.T through the channels."""

from concurrent.futures import ThreadPoolExecutor

import pytest


def write(player):
    player.whisper(player.party.sentence_for(player))


@pytest.mark.parametrize("channel", ["telegram", "sms"])
def test_two_players_finish_a_game_on_one_channel_with_no_group(party, channel):
    make = party.friend if channel == "telegram" else party.phone
    players = one, other = make("Ana"), make("Ben")
    one.whisper("new gift speed 60")
    if channel == "sms":
        one.whisper("Ana")
    other.whisper(f"{party.stored.table.code} Ben")
    one.whisper("go")
    while party.stored.table.winners is None:
        seat = party.stored.table.awaited[0]
        player, kind = players[seat - 1], party.stage.kind
        if kind == "writing":
            player.whisper(party.sentence_for(player, party.now))
        else:
            player.whisper("lay" if kind == "laying" else "ok")

    assert all("the game!" in player.texts[-1] for player in players)
    assert channel == "telegram" or {text.encoding for text in one.messages} == {"GSM-7"}


def test_of_two_accusations_at_one_instant_one_is_taken_and_the_other_told(make_party, any_redis):
    party = make_party(any_redis)
    players = party.table("gift", friends="Ana Ben Cy", phones="")
    for player in players:
        write(player)
    window, rivals = party.group.last, players[1:]
    with ThreadPoolExecutor(2) as pool:
        presses = [
            pool.submit(party.telegram.press, rival.id, window, word)
            for rival, word in zip(rivals, window.labels, strict=False)
        ]
    assert not any(press.exception() for press in presses)
    party.settle()

    toasts = [party.telegram.toasts(rival.id)[-1].text for rival in rivals]
    assert party.group.text.count(" accused ") == 1
    assert sum("accused first" in toast for toast in toasts) == 1


def test_a_sentence_in_the_group_is_no_move_and_is_not_passed_on(party):
    ana, _, dana, _ = party.table("gift")
    sentence = party.sentence_for(ana, 1).replace("*", "")
    party.group.news()
    ana.say(sentence)
    ana.say(sentence, reply_to=party.group.last)
    party.wait(30)

    assert 1 in party.stored.table.awaited
    assert party.group.news() == ""
    assert sentence not in dana.text
    assert "does not count" in ana.last.text


def test_bold_names_the_keyword_and_is_gone_when_the_sentence_is_read(party):
    ana, ben = party.table("gift", phones="")
    starred = party.sentence_for(ana, 1)
    ana.whisper(starred.replace("*", ""), bold=[starred.split("*")[1]])
    write(ben)

    assert starred.replace("*", "") in party.group.last.text.lower()
    assert "*" not in party.group.text
    assert party.group.last.bold == ()
