"""Telegram as it is."""

import pytest

from bridge.work.records import StoredTable
from tests.support.party import Chat
from tests.support.stored import contents


@pytest.mark.parametrize("admits_it", [True, False])
def test_a_group_that_hides_plain_messages_can_finish_a_game(make_party, admits_it):
    party = make_party(privacy=True)
    ana = party.friend("Ana")
    if not admits_it:
        party.telegram.set_privacy(False, add_again=False)
        party.program.services.channels["telegram"]._api.username = ""
    ben, cy = party.friend("Ben"), party.friend("Cy")
    ana.say("/new points 1")
    assert ("Privacy mode" in party.group.last.text) == admits_it
    ben.press("Join")
    cy.press("Join")
    ana.press("Go")
    ana.say("Go team", reply_to=party.group.last)
    prompt = party.group.last
    ben.gif(1)
    assert party.stage.entries == {}
    ben.say("/menu")
    assert "make me an admin" in party.group.last.text

    ben.gif(1, reply_to=prompt)
    cy.gif(2, where=cy)
    number = party.number_of(cy)
    ana.press(number)
    cy.whisper(party.number_of(ben))
    ben.say(number, reply_to=party.group.with_button(number))

    assert '"Go team"' in prompt.text
    assert "Cy wins the game!" in party.group.last.text


def test_group_talk_is_neither_answered_nor_stored(party):
    ana, ben, *_ = party.table()
    ana.say("/draw")
    ben.gif(1)
    party.group.news()
    before = contents(party.store.redis)
    for text in ("go", "leave", "2", "a", "/roll@otherbot", "/roll", "https://example.com/a"):
        ben.say(text)
    ben.gif(2)
    party.friend("Onlooker").gif(3)

    assert contents(party.store.redis) == before
    assert party.group.news() == ""


def test_a_second_gif_counts_as_a_reply_to_the_prompt_or_in_private(party):
    ana, ben, *_ = party.table()
    ana.say("/draw")
    entries = []
    for how in ({}, {}, {"reply_to": party.group.last}, {"where": ben}):
        post = ben.gif(len(entries), **how)
        entries.append(party.stage.entries[2].media)
        assert bool(post.reaction) == (len(entries) in (1, 3))

    assert entries[0] == entries[1]
    assert len(set(entries)) == 3


def test_the_bosss_banter_gif_is_no_card_and_gets_one_hint(party):
    ana, *_ = party.table()
    ana.gif(1)
    assert "The Boss plays a card" in party.group.news()
    ana.gif(2)

    assert (party.stage.kind, party.group.news()) == ("leading", "")


def test_an_edit_is_no_move(party):
    ana, *_ = party.table()
    party.telegram.edit(ana.say("hello"), "/draw")
    party.settle()

    assert party.stage.kind == "leading"


def test_each_forum_topic_has_its_own_table(party):
    ana = party.friend("Ana")
    forum = party.telegram.add_group("Forum", ana.id, forum=True)
    one, two = (Chat(party, forum, party.telegram.add_topic(forum, name)) for name in "AB")
    ana.say("/new", where=one)
    ana.say("/new card", where=two)
    ana.say("/new", where=two)

    assert [len(topic.messages) for topic in (one, two)] == [1, 2]
    assert "Winning Card" in two.messages[0].text
    assert "is open here" in two.last.text


@pytest.mark.parametrize("announced", [True, False])
def test_a_game_follows_its_group_into_a_supergroup(party, announced):
    ana, ben, dana, eli = party.table()
    ana.say("/draw")
    ben.gif(1)
    party.group = Chat(party, party.telegram.migrate(party.group.id, announce=announced))
    dana.gif(2)
    eli.gif(3)
    ana.press("1")

    assert party.stage.votes == {1: 1}
    assert party.stored.table.timer.deadline is not None


def test_admins_may_do_what_the_host_may_even_anonymously(party):
    _, ben, *_ = party.table()
    ben.say("/pause")
    assert party.stored.table.paused is None
    party.telegram.promote(party.group.id, ben.id)
    ben.say("/pause")
    assert party.stored.table.paused == "host"
    ben.say("/resume", guise="admin")
    assert party.stored.table.paused is None

    ben.say("/join", guise="admin")
    assert "anonymously" in party.group.last.text
    assert len(party.stored.table.seats) == 4


def test_when_the_bot_is_removed_the_rest_are_told_once_and_play_on(party):
    ana, ben, cy, dana, _ = party.table(friends="Ana Ben Cy")
    ana.whisper("/start")
    ben.whisper("/start")
    party.telegram.kick_bot(party.group.id)
    party.settle()
    ana.whisper("draw")

    assert dana.text.count("no longer post in the group") == 1
    assert "Send the GIF" in ben.last.text
    assert party.stored.table.awaited == [2, 4, 5]
    cy.whisper("/start")
    assert "Send the GIF" in cy.text


def test_a_player_who_blocks_the_bot_is_not_awaited(party):
    ana, ben, dana, eli = party.table("card")
    ana.gif(1)
    dana.say("a")
    eli.say("a")
    party.telegram.block(ben.id)
    party.settle()

    assert party.stage.kind == "judging"
    assert party.group.text.count("Ben is not accepting our messages") == 1


def test_join_with_a_code_attaches_the_group(party):
    dana, ana = party.phone("Dana"), party.friend("Ana")
    dana.say("new")
    dana.say("Dana")
    ana.say(f"/join {party.stored.table.code}")

    assert "Seated: Dana and Ana." in party.group.last.text
    assert ana.messages == []


def test_an_unclear_private_move_is_asked_which_table(party):
    ana, ben, *_ = party.table()
    first, ana_group = party.code, party.group
    party.group = Chat(party, party.telegram.add_group("Others", ana.id))
    ana.say("/new")
    ben.press("Join")
    party.friend("Cy").press("Join")
    ana.say("/go")
    ana.whisper("card Which one?")
    assert ana.last.text == "Which table is that for?"
    ana.press(next(label for label in ana.last.labels if first in label), ana.last)
    assert "Which one?" in ana_group.last.text

    ben.gif(1, where=ben)  # only one table wants a GIF
    assert list(party.store.get(StoredTable, first).table.play.stage.entries) == [2]


def test_a_move_that_waited_at_telegram_does_not_land_in_a_later_stage(party):
    _, ben, dana, _ = party.table("cards deck wait 60")
    deliver = party.telegram._delivery.deliver
    party.telegram.deliver_with(lambda *_: 503)
    dana.gif(1)
    party.telegram.say(ben.id, chat=party.group.id, media=party.telegram.file("animation", b"GIF"))
    party.time_out()
    party.time_out()
    party.telegram.deliver_with(deliver)
    party.telegram.settle()
    party.settle()

    assert party.stored.table.round == 3
    assert "Too late" in party.group.last.text
    assert party.stored.table.uploads == []


def test_each_which_table_question_is_about_its_own_message(party):
    ana, *_ = party.table()
    party.group = Chat(party, party.telegram.add_group("Others", ana.id))
    ana.say("/new")
    for name in ("Cy", "Fay"):
        party.friend(name).press("Join")
    ana.say("/go")
    ana.whisper("card First")
    stale = ana.last
    ana.whisper("card Second")

    assert "lapsed" in ana.press(stale.labels[1], stale)
    ana.press(ana.last.labels[1], ana.last)
    assert "Second" in party.group.last.text


@pytest.mark.parametrize("card", ["Show me the money", "Speed dating gone wrong", "Go team", "42"])
def test_the_bosss_reply_is_the_card_whatever_it_starts_with(party, card):
    ana, *_ = party.table()
    ana.say(card, reply_to=party.group.last)

    assert party.stage.lead.shown.text == card


def test_typing_your_own_number_does_not_unmask_your_entry(party):
    ana, ben, dana, eli = party.table()
    ana.say("/draw")
    ben.gif(1, where=ben)
    dana.gif(2)
    eli.gif(3)
    party.group.news()

    assert ben.say(party.number_of(ben)).reaction == ana.say("1").reaction
    assert "your own" in ben.last.text
    assert party.group.news() == ""


def test_a_letter_meant_for_us_in_the_group_is_answered_in_private(party):
    ana, ben, dana, _ = party.table("card")
    ana.gif(1)
    ben.say("C", reply_to=party.group.last)
    party.wait(20)

    assert "in private" in ben.last.text
    assert party.stage.entries == {}
    assert "Ben: C" not in dana.text


def test_a_group_attached_in_mid_game_gets_the_prompt(party):
    ana, *_ = party.table(friends="Ana", phones="Dana Eli Fay")
    ana.say("/card Still playing")
    code = party.code
    party.telegram.kick_bot(party.group.id)
    party.group = Chat(party, party.telegram.add_group("New home", ana.id))
    ana.say(f"/join {code}")

    assert party.group.text.count("Still playing") == 1


def test_a_host_who_is_chatting_is_not_absent(party):
    ana, ben, *_ = party.table(go=False)
    for _ in range(11):
        party.wait(60)
        ana.say("one more minute")
    ben.say("/kick Ana")

    assert party.stored.table.host == 1


def test_a_private_move_whose_effect_is_in_the_group_is_confirmed(party):
    ana, *_ = party.table()
    ana.whisper("draw")
    ana.whisper("lock")

    assert party.stage.lead.shown.text in ana.texts[0]
    assert ana.texts[1:] == ["Done. See the group."]
