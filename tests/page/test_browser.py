"""The page in Chromium. It is opened once, so every change seen here arrived by itself."""

import re

import pytest
from fakeredis import FakeRedis, FakeServer
from playwright.sync_api import expect

from engine.games.gift.cards import LetterCard
from tests.support.browser import PATIENCE_MS, PHONE

TV = (1920, 1080)
MARKUP = "<img src=x onerror=f()>"
OVERFLOW = """() => {
  const boxes = [...document.querySelectorAll('*')].map(e => e.getBoundingClientRect());
  const beyond = (edge, limit) => Math.max(0, ...boxes.map(box => box[edge] - limit));
  return [beyond('right', innerWidth), beyond('bottom', innerHeight)];
}"""
ALL_MOVING = """count => {
  const clips = [...document.querySelectorAll('video')];
  return clips.length === count && clips.every(clip => !clip.paused && clip.currentTime > 0);
}"""


def until_moving(page, count):
    for _ in range(PATIENCE_MS // 50):  # Playwright's own wait needs eval, which the page forbids
        if page.evaluate(ALL_MOVING, count):
            return
        page.wait_for_timeout(50)
    pytest.fail("the clips do not play")


def overflow(page):
    """How far anything sticks out of the window: sideways, and downwards."""
    return page.evaluate(OVERFLOW)


def test_a_game_on_a_tv_from_lobby_to_recap(party, watch):
    ana, ben, dana, eli = party.table("points 1", go=False)
    page = watch(party, TV)
    expect(page.locator(".code")).to_have_text(party.code)
    expect(page.locator(".way svg")).to_have_count(3)
    assert overflow(page) == [0, 0]

    ana.say("/go")
    ana.say("/card Monday again")
    ben.gif(1)
    expect(page.locator(".lead")).to_have_text("Monday again")
    expect(page.locator(".awaited li")).to_have_text(["Dana", "Eli"])
    party.wait(party.stored.table.timer.deadline - party.now - 425)
    dana.gif(2)
    expect(page.locator("#clock")).to_contain_text(re.compile("7:0|1:[23]"))
    eli.gif(3)
    expect(page.locator(".label")).to_have_text(["1", "2", "3"])
    until_moving(page, 3)
    assert overflow(page) == [0, 0]

    bens, danas = party.number_of(ben), party.number_of(dana)
    winning = page.locator("video").nth(int(danas) - 1).element_handle()
    winning.evaluate(
        "clip => { clip.onpause = clip.onloadstart = () => { clip.disturbed = true } }"
    )
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    ana.say(danas)
    expect(page.locator(".awaited li")).to_have_text(["Ben", "Dana", "Eli"])
    for player, number in (ben, danas), (eli, danas), (dana, bens):
        player.say(number)
    expect(page.locator("h1")).to_have_text("Dana wins!")
    expect(page.locator(".moments li")).to_contain_text("Round 1 went to Dana")
    expect(page.locator("#scores li").first).to_have_text("Dana1")
    assert winning.evaluate("clip => clip.isConnected && !clip.paused && !clip.disturbed")
    assert winning.evaluate("clip => clip.src") not in fetched

    ana.say("/close")
    expect(page.locator("h1")).to_have_text("No table here")
    expect(page.locator("video")).to_have_count(0)


def test_markup_stays_text_and_long_words_fit_a_phone(party, watch):
    ana, ben, dana, _ = party.table()
    card = f"</p><script>f()</script>{'W' * 150}"
    page = watch(party, PHONE)
    dana.say(f"name {MARKUP}")
    ben.say(f"/name {'W' * 24}")
    ana.say(f"/card {card}")
    expect(page.locator(".lead")).to_have_text(card)
    for _ in "swapped in", "loaded afresh":
        expect(page.locator("#scores")).to_contain_text(MARKUP)
        expect(page.locator(".awaited")).to_contain_text(MARKUP)
        expect(page.locator("main script, aside img")).to_have_count(0)
        assert overflow(page)[0] == 0
        page.reload()


def test_gift_shows_the_row_the_sentence_and_the_parts_but_no_key(party, watch):
    ana, ben = party.table("gift", phones="")
    ana.say("/lay heart brain eyes")
    ana.say("/point Ben +heart")
    stored = party.stored
    play = stored.table.play
    play.round.row = tuple(map(LetterCard, "SBM", ("Brain", "Heart", "Eyes")))
    play.hands = {seat: ["mumb", "xa", "xe", "xi", "xo"] for seat in play.hands}
    party.store.transact(lambda transaction: transaction.put(party.code, stored, 1000))
    ben.whisper("Silly bears mumble")
    page = watch(party, PHONE)
    expect(page.locator(".tiles li")).to_have_text(["SBrain", "BHeart", "MEyes"])
    expect(page.locator(".holdings")).to_have_text("Heart")
    assert "mumb" not in page.content()
    ana.whisper("Sleepy barbers mumbled")
    expect(page.locator("h1")).to_contain_text("hid 1 keyword")
    read, unread = sorted(("barbers", "bears"), key=lambda word: word not in party.group.text)
    expect(page.locator(".lead")).to_contain_text(read)
    assert unread not in page.content()
    assert overflow(page)[0] == 0


def test_the_page_rides_out_an_outage(make_party, watch):
    server = FakeServer()
    party = make_party(FakeRedis(server=server))
    ana, *_ = party.table()
    page = watch(party, PHONE)
    server.connected = False
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("h1")).to_contain_text("Ana is choosing")
    server.connected = True
    ana.say("/card Back again")
    expect(page.locator(".lead")).to_have_text("Back again")
    expect(page.locator("#offline")).to_be_hidden()
