"""Chromium plays Winning GIF beside Telegram and SMS, on real processes, across kill -9."""

from playwright.sync_api import expect

from benchmarks.cast import table_of
from partyline.sandbox.friends.lines import PhoneLine, TelegramLine
from tests.support.browser import PHONE, browser_page
from tests.support.clips import clip
from tests.support.controller import Controller, gif_file
from tests.support.programs import until

PATIENCE = 90


def test_a_move_made_while_we_are_down_counts_once_we_are_back(forked_roles, deploy):
    site = deploy("up", webhook=False)
    [up], user = site.processes, site.telegram.add_user("Ana")
    ana = TelegramLine(site.telegram, user, site.telegram.add_group("Friends", user))
    dana = PhoneLine(site.twilio, "+12025550101")
    ana.say("new gif points 1", "group")
    code = until(lambda: table_of(site.store, ana.address), PATIENCE).table.code
    dana.say(f"{code} Dana", "private")

    def prompted(line, place, kind):
        def found():
            stored = table_of(site.store, line.address)
            there = stored and stored.table.play and stored.table.play.stage.kind == kind
            return there and line.shows_prompt(site.store, stored, place) and stored

        return until(found, PATIENCE)

    with browser_page(PHONE) as page:
        bo = Controller(page, up.url, "Bo").join(code)
        expect(page.locator("#standings")).to_contain_text("Dana")
        ana.say("go", "group")
        ana.choose("draw", prompted(ana, "group", "leading"), "group")
        dana.send(clip(1), prompted(dana, "private", "answering"), "private")
        until(lambda: site.table(code).play.stage.entries, PATIENCE)
        bo.reach(site.table(code))

        up.kill()
        page.set_input_files("[data-upload=picture]", gif_file(2))
        page.fill("#words", "still here")
        page.press("#words", "Enter")
        expect(page.get_by_role("status")).to_contain_text("Reconnecting")
        up.start()
        # Playwright lets the page's requests through only while the test waits on it.
        expect(bo.log).to_contain_text("Bo: still here", timeout=PATIENCE * 1000)
        expect(page.locator(".cards video")).to_have_count(2)

        stored = prompted(ana, "group", "judging")
        seat = stored.table.find("Bo")
        ana.choose(str(stored.table.play.stage.number_of(seat)), stored, "group")
        expect(bo.headline).to_have_text("You win!")
        expect(page.locator("#offline")).to_be_hidden()
        assert bo.log.inner_text().count("Bo: still here") == 1
