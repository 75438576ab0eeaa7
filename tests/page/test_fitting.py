"""Every table size, with the longest names and cards, on a TV and a narrow phone."""

from dataclasses import replace
from functools import partial

import pytest

from engine.deck import MAX_CARD
from engine.games.gift.cards import PARTS, LetterCard
from engine.seats import MAX_NAME
from engine.store import keys
from partyline.web import page as route
from partyline.web.view import Piece, view_of, ways_in
from tests.page.test_browser import OVERFLOW, TV
from tests.page.test_states import change
from tests.support.browser import PATIENCE_MS

NARROW = (360, 740)
LONGEST_CARD = ("When the meeting could have been an email and everyone knows. " * 4)[:MAX_CARD]
SMALLEST_TYPE = 12  # pixels, on the TV
CUT_OFF = """() => [...document.querySelectorAll('aside, main, #stage, .tiles, .card, aside bdi')]
  .filter(e => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
  .map(e => e.id || e.className || e.tagName)"""
TYPE = """() => Math.min(
  ...[...document.querySelectorAll('.card span, .deeds p, aside :is(bdi, li)')]
  .map(e => parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom))"""
# In one call, as each costs more than what it measures.
MEASURE = f"""async counts => {{
  const frame = () => new Promise(done => requestAnimationFrame(done));
  const has = ([selector, count]) => document.querySelectorAll(selector).length === count;
  const until = Date.now() + {PATIENCE_MS};
  while (!Object.entries(counts).every(has)) {{
    if (Date.now() > until) throw new Error(`never showed ${{JSON.stringify(counts)}}`);
    await new Promise(done => setTimeout(done, 20));
  }}
  await document.fonts.ready;
  await frame();
  const bottom = selector => document.querySelector(selector).getBoundingClientRect().bottom;
  return {{
    overflow: ({OVERFLOW})(), cut_off: ({CUT_OFF})(), type: ({TYPE})(),
    over: document.body.matches('.over'), bottom: Math.max(bottom('h1'), bottom('#scores')),
  }};
}}"""
# Only the layout is judged, and painting it would be most of the cost.
UNPAINTED = """() => {
  document.documentElement.style.opacity = 0;
  HTMLMediaElement.prototype.play = async () => {};
  document.addEventListener('playing', event => event.target.pause(), true);
}"""


class Screens:
    """A narrow phone and a TV, which follow the table."""

    def __init__(self, party, watch):
        self.phone, self.tv = watch(party, NARROW), watch(party, NARROW)
        for page in self.phone, self.tv:
            page.evaluate(UNPAINTED)
        self.tv.set_viewport_size({"width": TV[0], "height": TV[1]})

    def fit(self, seats, showing=None):
        """Once they show so many seats, and so many of each selector in `showing`."""
        counts = {"#scores li": seats, **(showing or {})}
        phone, tv = (page.evaluate(MEASURE, counts) for page in (self.phone, self.tv))
        assert phone["overflow"][0] == 0, counts
        if tv["over"]:  # the rounds go on below
            assert tv["bottom"] <= TV[1], counts
        else:
            assert (tv["overflow"], tv["cut_off"]) == ([0, 0], []), counts
        assert tv["type"] >= SMALLEST_TYPE, counts


def names(count):
    return " ".join(
        f"{letter}{'wilhelmina' * 3}"[:MAX_NAME] for letter in "ABCDEFGHIJKLMNOPQRST"[:count]
    )


@pytest.fixture
def party(make_party):
    return make_party(browser_seats=True)


def with_fewer(seats, services, table, wording):
    """The view of a full table with seats taken out, which saves playing a game at each size."""
    view = view_of(services, table, wording)
    tiles = [(n, t if t.file else Piece(LONGEST_CARD, "")) for n, t in view.tiles[: seats - 1]]
    view = replace(view, scores=view.scores[:seats], tiles=tiles)
    if seats < len(table.seated):
        view.ways, view.audience_wanted = ways_in(services, wording, view.code), False
    return view


def test_a_lobby_fits_as_it_fills(party, watch):
    host, *guests = names(20).split()
    party.table(friends=host, phones="", go=False)
    screens = Screens(party, watch)
    for seats, name in enumerate(guests, 2):
        party.friend(name).say("/join")
        screens.fit(seats)
    assert "Full table" in screens.tv.content()


@pytest.mark.parametrize("game", ["gif", "card"])
def test_gif_boss_fits_at_every_size(party, watch, monkeypatch, game):
    boss, *entrants = party.table(f"{game} samegif off", friends=names(20), phones="")
    boss.gif(1) if game == "card" else boss.say(f"/card {LONGEST_CARD}")
    screens = Screens(party, watch)
    screens.fit(20)
    monkeypatch.setattr(route, "view_of", partial(with_fewer, 20))
    for seed, player in enumerate(entrants):
        player.whisper("A") if game == "card" else player.gif(seed % 3)
    for seats in range(20, 2, -1):
        monkeypatch.setattr(route, "view_of", partial(with_fewer, seats))
        party.store.publish(keys.table_topic(party.code))
        screens.fit(seats, {".tiles li": seats - 1})


@pytest.mark.parametrize("count", [4, 7, 8])
def test_gift_fits_with_every_word_accused(party, watch, count):
    def rig(play):
        play.round.row = tuple(map(LetterCard, "SBMAT", PARTS))
        play.hands = {seat: ["mumb", "bear", "tea", "abo", "sh"] for seat in play.hands}
        play.parts = {seat: [*PARTS] * 2 for seat in play.parts}

    players = party.table("gift", friends=names(count), phones="")
    players[0].say("/lay heart brain eyes")
    change(party, rig)
    screens = Screens(party, watch)
    screens.fit(count)
    firsts = ["Shy", "Short", "Sharp", "Shiny", "Shabby", "Shaggy", "Shady", "Shrewd"]
    for player, word in zip(players, firsts, strict=False):
        player.whisper(f"*{word}* *bears* *mumble* *about* *teapots*")
    for place in range(1, 6):
        accuser = players[party.stored.table.awaited[0] - 1]
        accuser.whisper(f"accuse {place}")
        screens.fit(count, {".lead .deeds p": place})
        accuser.whisper("steal heart" if place < 3 else "take")
    screens.fit(count, {".earlier .deeds p": 5})
    while party.stored.table.winners is None:
        party.time_out()
    assert len(party.stored.table.winners) == count - 1
    screens.fit(count, {".won": count - 1})
