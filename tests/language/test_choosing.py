"""Who reads which language."""

import json

import pytest

from bridge.decks.built_in import editions
from bridge.decks.reading import read_deck
from bridge.language.catalogue import language
from bridge.language.folders import languages
from bridge.work.records import Person
from engine.options import DeckChoice
from engine.store import keys


def says(tag, id, **arguments):
    return language(tag).text(id, arguments, "capitals")


def round_one(tag):
    return says(tag, "round", round=1)


def browser(party, name, accepts):
    player = party.browser(name)
    player.http.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepts
    return player


def test_a_table_has_its_openers_language_and_phones_follow_it(party):
    ana, ben, dana = party.friend("Ana", language="es-MX"), party.friend("Ben"), party.phone("Dana")
    ana.say("/new")
    ben.say("/join")
    dana.say(party.code)
    assert "What should we call you" not in dana.news()
    dana.say("me llamo Dana")
    ana.say("/go")
    ana.say("/draw")
    table = party.stored.table

    assert table.seat(3).name == "Dana"
    assert round_one("es") in party.group.last.text
    assert round_one("es") in dana.last.body
    assert table.current.caption() in editions()["es-starter-1"]


def test_an_app_in_a_language_that_we_lack_follows_the_table(party):
    ana, ben = party.friend("Ana", language="de"), party.friend("Ben", language="ja")
    ana.say("/new")
    ben.whisper(party.code)

    assert language("de").keyword("go") in ben.text.lower()
    assert "Seated" not in ben.text


@pytest.mark.parametrize(
    "words", ["español", "Espanol!", "LANGUAGE es", "language Spanish", "idioma español"]
)
def test_a_language_is_asked_for_at_a_table_and_the_prompt_comes_again(party, words):
    ana, _, dana, eli = party.table()
    ana.say("/draw")
    dana.news()
    dana.say(words)
    assert round_one("es") in dana.news()

    party.time_out()
    assert "Round" not in dana.news()
    assert "Round 2" in eli.last.body
    assert "Round 2" in party.group.last.text


@pytest.mark.parametrize("tag", languages())
def test_a_languages_name_works_as_a_first_message(party, tag):
    dana = party.phone("Dana")
    dana.say(languages()[tag].name.upper())
    dana.say("new")
    dana.say("Dana")

    assert party.stored.table.options.language == tag


def test_asking_for_help_in_a_language_is_answered_in_it(party):
    dana = party.phone("Dana")
    dana.say("ayuda")

    assert language("es").keyword("new").upper() in dana.text


def test_a_language_asked_for_in_place_of_a_name_keeps_the_question_open(party):
    party.table(go=False)
    fay = party.phone("Fay")
    fay.say(party.code)
    fay.say("Deutsch")
    fay.say("ich bin Fay")

    assert party.stored.table.seats[-1].name == "Fay"


def test_an_unknown_language_gets_the_list(party):
    dana = party.phone("Dana")
    dana.say("language klingon")

    assert all(name in dana.text for name in ("English", "Deutsch", "Italiano"))


def test_own_words_and_english_both_count(party):
    *_, dana, eli = party.table_at_the_vote()
    voter = eli if party.number_of(dana) == "2" else dana
    voter.say("español")
    for words in ["dos", "voto 2", "I vote 2", "two", "VOTO DOS"]:
        voter.say(words)
        assert list(party.stage.votes.values()) == [2], words
        voter.say("pass")
        assert party.stage.votes == {}


def test_a_group_takes_the_words_that_it_is_shown_from_anybody(party):
    ana, ben = party.friend("Ana", language="es"), party.friend("Ben", language="en")
    ana.say("/new")
    ben.say(f"/{language('es').keyword('join')}")

    assert party.stored.table.seated == [1, 2]


def test_the_room_changes_at_once_and_the_deck_with_the_next_game(party):
    ana, *_ = party.table("card rounds 1")
    hands = party.stored.table.play.hands
    ana.say("/set language français")
    table = party.stored.table
    assert (table.options.language, table.play.hands) == ("fr", hands)
    assert table.options.decks[0].id == "starter-2"

    while party.stored.table.current:
        party.time_out()
    ana.say("/again")
    assert party.stored.table.options.decks[0].id == "fr-starter-1"


def test_somebody_from_before_stays_in_english_until_they_ask(party):
    ana = party.friend("Ana", language="it")
    address = ana.address
    older = json.dumps({"format": 1, "name": "Ana", "private": True})
    party.store.redis.hset(keys.named(Person.kind, address), mapping={"version": 1, "json": older})
    ana.whisper("menu")
    assert "opens a table" in ana.news()

    ana.whisper("italiano")
    ana.whisper("menu")
    assert "opens a table" not in ana.news()


def test_somebody_whose_language_has_been_taken_out_is_understood_in_english(party):
    ana = party.friend("Ana")
    party.store.transact(lambda each: each.put(ana.address, Person(language="xx"), 60))
    ana.whisper("menu")

    assert "opens a table" in ana.news()


def test_somebody_forgotten_is_told_so_in_their_language(party):
    dana = party.phone("Dana")
    dana.say("deutsch")
    dana.say("forget me")

    assert dana.last.body == says("de", "forgotten-now")


def test_pages_follow_the_browser_and_then_the_players_choice(party):
    party.table(go=False)
    fay = browser(party, "Fay", "ja,pt-BR;q=0.9,en;q=0.5")
    assert '<html lang="pt">' in fay.http.get("/").text

    fay.join(party.code)
    assert '<html lang="pt">' in fay.http.get("/s/").text
    fay.say("language uk", pressed=1)
    assert '<html lang="uk">' in fay.http.get("/s/").text
    assert '<html lang="en">' in fay.http.get(f"/t/{party.stored.page}").text


@pytest.mark.parametrize("tag", ["es", "de", "ru", "uk", "tr"])
@pytest.mark.parametrize("encoding", ["own", "utf-8", "utf-16"])
def test_a_deck_in_a_languages_windows_encoding_is_read_rightly(tag, encoding):
    cards, code_page = editions()[f"{tag}-starter-1"][:20], languages()[tag].code_page
    data = "\r\n".join(cards).encode(code_page if encoding == "own" else encoding)

    assert read_deck(data, "cards.txt", code_page).answers == cards


def test_the_uploaders_language_names_the_code_page(party):
    ana, cards = party.friend("Ana", language="ru"), editions()["ru-starter-1"][:20]
    ana.send("\n".join(cards).encode("cp1251"), "document", "mine.txt", where=ana)
    [deck] = party.store.get(Person, ana.address).decks.values()
    stored = party.program.services.decks.deck((DeckChoice(name="mine", id=deck),))

    assert tuple(stored.answers) == cards


def test_the_first_hands_are_from_the_languages_own_deck(party):
    ana, *_ = party.table("card", go=False)
    ana.say("/set language es")
    ana.say("/go")
    hands = party.stored.table.play.hands.values()

    assert {card.text for hand in hands for card in hand.values()} <= {*editions()["es-starter-1"]}


def test_a_request_to_stop_is_read_in_a_language_that_the_table_has_just_taken(party):
    ana, _, dana, _ = party.table(go=False)
    ana.say("/set language es")
    dana.say("no me mandes más mensajes")

    assert party.store.restrictions.opted_out(f"sms:{dana.number}")


def test_a_name_that_is_also_a_languages_is_a_name(party):
    party.table(go=False)
    player = party.phone("Germán")
    player.say(party.code)
    player.say("Germán")

    assert party.stored.table.seats[-1].name == "Germán"
