"""What the server puts on a table's page."""

import html
import re

import segno
from fakeredis import FakeRedis, FakeServer


def get(party, **request):
    return party.app.test_client().get(f"/t/{party.stored.page}", **request)


def source(party):
    return html.unescape(get(party).text)


def stage(party):
    return re.search(r'<div id="stage".*</main>', source(party), re.S)[0]


def test_the_lobby_has_a_qr_code_for_each_way_in_until_it_is_locked(party):
    ana, *_ = party.table(go=False)
    page, channels = source(party), party.program.services.channels.values()
    links = [channel.invitation(party.code).link for channel in channels]
    assert len(links) == 3
    for link in links:
        strokes = re.findall(r' d="(M[^"]+)"', segno.make_qr(link, error="m").svg_inline())[-1]
        assert re.search(rf'href="{re.escape(link)}".*{re.escape(strokes[8:])}', page)
    ana.say("/lock")
    assert "<svg" not in source(party)


def test_entries_stay_hidden_until_the_vote_and_nameless_in_it(party):
    ana, ben, dana, eli = party.table()
    ana.say("/card Monday again")
    ben.gif(1)
    dana.gif(2)
    assert "Monday again" in stage(party)
    assert "/media/" not in source(party)
    eli.gif(3)
    clips = re.findall(r'src="\.\.(/media/[^"]+)"', stage(party))
    assert [party.app.test_client().get(clip).mimetype for clip in clips] == ["video/mp4"] * 3
    assert not re.search("Ben|Dana|Eli", stage(party))
    assert not re.search(f"555.?010[12]|{party.stored.table.seed}", source(party))


def test_no_hand_is_shown(party):
    ana, ben, dana, eli = party.table("card")
    ana.gif(1)
    hands = [re.findall(r"^[A-J]\. (.+)", each.text, re.M) for each in (ben, dana, eli)]
    assert [len(hand) for hand in hands] == [10] * 3

    def visible():
        page = source(party)
        return [card for hand in hands for card in hand if f">{card}<" in page]

    ben.whisper("A")
    dana.whisper("B")
    assert visible() == []
    eli.whisper("C")
    assert visible() == [hands[0][0], hands[1][1], hands[2][2]]


def test_a_paused_table_has_no_countdown(party):
    ana, *_ = party.table()
    assert "data-deadline" in source(party)
    ana.say("/pause")
    assert "Paused" in source(party)
    assert "data-deadline" not in source(party)


def test_an_unchanged_page_is_not_sent_again(party):
    ana, *_ = party.table()
    known = {"If-None-Match": get(party).headers["ETag"]}
    party.wait(5)
    assert get(party, headers=known).status_code == 304
    ana.say("/draw")
    assert get(party, headers=known).status_code == 200


def test_the_page_keeps_its_address_to_itself(party):
    party.table()
    headers = get(party).headers
    assert headers["Referrer-Policy"] == "same-origin"
    assert "noindex" in headers["X-Robots-Tag"]
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_only_the_token_opens_a_table(make_party):
    server = FakeServer()
    party = make_party(FakeRedis(server=server))
    party.table()
    client, token = party.app.test_client(), party.stored.page
    assert client.get(f"/t/{token}.").status_code == 200
    assert client.post(f"/t/{token}").status_code == 405
    for wrong in party.code, token[:-1], "💥":
        answer = client.get(f"/t/{wrong}")
        assert (answer.status_code, "No table here" in answer.text) == (404, True)
    server.connected = False
    answer = client.get(f"/t/{token}")
    assert (answer.status_code, "Back in a moment" in answer.text) == (503, True)


def test_a_game_under_way_offers_a_way_in_until_it_is_locked(party):
    ana, *_ = party.table()
    for channel in party.program.services.channels.values():
        assert f'href="{channel.invitation(party.code).link}"' in source(party)
    ana.say("/lock")
    assert 'class="way"' not in source(party)
