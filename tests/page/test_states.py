"""Accusations, colours and the way in, in Chromium."""

from functools import partial
from math import dist

from PIL import ImageColor
from playwright.sync_api import expect

from bridge.media.colours import ACCENTS
from bridge.media.drawing.board import MP4_SIDE
from bridge.media.drawing.layout import lay_out
from engine.games.gift.cards import LetterCard
from tests.page.test_browser import TV
from tests.support.clips import SIZE, pictures_in


def change(party, edit):
    stored = party.stored
    edit(stored.table.play)
    party.store.transact(lambda transaction: transaction.put(party.code, stored, 100_000))


def rig(play):
    play.round.row = tuple(map(LetterCard, "SBM", ("Brain", "Heart", "Eyes")))
    play.hands = {seat: ["mumb", "bear", "xe", "xi", "xo"] for seat in play.hands}


def test_accusations_show_as_they_are_made_and_in_the_recap(party, watch):
    ana, ben = party.table("gift", phones="")
    ana.say("/lay heart brain eyes")
    ana.say("/point Ben +liver")
    ana.say("/finish")
    change(party, rig)
    ben.whisper("Silly, *bears* *mumble*!")
    ana.whisper("Sleepy barbers mumbled")
    page = watch(party, TV)

    def bens():
        ana.say("/accuse bears")
        expect(page.locator(".lead mark.caught")).to_have_text("bears")
        expect(page.locator(".lead .deeds")).to_contain_text("accused “bears”. Right")
        expect(page.locator("mark.hidden", has_text="mumble!")).to_have_count(0)
        ana.say("/steal liver")
        ana.say("/accuse mumble")
        if party.stage.kind == "rewarding":
            ana.say("/take")

    def anas():
        ben.say("/accuse sleepy")
        expect(page.locator("#stage")).to_contain_text("accused “Sleepy”. Wrong")
        if party.stage.kind == "rewarding":
            ana.say("/take")

    for _ in range(2):
        anas() if party.stage.reading.sentence.writer == 1 else bens()
    page.goto(page.url.replace(party.stored.page, party.stored.recap))
    caught = page.locator(".moments li", has_text="Silly")
    expect(caught.locator("mark.caught")).to_have_text(["bears", "mumble!"])
    expect(caught).to_contain_text("stole a Liver from Ben")
    expect(caught).to_contain_text("gained Eyes")
    expect(page.locator("mark.hidden")).to_have_text("mumbled")
    assert "went to" not in page.content()


def test_each_entry_has_one_colour_on_the_board_and_the_page(party, watch):
    boss, *entrants = party.table(
        "samegif off", friends="Ana Ben Cy Di Ed Flo Gus Hal Ivy", phones=""
    )
    boss.say("/card Monday again")
    for player in entrants:
        player.gif(1)
    board = pictures_in(party.telegram.read(party.group.last.media))[0]
    layout = lay_out([SIZE] * len(entrants), MP4_SIDE)
    on_board = [board.getpixel((left + 4, top - layout.tab // 2)) for left, top in layout.corners]
    page = watch(party, TV)
    on_page = page.locator(".tiles li").evaluate_all(
        "tiles => tiles.map(tile => getComputedStyle(tile).backgroundColor)"
    )
    assert len(set(on_page)) == len(ACCENTS)
    for drawn, shown in zip(on_board, map(ImageColor.getrgb, on_page), strict=True):
        assert min(map(ImageColor.getrgb, ACCENTS), key=partial(dist, drawn)) == shown
