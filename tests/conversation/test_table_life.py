"""Tables with real friends at them: every table word, on both channels."""

import re

import pytest

from bridge.channel.splitting import utf16_length
from bridge.decks.store import DeckStore
from bridge.work.records import StoredTable
from engine.deck import Deck
from engine.store import keys
from engine.timer import CARRIER_GRACE

DAY = 24 * 3600


def hand_in(text):
    return dict(re.findall(r"^([A-J])\. (.*)$", text, re.MULTILINE))


def test_somebody_who_never_opened_the_private_chat_gets_the_link_and_then_their_hand(party):
    ana, ben, *_ = party.table(go=False)
    ana.say("/set game card")
    ana.say("/go")
    assert "Ana and Ben: I can't write to you in private" in party.group.text
    ana.gif(1)
    assert party.group.text.count("can't write to you") == 1

    ben.press("Open private chat")
    hand = hand_in(ben.text)
    assert len(hand) == 10
    ben.say("/hand")
    ben.press("B", ben.with_button("B"))

    assert party.stage.entries[2].card.text == hand["B"]
    assert not any(card in party.group.text for card in hand.values())


@pytest.mark.parametrize("how", ["leave", "kick"])
def test_the_round_goes_on_at_once_without_the_last_awaited_player(party, how):
    ana, ben, dana, eli = party.table()
    ana.say("/draw")
    ben.gif(1)
    dana.gif(2)
    eli.say("leave") if how == "leave" else ana.say("/kick eli")

    assert "so it's up to Ana" in dana.last.body
    assert ("You left" if how == "leave" else "The host removed you") in eli.last.body


def test_the_round_goes_on_at_once_without_the_boss(party):
    ana, _, dana, _ = party.table()
    ana.say("/leave")

    assert "Send the GIF" in dana.last.body
    assert "Ben is the host now" in party.group.text


def test_nobody_is_credited_for_an_entry_whose_player_left_during_the_vote(party):
    ana, ben, dana, eli = party.table_at_the_vote()
    ana.say(party.number_of(eli))
    ben.say(party.number_of(eli))
    dana.say(party.number_of(ben))
    eli.say("leave")

    assert party.stored.table.play.scores == {2: 1}


def test_leaving_is_no_free_redraw(party):
    ana, _, dana, _ = party.table("card")
    ana.say("/point dana +2")
    ana.gif(1)
    hand = hand_in(dana.news())
    dana.say("leave")
    dana.say(party.code)

    assert len(hand) == 10
    assert hand_in(dana.news()) == hand
    dana.say("score")
    assert "Dana 2" in dana.last.body


def test_long_cards_break_between_items_and_keep_their_letters(party):
    cards = tuple(f"{n:03} {'🎉' * (30 * (n % 2))}".ljust(140, "x") for n in range(140))
    DeckStore(party.store).install("long", Deck(cards))
    phones = " ".join(f"P{n}" for n in range(12))
    ana, *players = party.table("card deck long", friends="Ana", phones=phones)
    ana.gif(1)
    assert len(hand_in(players[0].news())) == 10
    for player in players:
        player.say("a")
    listed = re.findall(r"^(\d+)\. (.*)$", players[0].news(), re.MULTILINE)

    assert [int(number) for number, _ in listed] == list(range(1, 13))
    assert all(card in cards for _, card in listed)
    assert max(utf16_length(text.body) for text in party.twilio.accepted()) <= 1600


def test_lock_kick_and_unlock(party):
    ana, _, _, eli = party.table()
    fay = party.phone("Fay")
    ana.say("/kick Eli")
    ana.say("/lock")
    eli.say(party.code)
    fay.say(f"{party.code} Fay")
    assert "removed you from that table" in eli.last.body
    assert "locked" in fay.last.body

    ana.say("/unlock")
    eli.say(party.code)
    fay.say(f"{party.code} Fay")
    assert len(party.stored.table.seated) == 5


def test_only_the_host_may(party):
    _, _, dana, _ = party.table()
    before = party.stored.table.model_dump(exclude={"seats", "active_at"})
    dana.news()
    for word in ["pause", "lock", "close", "finish", "skip", "kick Ben", "set points 3"]:
        dana.say(word)
        assert dana.news() == "Only the host, Ana, can do that.", word
        assert party.stored.table.model_dump(exclude={"seats", "active_at"}) == before, word


def test_pause_and_resume(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    ana.say("/pause")
    dana.gif(1)
    assert "paused" in dana.last.body
    party.wait(DAY)
    ana.press("Resume")
    assert "Send the GIF" in dana.last.body
    dana.gif(1)

    assert list(party.stage.entries) == [3]


def test_the_nudge_goes_only_to_those_awaited(party):
    ana, ben, dana, eli = party.table()
    ana.say("/draw")
    ben.gif(1)
    dana.gif(2)
    dana.news()
    party.wait(46)

    asked = "Send a GIF that fits the card, or search: GIF happy dog."
    assert eli.last.body == f"45 seconds left (+25 for texts to arrive). {asked}"
    assert party.group.last.text == "45 seconds left for Eli (+25 for texts to arrive)."
    assert dana.news() == ""


def test_an_away_player_is_told_once_then_left_alone_until_they_write(party):
    ana, ben, cy, dana = party.table("cards deck", friends="Ana Ben Cy", phones="Dana")
    while party.stored.table.round < 4:
        for friend in (ana, ben, cy):
            friend.say("brb")
        party.time_out()
    assert "You seem to be away" in dana.last.body

    dana.say("sorry, was on the bus")
    assert dana.last.body.startswith("Welcome back!\nRound 4")


def test_a_slow_game_keeps_its_deadline_over_days(party):
    ana, *_ = party.table("wait 48h")
    ana.say("/draw")
    party.wait(2 * DAY - 5)
    assert party.stored.table.round == 1

    party.wait(10 + CARRIER_GRACE)
    assert party.stored.table.round == 2


def test_a_quiet_week_erases_the_table(party):
    party.table(go=False)
    party.wait(7 * DAY + 10)

    assert "closed after a quiet week" in party.group.last.text
    kinds = {key.decode().split(":")[1] for key in party.store.redis.scan_iter()}
    assert not kinds & {"table", "room", "page", "prompts", "agenda", "outbox"}


def test_a_seat_moves_to_another_channel_once(party):
    ana, ben, *_ = party.table("card")
    ana.gif(1)
    hand = hand_in(ben.text)
    ben.say("/move")
    [code] = set(re.findall(r"\b[A-Z]{6}\b", ben.last.text))
    phone, thief = party.phone("Ben"), party.phone("Thief")
    phone.say(code)
    thief.say(code)
    phone.say("a")

    assert code not in party.group.text
    assert hand_in(phone.text) == hand
    assert party.stage.entries[2].card.text == hand["A"]
    assert "No table has that code" in thief.last.body
    ben.whisper("hand")
    assert hand_in(ben.last.text) == {}


def test_table_talk_crosses_channels_in_batches(party):
    ana, ben, dana, eli = party.table()
    for inbox in (party.group, dana, eli):
        inbox.news()
    dana.say("Say this is rigged")
    ana.say("/say <b>never</b>")
    ben.say("it so is", reply_to=party.group.last)
    ben.say("not for the bot")
    count = len(eli.messages)
    party.wait(20)

    assert party.group.news() == "Dana: this is rigged"
    assert eli.news() == "Dana: this is rigged\nAna: <b>never</b>\nBen: it so is"
    assert len(eli.messages) == count + 1
    assert dana.news() == "Passed on.\nAna: <b>never</b>\nBen: it so is"


def test_what_is_not_understood_gets_one_line_and_goes_no_further(party):
    dana = party.phone("Dana")
    dana.say("new")
    dana.say("Dana")
    dana.news()
    for text in ["close enough", "leave it to me", "hmmmm", "lol", "vot 2"]:
        dana.say(text)
        assert dana.news().endswith("needs 2 more players.\nIf that was chat, reply SAY."), text
        assert party.stored.table.seated == [1], text


def test_a_tapback_gets_no_reply(party):
    _, _, dana, _ = party.table()
    dana.news()
    dana.say("Loved “Round 1. Ana is the Boss and is choosing a card.”")

    assert dana.news() == ""


def test_names_are_told_apart_and_never_a_phone_number(party):
    _, _, dana, eli = party.table(phones="Ana Eli")
    eli.say("name 202-555-0102")
    assert "phone number" in eli.last.body
    eli.say("name ben")
    dana.say("score")

    assert "Ana 0, Ben 0, Ana 2 0, ben 2 0" in dana.last.body
    assert "555-0102" not in party.group.text


SETTINGS = [
    ("points 4", "points", 4),
    ("Points to five.", "points", 5),
    ("judge=boss", "judge", "boss"),
    ("speed 45 seconds", "speed", 45),
    ("speed 2m", "speed", 120),
    ("wait 12h", "wait", 12 * 3600),
    ("wait 90", "wait", 90),
    ("cards deck", "cards", "deck"),
    ("samegif off", "samegif", False),
    ("bots 3", "bots", 3),
    ("game G.I.F.T", "game", "gift"),
]


def test_an_option_is_set_and_announced(party):
    ana, _, dana, _ = party.table(go=False)
    for words, option, value in SETTINGS:
        dana.news()
        ana.say(f"/set {words}")
        assert getattr(party.stored.table.options, option) == value, words
        assert f"The host set {option} to" in dana.news(), words


BAD_SETTINGS = [
    ("points 0", "1 to 100"),
    ("points", "1 to 100"),
    ("speed 121", "10 to 120"),
    ("wait 3d", "48 hours"),
    ("bots 4", "0 to 3"),
    ("deck secret", "Your decks are: starter"),
    ("colour red", "The options are"),
    ("game card", "between games"),
]


def test_a_bad_option_says_what_it_takes(party):
    ana, *_ = party.table()
    before = party.stored.table.options
    party.group.news()
    for words, hint in BAD_SETTINGS:
        ana.say(f"/set {words}")
        assert hint in party.group.news(), words
        assert party.stored.table.options == before, words


QUESTIONS = [
    ("?", "Waiting for Ben, Dana and Eli, 10 minutes left"),
    ("STATUS", "Send the GIF"),
    ("rules", "same GIF cannot win"),
    ("menu", "FORGET me"),
    ("set", "wait: 10 minutes"),
    ("hand", "no hands"),
    ("invite", "Join us at table"),
]


def test_questions(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    dana.news()
    for word, answer in QUESTIONS:
        dana.say(word)
        assert answer.lower() in dana.news().lower(), word
        assert dana.last.encoding == "GSM-7", word


def test_show_sends_one_entry_to_whoever_asks(party):
    _, _, dana, eli = party.table_at_the_vote()
    dana.say("show 2")

    assert (dana.last.body, dana.last.media[0].mime) == ("Entry 2.", "image/gif")
    assert "Entry 2." not in eli.text


def test_undo_takes_an_entry_back(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    dana.gif(1)
    dana.say("undo")

    assert party.stage.entries == {}


def test_go_says_what_texts_may_cost_only_with_phones(make_party):
    mixed, telegram_only = make_party(), make_party()
    mixed.table()
    telegram_only.table(friends="Ana Ben Cy", phones="")

    assert re.search(r"may cost about \$\d+\.\d\d", mixed.group.text)
    assert "$" not in telegram_only.group.text


def test_a_phone_sits_at_one_table_at_a_time(party):
    _, _, dana, _ = party.table()
    dana.say("new")

    assert f"still at table {party.code}" in dana.last.body
    assert len(list(party.store.names(StoredTable))) == 1


def test_close_erases_the_table_and_frees_the_group(party):
    ana, _, dana, _ = party.table()
    old = party.code
    ana.say("/close")
    assert dana.last.body == f"Table {old} is closed."
    assert "no longer here" in ana.press("Draw a card")

    ana.say("/new")
    dana.say(party.code)
    assert party.stored.table.seated == [1, 2]
    assert not party.store.redis.exists(keys.prompts(old))


@pytest.mark.parametrize("text", ["{} please", "Hi, table {}!", "join {}, thanks"])
def test_a_code_among_other_words_is_found_and_is_no_name(party, text):
    party.table(go=False)
    fay = party.phone("Fay")
    fay.say(text.format(party.code))
    fay.say("?")
    fay.say("Fay")

    assert party.stored.table.seats[-1].name == "Fay"


def test_somebody_who_was_away_cannot_answer_a_prompt_that_they_never_got(party):
    *friends, dana = party.table("cards deck", friends="Ana Ben Cy", phones="Dana")
    while party.stored.table.round < 3:
        for friend in friends:
            friend.say("brb")
        party.time_out()
    dana.news()
    dana.gif(1)

    assert party.stage.entries == {}
    assert dana.news().count("Send the GIF") == 1


def test_a_new_wait_or_speed_applies_to_the_round_in_hand(party):
    ana, _, dana, _ = party.table()
    ana.say("/set wait 12h speed 30")
    party.wait(3600)
    ana.say("/draw")

    assert "Round 1, speed round, 30 seconds" in dana.last.body


def test_resuming_prompts_only_those_who_have_yet_to_move(party):
    ana, _, dana, eli = party.table()
    ana.say("/draw")
    dana.gif(1)
    ana.say("/pause")
    ana.say("/resume")

    assert [phone.text.count("Send the GIF") for phone in (dana, eli)] == [1, 2]


def test_a_bot_of_an_earlier_game_is_nobody(party):
    ana, *_ = party.table("card bots 1")
    for word in ("pause", "finish", "set game gift", "go", "point bot +heart"):
        ana.say(f"/{word}")

    assert "Which player? Name one of: Ana, Ben, Dana, Eli." in party.group.last.text


def test_the_last_rounds_pictures_go_soon_after_the_game(party):
    ana, *_ = party.table()
    ana.say("/draw")
    [card] = party.stored.art
    ana.say("/pause")
    ana.say("/finish")

    assert 0 < party.store.redis.ttl(keys.media(card)) <= 600


def test_who_comes_back_to_a_deserted_table_counts_among_its_players(party):
    *_, dana = party.table("wait 60", phones="Dana")
    party.wait(1800)
    assert not party.stored.table.present

    dana.news()
    dana.say("purple monkey dishwasher")
    assert "needs 2 more players" in dana.news()
