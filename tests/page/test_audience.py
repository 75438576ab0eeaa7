"""People without a seat, voting on the table's page and in the group."""

import pytest
from playwright.sync_api import expect

from bridge.work.records import StoredTable
from engine.store import audience, keys
from tests.page.test_browser import overflow
from tests.page.test_view import source
from tests.support.browser import PHONE
from tests.support.seats import BrowserClient


class Fan(BrowserClient):
    def __init__(self, party, ip="203.0.113.7"):
        super().__init__(party.app, "Fan", ip)
        self.party = party

    def vote(self, choice, ballot=None, token=None, **request):
        stored = self.party.stored
        number = self.party.number_of(choice) if hasattr(choice, "name") else choice
        form = {"ballot": ballot or stored.table.first_stage, "choice": number}
        return self.post(f"/t/{token or stored.page}/vote", data=form, **request).status_code


def tally(party):
    return party.store.audience.tally(party.stored.ballot)


def kept(party):
    return party.store.redis.keys("partyline:audience*")


def test_the_favourite_is_named_and_changes_no_score(make_party, any_redis):
    party = make_party(any_redis)
    _, ben, dana, eli = players = party.table_at_the_vote()
    wavering = Fan(party)
    assert [wavering.vote(each) for each in (ben, ben, dana)] == [200] * 3
    assert {Fan(party).vote(each) for each in (dana, eli)} == {200}
    assert tally(party) == {int(party.number_of(dana)): 2, int(party.number_of(eli)): 1}
    assert {0 < party.store.redis.ttl(key) <= 7 * keys.DAY for key in kept(party)} == {True}

    party.all_vote_for(ben, players)

    assert "Ben wins round 1 with 3 votes!\nThe audience liked Dana's best." in party.group.text
    assert "The audience liked yours best." in dana.text
    assert "Ben 1, Ana 0, Dana 0, Eli 0" in party.group.text
    assert "The audience's favourite in round 1: Dana" in source(party)
    assert not kept(party)


def test_with_no_audience_nothing_is_said_of_one(party):
    _, ben, dana, _ = players = party.table_at_the_vote("audience counts")
    party.all_vote_for(ben, players)
    assert "audience" not in party.group.text + dana.text


@pytest.mark.parametrize("fans", [1, 30])
def test_when_it_counts_the_audience_is_one_vote(party, fans):
    ana, ben, dana, eli = party.table_at_the_vote("audience counts")
    for _ in range(fans):
        Fan(party).vote(dana)
    for voter, choice in (ana, ben), (dana, ben), (ben, dana), (eli, dana):
        voter.say(party.number_of(choice))
    assert "The audience's vote went to Dana.\nDana wins round 1 with 3 votes!" in party.group.text


def test_a_split_audience_has_no_vote(party):
    _, ben, dana, eli = players = party.table_at_the_vote("audience counts")
    for choice in ben, eli:
        Fan(party).vote(choice)
    party.all_vote_for(dana, players)
    assert "Dana wins round 1 with 3 votes!\nThe audience was split." in party.group.text


def test_what_the_audience_said_before_a_tie_break_stands(party):
    players = party.table("audience counts", friends="Ana Ben Cy Di Ed", phones="")
    ana, ben, cy, di, ed = players
    ana.say("/draw")
    for seed, player in enumerate(players[1:]):
        player.gif(seed)
    Fan(party).vote(cy)
    for voter, choice in (ana, ed), (ben, cy), (cy, ben), (di, ben), (ed, di):
        voter.say(party.number_of(choice))
    assert party.stage.tied == sorted(int(party.number_of(each)) for each in (ben, cy))
    assert Fan(party).vote(ben) == 409
    assert 'class="vote"' not in source(party)
    ana.say(party.number_of(ben))
    assert "The audience's vote went to Cy.\nA tie!" in party.group.text


def test_the_boss_s_pick_is_not_outvoted_and_a_vetoed_entry_is_no_favourite(party):
    ana, ben, dana, eli = party.table_at_the_vote("audience counts judge boss")
    for choice in eli, eli, dana:
        Fan(party).vote(choice)
    ana.say(f"/veto {party.number_of(eli)}")
    ana.say(party.number_of(ben))
    assert "Ben wins round 1!\nThe audience liked Dana's best." in party.group.text


def test_a_tap_in_the_group_gets_a_toast_and_nothing_else(party):
    _, ben, dana, _ = players = party.table_at_the_vote()
    fay, board, before = party.friend("Fay", opened=True), party.group.last, party.stored
    for choice in ben, dana:
        number = party.number_of(choice)
        assert fay.press(number) == f"Your audience vote for {number} is in. To play, send /join."
    assert (party.stored, party.group.last, tally(party)) == (before, board, {int(number): 1})

    party.all_vote_for(ben, players)

    assert "The audience liked Dana's best." in party.group.text
    assert "late" in fay.press(number, board)
    assert not fay.messages


def test_off_takes_no_vote_anywhere(party):
    ana, ben, dana, _ = players = party.table_at_the_vote()
    Fan(party).vote(dana)
    ana.say("/set audience off")
    party.group.news()
    assert Fan(party).vote(dana) == 409
    assert "no seat" in party.friend("Fay").press("1")
    assert "audience" not in source(party)
    party.all_vote_for(ben, players)
    assert "audience" not in party.group.news()


def test_a_vote_on_the_page_never_writes_the_table(party):
    party.table_at_the_vote()
    redis, table = party.store.redis, keys.named(StoredTable.kind, party.code)
    before, others = redis.hgetall(table), set(redis.keys())
    Fan(party).vote(1)
    assert (redis.hgetall(table), set(redis.keys()) - others) == (before, set(kept(party)))
    assert b"203.0.113.7" not in repr([redis.hgetall(key) for key in kept(party)]).encode()


def test_only_this_round_s_entries_from_our_own_page_are_taken(party):
    ana, *_ = party.table_at_the_vote()
    fan, ballot = Fan(party), party.stored.table.first_stage
    wrong = [{"choice": each} for each in (0, 4, -1, "", "x", "1.0", "9" * 400)]
    wrong += [{"choice": 1, "ballot": ballot + 1}, {"choice": 1, "token": party.code}]
    assert {fan.vote(**how) for how in wrong} == {409}
    assert fan.vote("9" * 2000) == 413
    assert {fan.vote(1, headers={"Origin": o}) for o in ("https://evil.example", "null")} == {403}
    assert not kept(party)
    fan.vote(1)
    ana.say("/close")
    assert not kept(party)


def test_one_client_has_a_limit_behind_a_proxy_too(make_party, any_redis, monkeypatch):
    for limit, most in ("VOTERS_A_CLIENT", 2), ("VOTES_A_CLIENT", 4), ("MOST_VOTERS", 4):
        monkeypatch.setattr(audience, limit, most)
    party = make_party(any_redis)
    party.table_at_the_vote()

    def vote(client, fan=None, choice=1):
        hops = {"X-Forwarded-For": f"198.51.100.{len(kept(party))}, 203.0.113.{client}"}
        return (fan or Fan(party, "127.0.0.1")).vote(choice, headers=hops)

    assert [vote(1) for _ in range(3)] == [200, 200, 429]
    wavering = Fan(party, "127.0.0.1")
    assert [vote(2, wavering, choice) for choice in (1, 2, 1, 2, 3, 2)] == [200] * 4 + [429, 200]
    assert [vote(3), vote(4)] == [200, 429]
    assert tally(party) == {1: 3, 2: 1}


def test_a_browser_with_a_seat_is_not_audience_too(make_party):
    party = make_party()
    party.table_at_the_vote()
    fan = Fan(party)
    fan.join(party.code)
    assert (fan.vote(1), tally(party)) == (409, {})


@pytest.mark.parametrize(
    ("options", "seats", "offer"),
    [("gif", 20, "vote as the audience"), ("gift", 8, "watch it here"), ("audience off", 20, "")],
)
def test_whoever_finds_the_table_full_is_sent_to_its_page(make_party, options, seats, offer):
    party = make_party()
    names = " ".join(f"P{letter}" for letter in "abcdefghijklmnopqrst"[:seats])
    host, *_ = party.table(options, friends=names, phones="", go=False)
    late, token, client = party.phone("Fay"), party.stored.page, party.app.test_client()
    late.say(f"{party.code} Fay")
    assert "is full" in late.text
    assert (f"{offer}: https://games.example/t/{token}" in late.text) == bool(offer)
    assert (token in client.get(f"/j/{party.code}").text) == bool(offer)
    assert ("Join the audience" in source(party)) == ("audience" in offer)

    host.say("/lock")
    late.news()
    late.say(f"{party.code} Fay")
    assert token not in late.news() + client.get(f"/j/{party.code}").text


def test_voting_on_a_phone(party, watch):
    ana, ben, dana, _ = players = party.table_at_the_vote()
    bens, danas = party.number_of(ben), party.number_of(dana)
    page = watch(party, PHONE)
    chosen, status = page.get_by_role("button", pressed=True), page.locator("#audience")
    page.get_by_role("button", name=f"Vote for entry {bens}").click()
    expect(chosen).to_have_attribute("value", bens)
    page.get_by_role("button", name=f"Vote for entry {danas}").press("Enter")
    expect(status).to_contain_text(f"Your vote for {danas} is in")
    page.reload()
    ana.say(bens)
    expect(page.locator(".awaited li")).to_have_count(3)
    expect(chosen).to_have_attribute("value", danas)
    assert (tally(party), overflow(page)[0]) == ({int(danas): 1}, 0)

    page.route("**/vote", lambda route: route.abort())
    page.get_by_role("button", name=f"Vote for entry {bens}").click()
    expect(status).to_contain_text("Not counted")
    expect(chosen).to_have_attribute("value", danas)

    party.all_vote_for(ben, players[1:])
    expect(page.locator(".favourite")).to_contain_text("round 1: Dana")
    expect(page.locator("button")).to_have_count(0)
