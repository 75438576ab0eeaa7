"""WEB: a seat that has a phone and a page at once."""

import re

import pytest
from playwright.sync_api import expect

from bridge.work.records import StoredTable
from engine.store.keys import DAY
from tests.support.programs import until
from tests.support.stored import contents


def link_of(player):
    player.whisper("web")
    return re.search(r"/w/\w+", player.texts[-1])[0]


@pytest.fixture
def page_of(party):
    def open_page(player):
        page, link = party.browser(player.name), link_of(player)
        page.http.get(link)
        assert page.post(link).status_code == 303
        page.look()
        player.news()
        return page

    return open_page


def test_a_phones_welcome_offers_it(party, make_party):
    without = make_party(browser_seats=False)

    assert "Send WEB" in party.table(go=False)[2].text
    assert "WEB" not in without.table(go=False)[2].text


def test_without_browser_seats_it_says_so(make_party):
    dana = make_party(browser_seats=False).table()[2]
    dana.say("web")

    assert "not switched on" in dana.last.body


def test_no_text_goes_while_the_page_is_visible(party, page_of):
    ana, ben, dana, eli = party.table("points 1")
    page, spent = page_of(dana), len(dana.messages)
    ana.say("/draw")
    assert page.view["turn"]
    for _ in range(20):
        party.wait(5)
        page.look()
    ana.say("/say hurry up")
    page.send(b"no picture")
    for seed, player in enumerate((ben, page, eli)):
        player.gif(seed)
    page.look()
    dana.say("score")
    party.all_vote_for(eli, (ana, ben, page, eli))
    party.wait(60)

    assert party.stored.table.winners == [4]
    assert len(dana.messages) == spent
    assert "Ana: hurry up" in page.texts
    assert any(text.startswith("Scores") for text in page.texts)
    assert "Eli" in page.texts[-1]


@pytest.mark.parametrize("last_word", ["hidden", "none, as from a locked phone"])
def test_texts_resume_with_the_prompt_within_20_seconds(party, page_of, last_word):
    ana, _, dana, _ = party.table()
    page = page_of(dana)
    ana.say("/card Monday morning")
    page.look()
    if last_word == "hidden":
        page.look(visible=False)
    party.wait(10)
    assert dana.news() == ""  # they may be picking a file
    party.wait(10)

    assert "Monday morning" in dana.news()
    dana.gif(1)
    assert 3 in party.stage.entries
    assert party.stored.table.seat(3).slow


def test_nothing_is_sent_until_a_move_is_owed_and_then_at_once(party, page_of):
    ana, _, dana, _ = party.table()
    page = page_of(dana)
    page.look(visible=False)
    ana.say("/say thinking")
    party.wait(120)
    assert dana.news() == ""
    ana.say("/card Monday morning")
    assert "Monday morning" in dana.news()
    page.look()
    ana.say("/skip")

    assert dana.news() == ""


def test_a_text_from_somebody_who_left_the_page_is_answered_by_text(party, page_of):
    dana = party.table()[2]
    page_of(dana).look(visible=False)
    dana.say("score")

    assert "Scores" in dana.news()


def test_the_end_reaches_whoever_has_looked_away(party, page_of):
    ana, _, dana, _ = party.table()
    page_of(dana)
    party.wait(30)
    ana.say("/close")

    assert "closed" in dana.news()


def test_a_telegram_seat_gets_its_link_and_its_hand_in_private(party, page_of):
    ana, ben, *_ = party.table("card")
    ben.say("/web")
    assert "/w/" in ben.last.text
    assert "/w/" not in party.group.text
    page = page_of(ben)
    ana.gif(1)
    assert ben.news() == ""
    hand = party.stored.table.play.hands[2]
    assert hand["A"].text.split()[-1].strip(".") in page.view["parts"]["stage"]
    party.wait(20)

    assert hand["A"].text in ben.news()


def test_a_preview_uses_nothing_up_and_the_link_seats_one_browser(party):
    dana = party.table()[2]
    link, preview, own, other = link_of(dana), *map(party.browser, "PDX")
    for browser in preview, own, other:
        assert browser.http.get(link).status_code == 200
    assert preview.say("leave").status_code == 403

    assert own.post(link).status_code == own.post(link).status_code == 303
    assert own.http.get(link).status_code == 303
    assert other.post(link).status_code == 404
    assert (own.view["code"], other.view["code"]) == (party.code, "")


def test_a_link_ends_with_the_next_or_after_a_day(party):
    dana, browser = party.table(go=False)[2], party.browser("Dana")
    first, second = link_of(dana), link_of(dana)
    assert browser.http.get(first).status_code == 404
    assert browser.http.get(second).status_code == 200
    party.now += DAY

    assert "for a new one" in browser.http.get(second).text


def test_a_browser_with_a_seat_of_its_own_leaves_that(party, seat_at):
    _, dana, bo = seat_at()
    link = link_of(dana)
    assert f"Leave table {party.code}" in bo.http.get(link).text
    bo.post(link)

    assert party.stored.table.seated == [1, 2]


def test_the_page_plays_on_after_stop(party, page_of):
    ana, _, dana, _ = party.table()
    page = page_of(dana)
    dana.say("STOP")
    ana.say("/draw")
    page.gif(1)

    assert 3 in party.stage.entries
    assert dana.news() == ""


def test_a_seat_on_a_page_is_left_out_of_the_cost_estimate(party, page_of):
    ana, _, dana, eli = party.table(go=False)
    for page in [page_of(dana), page_of(eli)]:
        page.look()
    ana.say("/go")

    assert party.store.get(StoredTable, party.code).table.running
    assert "may cost" not in party.group.text


@pytest.mark.parametrize("by", ["phone", "page"])
def test_forget_me_ends_the_pages_session_and_leaves_no_number(party, page_of, by):
    dana = party.table()[2]
    page = page_of(dana)
    link_of(dana)
    (dana if by == "phone" else page).say("forget me")

    assert page.say("score").status_code == 403
    assert dana.number[1:] not in repr(contents(party.store.redis))


def test_the_page_plays_on_when_the_budget_is_spent(make_party):
    party = make_party(sms_daily_budget=0.25)
    ana, _, dana, eli = party.table("card", go=False)
    page, link = party.browser("Dana"), link_of(dana)
    page.http.get(link)
    page.post(link)
    page.look()
    ana.say("/go")
    for seed in range(6):
        page.look()
        ana.gif(seed)
        ana.say("/undo")

    table = party.stored.table
    assert not table.seat(table.find(eli.name)).present
    assert table.seat(table.find(dana.name)).present


def test_in_chromium_the_link_opens_the_seat_and_a_closed_page_brings_texts_back(party, controller):
    ana, _, dana, _ = party.table("card")
    phone, link = controller("Dana"), link_of(dana)
    phone.page.goto(phone.url + link)
    phone.button("Play here").click()
    expect(phone.page).to_have_url(re.compile("/s/$"))
    until(lambda: phone.page.title() and party.stored.on_pages)  # Playwright runs only when called
    dana.news()
    ana.gif(1)
    expect(phone.headline).to_have_text("Play your best caption")
    assert dana.news() == ""
    phone.page.close()
    party.wait(20)

    assert party.stored.table.play.hands[3]["A"].text in dana.news()
