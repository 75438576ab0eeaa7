"""Every table size, with the longest names and cards, on a TV and a narrow phone."""

from dataclasses import replace

import pytest

from engine.deck import MAX_CARD
from engine.games.gift.cards import PARTS, LetterCard
from engine.seats import MAX_NAME
from partyline.web import page as route
from partyline.web.view import Piece, view_of, ways_in
from tests.page.test_browser import TV, overflow, watching
from tests.page.test_states import change

NARROW = (360, 740)
LONGEST_CARD = ("When the meeting could have been an email and everyone knows. " * 4)[:MAX_CARD]
SMALLEST_TYPE = 12  # pixels, on the TV
CUT_OFF = """() => [...document.querySelectorAll('aside, main, #stage, .tiles, .card, aside bdi')]
  .filter(e => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
  .map(e => e.id || e.className || e.tagName)"""
TYPE = """() => Math.min(
  ...[...document.querySelectorAll('.card span, .deeds p, aside :is(bdi, li)')]
  .map(e => parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom))"""
SETTLED = """async () => {
  await document.fonts.ready;
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLED)


def fits(page, seats):
    page.reload()
    resize(page, NARROW)
    assert (seats, overflow(page)[0]) == (seats, 0)
    resize(page, TV)
    assert page.locator("#scores li").count() == seats
    if page.locator(".over").count():  # the rounds go on below
        for part in "h1", "#scores":
            box = page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= TV[1], (seats, part)
    else:
        assert (seats, overflow(page), page.evaluate(CUT_OFF)) == (seats, [0, 0], [])
    assert page.evaluate(TYPE) >= SMALLEST_TYPE, seats


def names(count):
    return " ".join(
        f"{letter}{'wilhelmina' * 3}"[:MAX_NAME] for letter in "ABCDEFGHIJKLMNOPQRST"[:count]
    )


@pytest.fixture
def party(make_party):
    return make_party(browser_seats=True)


@pytest.fixture
def every_size(monkeypatch):
    """Shows a full table with fewer and fewer seats, which saves playing a game at each size."""

    def check(page, party, least):
        for seats in range(len(party.stored.table.seated), least - 1, -1):

            def smaller(*arguments, seats=seats):
                view = view_of(*arguments)
                tiles = view.tiles if view.lettered else view.tiles[: seats - 1]
                if not view.lettered:
                    tiles = [(n, t if t.file else Piece(LONGEST_CARD, "")) for n, t in tiles]
                view = replace(view, scores=view.scores[:seats], tiles=tiles)
                if seats < len(party.stored.table.seated):
                    view.ways, view.audience_wanted = ways_in(*arguments[::2], view.code), False
                return view

            with monkeypatch.context() as patch:
                patch.setattr(route, "view_of", smaller)
                fits(page, seats)

    return check


def test_a_lobby_fits_as_it_fills(party):
    host, *guests = names(20).split()
    party.table(friends=host, phones="", go=False)
    with watching(party, TV) as page:
        for seats, name in enumerate(guests, 2):
            party.friend(name).say("/join")
            fits(page, seats)
        assert "Full table" in page.content()


@pytest.mark.parametrize("game", ["gif", "card"])
def test_gif_boss_fits_at_every_size(party, every_size, game):
    boss, *entrants = party.table(f"{game} samegif off", friends=names(20), phones="")
    boss.gif(1) if game == "card" else boss.say(f"/card {LONGEST_CARD}")
    with watching(party, TV) as page:
        fits(page, 20)
        for seed, player in enumerate(entrants):
            player.whisper("A") if game == "card" else player.gif(seed % 3)
        every_size(page, party, 3)
        assert page.locator(".tiles li").count() == 2


@pytest.mark.parametrize("count", [4, 7, 8])
def test_gift_fits_with_every_word_accused(party, count):
    def rig(play):
        play.round.row = tuple(map(LetterCard, "SBMAT", PARTS))
        play.hands = {seat: ["mumb", "bear", "tea", "abo", "sh"] for seat in play.hands}
        play.parts = {seat: [*PARTS] * 2 for seat in play.parts}

    players = party.table("gift", friends=names(count), phones="")
    players[0].say("/lay heart brain eyes")
    change(party, rig)
    with watching(party, TV) as page:
        fits(page, count)
        firsts = ["Shy", "Short", "Sharp", "Shiny", "Shabby", "Shaggy", "Shady", "Shrewd"]
        for player, word in zip(players, firsts, strict=False):
            player.whisper(f"*{word}* *bears* *mumble* *about* *teapots*")
        for place in range(1, 6):
            accuser = players[party.stored.table.awaited[0] - 1]
            accuser.whisper(f"accuse {place}")
            fits(page, count)
            assert page.locator(".lead .deeds p").count() == place
            accuser.whisper("steal heart" if place < 3 else "take")
        fits(page, count)
        assert page.locator(".earlier .deeds p").count() == 5
        while party.stored.table.winners is None:
            party.time_out()
        fits(page, count)
        assert page.locator(".won").count() == len(party.stored.table.winners) == count - 1
