"""Links as entries. Every host name resolves to one loopback server."""

import pytest
from flask import redirect

from partyline.settings import GIF_HOSTS
from tests.support.clips import clip, photo
from tests.support.gif_sites import gif_sites

ID = "3o7aCTfyhYawdOXcFW"
GIPHY_PAGE, GIPHY_FILE = f"giphy.com/gifs/dog-{ID}", f"media.giphy.com/media/{ID}/giphy.mp4"
ELSEWHERE = "https://elsewhere.example/watch?v=1"
INSTEAD = "Save the GIF and send it as a picture"


@pytest.fixture
def sites():
    with gif_sites() as running:
        yield running


@pytest.fixture
def party(make_party, sites):
    party = make_party(gif_hosts=GIF_HOSTS)
    party.program.services.gif_hosts.connector = sites.connector
    return party


@pytest.fixture
def players(party):
    everybody = party.table(friends="Ana Ben Cy")
    everybody[0].say("/draw")
    return everybody


def test_pages_of_all_three_sites_become_entries(party, sites, players):
    _, ben, cy, dana, _ = players
    sites.answers = {
        GIPHY_FILE: clip(1, "mp4"),
        "tenor.com/bXyZ1.gif": redirect("/en-GB/view/dog-gif-12", 301),
        "tenor.com/view/dog-gif-12.gif": redirect("https://media1.tenor.com/m/abAAd/dog.gif"),
        "c.tenor.com/abAAd/tenor.gif": clip(2),
        "i.imgur.com/BcDfG.mp4": clip(3, "mp4"),
    }
    ben.say(f"haha https://www.{GIPHY_PAGE}?utm_source=share")
    cy.whisper("https://tenor.com/bXyZ1.gif")
    dana.say("imgur.com/BcDfG")

    assert list(party.stage.entries) == [2, 3, 4]
    assert sites.visits == list(sites.answers)


def test_a_short_link_is_followed_and_a_forwarded_one_counts(party, sites, players):
    sites.answers = {"gph.is/g/4bq": redirect(f"http://{GIPHY_PAGE}"), GIPHY_FILE: clip(1, "mp4")}
    players[1].whisper("Look! http://gph.is/g/4bq", forwarded_from="Zoe")

    assert list(party.stage.entries) == [2]
    assert sites.visits == list(sites.answers)


def test_the_second_address_is_tried_at_once(party, sites, players):
    sites.answers = {"i.imgur.com/aB3dE9z.gif": photo(1)}
    players[3].say("https://imgur.com/aB3dE9z")

    assert list(party.stage.entries) == [4]


NO_FILE = {
    "403": ("Forbidden", 403),
    "404": ("Not found", 404),
    "503": ("Busy", 503),
    "a page": "\n<!DOCTYPE html><title>A dog</title>",
    "unlisted hop": redirect("https://elsewhere.example/a.gif"),
    "removed": redirect("https://i.imgur.com/removed.png"),
    "endless": redirect("/view/dog-gif-12"),
}


def test_a_link_that_gives_no_file_asks_for_the_gif_itself(party, sites, players):
    dana = players[3]
    sites.answers = {"elsewhere.example/a.gif": clip(1), "i.imgur.com/removed.png": photo(1)}
    dana.news()
    for number, (case, answer) in enumerate(NO_FILE.items()):
        sites.answers["tenor.com/view/dog-gif-12.gif"] = answer
        sites.visits.clear()
        dana.say(f"https://tenor.com/view/dog-gif-12?try={number}")  # or she is taken for a machine
        party.wait(15)
        assert dana.news() == f"I can't get a GIF from that link. {INSTEAD}.", case
        assert set(sites.visits) == {"tenor.com/view/dog-gif-12.gif"}, case

    dana.gif(1)
    assert list(party.stage.entries) == [4]


@pytest.mark.parametrize("link", [ELSEWHERE, "https://imgur.com/gallery/dog-aB3dE9z"])
def test_in_a_group_only_who_owes_a_gif_is_told_and_once_a_round(party, sites, players, link):
    ana, ben, cy, *_ = players
    cy.gif(1)
    party.group.news()
    for player in ana, cy, ben, ben:
        player.say(f"have you seen {link}")
    [line] = party.group.news().splitlines()
    assert line.startswith("Ben: ")
    assert INSTEAD in line

    party.time_out()
    ben.say(link)  # now the Boss, who owes a card
    ben.say("/draw")
    assert INSTEAD not in party.group.news()
    for player in cy, ana, cy:
        player.say(link)
    assert party.group.news().count(INSTEAD) == 2
    assert sites.visits == []


def test_the_boss_of_winning_card_owes_a_gif_and_the_others_do_not(party):
    ana, ben, *_ = party.table("card")
    party.group.news()
    ben.say(ELSEWHERE)
    ana.say(ELSEWHERE)

    assert party.group.news() == f"Ana: I don't fetch links from that site. {INSTEAD}."


def test_in_private_every_such_link_is_answered(players):
    dana = players[3]
    dana.say(ELSEWHERE)
    dana.say("https://imgur.com/a/aB3dE9z")

    assert dana.text.count(INSTEAD) == 2


def test_a_browser_may_paste_a_page(party, sites):
    ana, *_ = party.table(go=False)
    bo = party.browser("Bo")
    bo.join(party.code)
    ana.say("/go")
    ana.say("/draw")
    sites.answers = {GIPHY_FILE: clip(1, "mp4")}
    bo.say(f"https://{GIPHY_PAGE}")

    assert list(party.stage.entries) == [5]


def test_words_around_a_link_make_no_search_or_command_of_it(party, sites, players):
    sites.answers = {GIPHY_FILE: clip(1, "mp4")}
    for words in ["GIF {}", "GIF via Giphy: {}", "{} 😂", "go with this {}"]:
        players[3].say(words.format(f"https://{GIPHY_PAGE}"))
        assert list(party.stage.entries) == [4], words
        players[3].say("undo")
        assert party.stage.entries == {}
