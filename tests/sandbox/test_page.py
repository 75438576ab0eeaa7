import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from bridge.telegram.plain import plain
from engine.catalog import GAMES
from tests.support.browser import LAPTOP, PHONE
from tests.support.clips import clip
from tests.support.programs import until

MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def visit(open_page):
    def visit(up, size=LAPTOP):
        page = open_page(size, reduced_motion="reduce")
        page.goto(up.url)
        return page

    return visit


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


def play_by_hand(page, up, group):
    """Make Ana's moves, by the gallery or a button, until the game is over."""

    def next_step():
        state = up.state
        return (state["players"][0]["turn"] or not state["playing"]) and state

    expect(page.locator("#coach")).to_contain_text("Ana, your move in the group")
    for count in range(200):
        state = until(next_step, 60)
        if not state["playing"]:
            return
        keys = group.locator(".from-bot:has(.keys button)").last.locator(".keys button")
        if state["players"][0]["turn"]["gif"]:
            group.get_by_role("button", name="GIF", exact=True).click()
            group.locator(".gallery button").nth(count % 15).click()
        else:
            keys.nth(count % 2 % keys.count() if voting(state) else 0).click()
        with suppress(TimeoutError):  # it may have been her own entry, or a GIF that was taken
            until(
                lambda turn=state["players"][0]["turn"]: up.state["players"][0]["turn"] != turn, 2
            )
    raise AssertionError("nobody won")


def voting(state):
    rows = next(post["buttons"] for post in reversed(state["group"]) if post["buttons"])
    return rows[0][0]["label"].isdigit()


def play_to_a_winner(page, up):
    group, phone = screen(page, "Group"), screen(page, "Dana's phone")
    play_by_hand(page, up, group)

    expect(page.locator("#coach")).to_contain_text("The game is over: ")
    expect(page.get_by_text("play money")).to_be_in_viewport()
    expect(phone.locator(".extra")).to_have_text(re.compile(r"\$(?!0\.00)\d\.\d\d"))
    expect(phone.locator(".from-bot img").last).not_to_have_js_property("naturalWidth", 0)
    with page.expect_popup() as opened:
        group.get_by_role("link").last.click()
    expect(opened.value.locator("body")).to_contain_text("Dana")
    assert up.stop() == 0
    assert up.printed.splitlines()[-1].startswith("Play in the sandbox")


def leave_three_players(up):
    """For fewer rounds."""
    up.ask(f"/sandbox/players/{up.state['players'][-1]['id']}/remove", "")


def test_an_open_page_shows_the_card_after_a_restart_and_plays_on_to_a_winner(start_up, visit):
    up = start_up()
    assert "lost when this stops" not in up.printed
    leave_three_players(up)
    page = visit(up)
    page.route("**/sandbox/files/**", lambda route: route.abort())  # as while it is stopping
    page.locator(".choices [value=gif]").click()
    expect(page.locator("#notice")).to_be_hidden()
    card = screen(page, "Group").locator(".from-bot img").first
    expect(screen(page, "Group").locator(".from-bot .file")).to_be_visible()
    up.stop()
    page.unroute("**/sandbox/files/**")

    again = start_up(PORT=str(up.port))

    expect(card).to_be_visible()
    expect(card).not_to_have_js_property("naturalWidth", 0)
    play_to_a_winner(page, again)


def test_without_redis_an_open_page_starts_afresh_and_plays_to_a_winner(start_up, visit):
    up = start_up("fakeredis")
    assert "lost when this stops" in up.printed
    page = visit(up)
    expect(page.locator(".choices button")).to_have_count(len(GAMES))
    page.locator(".choices [value=card]").click()
    expect(page.locator("#notice")).to_contain_text("lost when this stops")
    expect(page.locator("#coach")).to_contain_text("Ana, your move in private")
    up.stop()
    expect(page.locator("#notice")).to_contain_text("not answering")

    again = start_up("fakeredis", PORT=str(up.port))

    leave_three_players(again)
    page.locator("dialog[open] .choices [value=gif]").click()
    play_to_a_winner(page, again)


def test_at_phone_width_markup_is_text_and_files_and_privacy_mode_work(start_up, visit):
    up = start_up()
    page = visit(up, PHONE)
    page.get_by_role("button", name="Look around first").click()
    page.get_by_role("button", name="Add player").click()
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_role("radio", name="Browser").check()
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#players")).to_contain_text(MARKUP)

    tabs, group = page.locator("#tabs"), screen(page, "Group")
    tabs.get_by_text("Private chat").click()
    deck = {"name": "ours.txt", "mimeType": "text/plain", "buffer": b"Red\nGreen\nBlue\n"}
    screen(page, "Private chat").locator("[type=file]").set_input_files(deck)
    expect(screen(page, "Private chat").locator(".from-bot")).to_contain_text("ours")

    tabs.get_by_text("Group").click()
    type_in(group, "/new")
    lobby = group.locator(".from-bot").first
    for name in ("Ben", "Dana", "Eli", MARKUP, "edited"):
        expect(lobby).to_contain_text(name)
    page.get_by_role("button", name="Play as Ben").first.click()
    expect(page.get_by_role("button", name="Hand Ben to")).to_be_visible()
    group.get_by_role("combobox").select_option(label="as Ana")
    lobby.get_by_role("button", name="Go", exact=True).click()
    expect(page.locator("#coach")).to_contain_text("Ana, your move")
    card = "<b>Bold</b> & <script>a()</script>"
    type_in(group, f"/card {card}")
    expect(group.locator(".from-bot").last).to_contain_text(plain(card))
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
    expect(page.get_by_text("play money")).to_be_in_viewport()


def test_the_browser_seat_is_the_real_page_and_can_be_played_by_hand(start_up, visit):
    up = start_up()
    up.ask(f"/sandbox/players/{up.state['players'][0]['id']}/scripted", '{"on": true}')
    page = visit(up)
    page.get_by_role("button", name="Look around first").click()
    device = screen(page, "Eli's browser")
    device.get_by_role("button", name="Play as Eli").click()
    page.get_by_role("button", name="New game").click()
    page.locator(".choices [value=gif]").click()
    expect(page.locator("#coach")).to_contain_text("Eli, your move in the browser")

    seat = device.frame_locator("iframe")
    seat.locator("#say input").fill("say Hello from the frame")
    seat.locator("#say input").press("Enter")
    up.hear("Hello from the frame")
    with page.expect_response("**/s/upload?*"):
        gif = {"name": "mine.gif", "mimeType": "image/gif", "buffer": clip(1)}
        seat.locator("#stage [type=file]").set_input_files(gif)
    expect(page.locator("#coach")).to_contain_text("To vote")
