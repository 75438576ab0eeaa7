"""Each game to a winner, by taps on the smallest phone, at a table with Telegram and SMS."""

import re

import pytest
from playwright.sync_api import expect

from bridge.announce.presenters import PRESENTERS
from engine.games.gifboss.moves import Vote
from engine.games.gift.cards import PARTS
from engine.play import PictureMove

BO = 3  # the seat in the browser
UNNAMED = re.compile(r"- (button|textbox|combobox|checkbox|img|link)(:| \[.*)?$", re.M)
TOO_SMALL = """() => [...document.querySelectorAll('button, .button, summary')]
  .filter(each => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map(each => each.textContent)"""


def look_over(player):
    """Nothing sticks out sideways, and every control has a name and room for a finger."""
    page = player.page
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
    assert not UNNAMED.findall(page.locator("body").aria_snapshot())
    assert not page.evaluate(TOO_SMALL)


def move_for_bo(party, player, seat, seed):
    """In Combo the Boss plays a GIF in round 2, so that both kinds of answer come up."""
    table = party.stored.table
    legal = table.legal_moves(seat)
    if PictureMove() in legal and (
        table.options.game != "combo" or table.round != 3 or party.stage.kind != "leading"
    ):
        player.gif(seed)
    elif party.stage.kind == "judging" and (vote := Vote(party.stage.number_of(BO))) in legal:
        player.whisper(str(vote.number))
    else:
        player.whisper(PRESENTERS[table.options.game].words(legal[0]))


@pytest.mark.parametrize("game", ["gif", "card", "combo"])
def test_gif_boss(party, seat_at, controller, game):
    ana, dana = seat_at("", f"{game} points 2")
    bo = controller("Bo").join(party.code)
    assert not bo.page.evaluate("isSecureContext")
    look_over(bo)
    ana.say("/go Bo")

    for seed in range(30):
        if (table := party.stored.table).winners:
            break
        if (seat := table.awaited[-1]) == BO:
            bo.reach(table)
            look_over(bo)
            bo.move(seed % 7)
        else:
            move_for_bo(party, (ana, dana)[seat - 1], seat, seed % 7)

    assert party.stored.table.winners == [BO]
    expect(bo.headline).to_have_text("You win!")
    look_over(bo)
    assert "Bo wins the game" in party.group.text and "Bo wins the game" in dana.text


def test_gift(party, controller):
    [ana] = party.table("gift", friends="Ana", phones="", go=False)
    bo = controller("Bo").join(party.code)
    ana.say("/go")
    ana.say("/point Ana +heart")
    seen = set()

    while not (table := party.stored.table).winners:
        stage, seat, row = party.stage, table.awaited[0], table.play.round.row
        lacking = [part for part in PARTS if part not in table.play.parts[2]]
        bo.reach(table)
        look_over(bo)
        seen.add((stage.kind, seat))
        match stage.kind, seat:
            case "laying", 1:
                ana.say("/lay")
            case "laying", 2:
                for part in (lacking * 3)[: max(3, len(lacking))]:
                    bo.page.locator(f"[data-pick={part}]").click()
                bo.tap("Lay these")
            case "writing", 1:
                ana.whisper(party.sentence_for(ana, seed=table.round))
            case "writing", 2:
                while bo.button("Redraw").count():
                    bo.tap("Redraw")
                    expect(bo.page.locator("#slots")).to_be_visible()
                bo.move(table.round)
            case "accusing", 1:  # wrongly, and where it helps Bo most
                plain = [at for at in range(len(row)) if at not in stage.reading.sentence.keywords]
                ana.say(f"/accuse {max(plain, key=lambda at: row[at].part in lacking) + 1}")
            case "accusing", 2:
                bo.tap(
                    bo.page.locator("#stage > .words button").nth(
                        stage.reading.sentence.keywords[0]
                    )
                )
            case "rewarding", 2:
                bo.tap("Steal Ana's Heart")
        assert table.round < 8

    assert table.winners == [2]
    assert {("laying", 2), ("writing", 2), ("accusing", 2), ("rewarding", 2)} <= seen
    expect(bo.headline).to_have_text("You win!")


def test_a_gif_is_found_in_a_grid_and_a_round_is_sat_out(party, seat_at, controller):
    ana, _ = seat_at("")
    bo = controller("Bo").join(party.code)
    ana.say("/go")
    ana.say("/draw")
    bo.type(bo.page.get_by_role("searchbox"), "happy <b>dog")
    grid = bo.page.locator("#found button:has(video)")
    expect(grid).to_have_count(4)
    first = grid.first.get_attribute("id")
    look_over(bo)

    bo.tap("Show others")
    expect(grid.first).not_to_have_attribute("id", first)
    bo.tap(grid.nth(1))
    expect(bo.headline).to_have_text("Your entry is in!")
    expect(grid.nth(1)).to_have_attribute("aria-pressed", "true")

    bo.tap("Take it back")
    bo.tap("Sit this one out")
    expect(bo.headline).to_have_text("You sit this one out")
    assert BO not in party.stored.table.awaited
