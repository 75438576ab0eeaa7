"""Accusations, colours and full tables, in Chromium."""

from playwright.sync_api import expect

from engine.games.gift.cards import LetterCard
from tests.page.test_browser import TV, overflow, watching

NARROW = (360, 740)
CUT_OFF = """() => [...document.querySelectorAll('aside, main, #stage, .tiles')]
  .filter(box => box.scrollHeight > box.clientHeight + 2).map(box => box.id || box.tagName)"""


def fits(page, *, scrolls=False):
    page.reload()
    page.set_viewport_size(dict(zip(("width", "height"), NARROW, strict=True)))
    assert overflow(page)[0] == 0
    page.set_viewport_size(dict(zip(("width", "height"), TV, strict=True)))
    if not scrolls:
        assert (overflow(page), page.evaluate(CUT_OFF)) == ([0, 0], [])


def change(party, edit):
    stored = party.stored
    edit(stored.table.play)
    party.store.transact(lambda transaction: transaction.put(party.code, stored, 100_000))


def rig(play):
    play.round.row = tuple(map(LetterCard, "SBM", ("Brain", "Heart", "Eyes")))
    play.hands = {seat: ["mumb", "bear", "xe", "xi", "xo"] for seat in play.hands}


def names(count):
    return " ".join(f"Wilhelmina{letter * 12}" for letter in "abcdefghijklmnopqrst"[:count])


def test_accusations_show_as_they_are_made_and_in_the_recap(party):
    ana, ben = party.table("gift", phones="")
    ana.say("/lay heart brain eyes")
    ana.say("/point Ben +liver")
    ana.say("/finish")
    change(party, rig)
    ben.whisper("Silly, *bears* *mumble*!")
    ana.whisper("Sleepy barbers mumbled")
    with watching(party, TV) as page:

        def bens():
            ana.say("/accuse bears")
            fits(page)
            expect(page.locator(".lead mark.caught")).to_have_text("bears")
            expect(page.locator(".lead .deeds")).to_contain_text("accused “bears”. Right")
            expect(page.locator("mark.hidden", has_text="mumble!")).to_have_count(0)
            ana.say("/steal liver")
            ana.say("/accuse mumble")
            if party.stage.kind == "rewarding":
                ana.say("/take")

        def anas():
            ben.say("/accuse sleepy")
            fits(page)
            expect(page.locator("#stage")).to_contain_text("accused “Sleepy”. Wrong")
            if party.stage.kind == "rewarding":
                ana.say("/take")

        for _ in range(2):
            anas() if party.stage.reading.sentence.writer == 1 else bens()
        page.goto(page.url.replace(party.stored.page, party.stored.recap))
        fits(page, scrolls=True)
        caught = page.locator(".moments li", has_text="Silly")
        expect(caught.locator("mark.caught")).to_have_text(["bears", "mumble!"])
        expect(caught).to_contain_text("stole a Liver from Ben")
        expect(caught).to_contain_text("gained Eyes")
        expect(page.locator("mark.hidden")).to_have_text("mumbled")
        assert "went to" not in page.content()
