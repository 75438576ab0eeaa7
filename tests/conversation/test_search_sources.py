"""A search looks in the operator's library, then on GIPHY, then among our own animations."""

from contextlib import closing

import pytest

from bridge.gifs.library_writer import LibraryWriter
from bridge.media.prepare import prepare
from partyline.sandbox.standins.giphy import GiphyStandIn
from tests.support.clips import clip
from tests.support.wording import worded

CREDIT = worded("powered-by-giphy")


@pytest.fixture
def library(tmp_path):
    with closing(LibraryWriter(tmp_path)) as writer:
        for seed, tags in enumerate([["happy", "dog"], ["sad", "dog"]]):
            writer.add(f"{seed:016}", prepare(clip(seed, "mp4")), tmp_path, tags)
    return tmp_path


@pytest.fixture
def giphy():
    with GiphyStandIn() as site:
        for seed in (2, 3):
            site.add("happy dog", clip(seed, "mp4"))
        yield site


def begun(party):
    players = party.table()
    players[0].say("/draw")
    return players


def sources(party, player, said):
    player.say(said)
    stored = party.stored
    offered = stored.searches.by_seat[stored.table.find(player.name)].offered
    return [each.identity.partition(":")[0] for each in offered]


def test_the_library_comes_first_and_goes_to_one_seat(make_party, library):
    party = make_party(gif_library=library)
    _, _, dana, eli = begun(party)

    assert sources(party, dana, "gif happy dogs") == ["library", "own", "own", "own"]
    assert sources(party, eli, "gif happy dogs") == ["own"] * 4


def test_a_boss_draws_from_the_library(make_party, library):
    party = make_party(gif_library=library)
    party.table("card")[0].say("/draw")
    installed = [party.program.services.library.read(f"{seed:016}").data for seed in (0, 1)]

    assert party.store.media.read(party.stage.lead.shown.media) in installed


def test_giphy_comes_next_with_its_credit_and_shares_no_picture(make_party, library, giphy):
    party = make_party(gif_library=library, **giphy.settings)
    dana = begun(party)[2]
    assert sources(party, dana, "gif happy dog")[0] == "library"
    assert CREDIT not in dana.last.body and not giphy.searches

    assert sources(party, dana, "more") == ["giphy", "giphy"]
    assert CREDIT in dana.last.body and "W or X" in dana.last.body
    dana.say("z")
    assert dana.last.body == "There is no GIF Z. Choose W or X."

    assert sources(party, dana, "more") == ["own"] * 4
    assert CREDIT not in dana.last.body
    assert [each["rating"] for each in giphy.searches] == ["pg-13"]


def test_a_gif_from_giphy_is_the_same_as_a_copy_that_somebody_sent(make_party, giphy):
    party = make_party(**giphy.settings)
    _, ben, dana, eli = begun(party)
    dana.say("gif happy dog")
    dana.say("w")
    eli.gif(2)
    ben.gif(5)

    assert "Same GIF! Dana and Eli" in party.group.text


@pytest.mark.parametrize("trouble", ["slow", "empty", "500", "missing_files", "limit"])
def test_our_own_stand_in_for_giphy(make_party, giphy, trouble):
    party = make_party(**giphy.settings)
    party.program.services.giphy.search_seconds = 0.2 if trouble == "slow" else 30
    giphy.trouble, giphy.per_hour = trouble, 0 if trouble == "limit" else 100
    dana = begun(party)[2]

    assert sources(party, dana, "gif happy dog") == ["own"] * 4
    assert dana.last.media and CREDIT not in dana.last.body
