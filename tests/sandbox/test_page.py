import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, browser_page
from tests.support.clips import clip

MARKUP = "<img src=x onerror=a()>"
OVER = re.compile("(wins?|share) the game!")


def screen(page, label):
    return page.get_by_role("region", name=label, exact=True)


def type_in(screen, text):
    screen.get_by_role("textbox").fill(text)
    screen.get_by_role("textbox").press("Enter")


def drop(screen, data):
    carried = screen.page.evaluate_handle(
        """bytes => {
            const carried = new DataTransfer();
            carried.items.add(new File([new Uint8Array(bytes)], "dropped"));
            return carried;
        }""",
        list(data),
    )
    screen.dispatch_event("drop", {"dataTransfer": carried})


def play_by_hand(page, group):
    """Read each of the bot's messages and make Ana's move, until somebody has won."""
    boss = False
    for count in range(30):
        message = group.locator(".from-bot").nth(count)
        expect(message).to_be_visible()
        text, keys = message.locator(".text").text_content(), message.locator(".keys button")
        if OVER.search(text):
            return
        if "is the Boss" in text:
            if boss := "Ana is the Boss" in text:
                keys.get_by_text("Draw a card").click()
        elif "Send the GIF" in text and not boss:
            expect(page.locator("#coach")).to_contain_text("Ana, your move")
            group.get_by_role("button", name="GIF", exact=True).click()
            group.locator(".gallery button").nth(count % 15).click()
        elif "Vote for the best" in text or "Ana, pick" in text:
            for number in (0, 1):  # one of them may be her own
                keys.nth(number).click()
            expect(group.locator(".toast")).to_have_text(re.compile("vote|Too late", re.IGNORECASE))
    raise AssertionError("nobody won")


@pytest.mark.parametrize("store", ["fakeredis", "redis"])
def test_one_person_plays_a_mixed_game_to_its_winner(start_up, store):
    up = start_up(store)
    assert ("lost when this stops" in up.printed) == (store == "fakeredis")
    up.ask(f"/sandbox/players/{up.state['players'][-1]['id']}/remove", "")  # for fewer rounds
    with browser_page(reduced_motion="reduce") as page:
        page.goto(up.url)
        page.get_by_role("button", name="Winning GIF").click()
        assert page.locator("#notice").is_visible() == (store == "fakeredis")
        group, phone = screen(page, "Group"), screen(page, "Dana's phone")
        play_by_hand(page, group)

        expect(phone.get_by_text(OVER)).to_be_visible()
        expect(phone.locator(".extra")).to_have_text(re.compile(r"\$(?!0\.00)\d\.\d\d"))
        expect(phone.locator(".from-bot img").last).not_to_have_js_property("naturalWidth", 0)
        with page.expect_popup() as opened:
            group.get_by_role("link").last.click()
        expect(opened.value.locator("body")).to_contain_text("Dana")
    assert up.stop() == 0
    assert up.printed.splitlines()[-1].startswith("Play in the sandbox")


def test_at_phone_width_markup_is_text_and_files_and_privacy_mode_work(start_up):
    up = start_up("fakeredis")
    with browser_page(PHONE, reduced_motion="reduce") as page:
        page.goto(up.url)
        page.get_by_role("button", name="Look around first").click()
        page.get_by_role("button", name="Add player").click()
        page.get_by_label("Name").fill(MARKUP)
        page.get_by_role("radio", name="SMS").check()
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.locator("#players")).to_contain_text(MARKUP)

        tabs, group = page.locator("#tabs"), screen(page, "Group")
        tabs.get_by_text("Private chat").click()
        deck = {"name": "ours.txt", "mimeType": "text/plain", "buffer": b"Red\nGreen\nBlue\n"}
        screen(page, "Private chat").locator("[type=file]").set_input_files(deck)
        expect(screen(page, "Private chat")).to_contain_text("/set deck ours")

        tabs.get_by_text("Group").click()
        type_in(group, "/new")
        lobby = group.locator(".from-bot").first
        for name in ("Ben", "Dana", "Eli", MARKUP, "edited"):
            expect(lobby).to_contain_text(name)
        page.get_by_role("button", name="Play as Ben").first.click()
        expect(page.get_by_role("button", name="Hand Ben to")).to_be_visible()
        group.get_by_role("combobox").select_option(label="as Ana")
        lobby.get_by_role("button", name="Go").click()
        expect(group).to_contain_text("Ana is the Boss")
        type_in(group, "/card <b>Bold</b> & <script>a()</script>")
        expect(group.locator(".from-bot").last).to_contain_text(
            "<b>Bold</b> & <script>a()</script>"
        )
        assert page.locator("body :is(script, img[src=x], .text b)").count() == 0

        expect(group.get_by_role("textbox")).to_have_attribute("placeholder", "Message as Ben")
        with page.expect_response("**/privacy"):
            page.get_by_role("switch").check()
        gif = {"name": "mine.gif", "mimeType": "image/gif", "buffer": clip(1)}
        drop(group, gif["buffer"])
        expect(group).to_contain_text("Privacy mode hid this from the bot")
        group.locator(".from-bot").last.get_by_role("button", name="Reply").click()
        group.locator("[type=file]").set_input_files(gif)
        expect(group.locator(".own .reaction")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
