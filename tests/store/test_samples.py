"""What a released version stored must open in every later one.

Those of format 1 were written by release 8c26259, or before it. No sample is regenerated or edited:
a missing one fails its test, and a new format gets new samples beside the old.

A sample holds the time and all that Redis held. The compressed ones also hold what the stand-in for
Telegram remembered, and Twilio's if a file waits there, so that old messages can be edited, old
buttons pressed and uploads fetched.
"""

import gzip
import json
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest

from bridge.browser.sessions import COOKIE
from engine.store.record import FORMAT
from tests.support.clips import pictures_in
from tests.support.processes import ROOT, bare_environment
from tests.support.programs import until
from workers.runtime.consumers import Consumer

SAMPLES = Path(__file__).parent / "samples"
FORMATS = range(1, FORMAT + 1)
CARD = '"A sample worth keeping"'


def decode(value):
    return b64decode(value["base64"]) if isinstance(value, dict) else value


def read(name, format=1):
    path = SAMPLES / f"format-{format}-{name}.json"
    if path.exists():
        return json.loads(path.read_bytes())
    return json.loads(gzip.decompress(path.with_suffix(".json.gz").read_bytes()))


def load(party, sample):
    """Returns Ana (the host), Ben, Dana and Eli. No work is done yet."""
    friends = [party.friend(name, opened=True) for name in ("Ana", "Ben")]
    redis, party.now = party.store.redis, sample["now"]
    if "telegram" in sample:
        party.telegram.restore(sample["telegram"])
    if twilio := sample.get("twilio"):
        # The stand-in has a new port each time, and the address of an upload names it.
        sample = json.loads(json.dumps(sample).replace(twilio["url"], party.twilio.url))
        party.twilio.restore(sample["twilio"]["state"])
    for key, (kind, value) in sample["keys"].items():
        match kind:
            case "hash":
                redis.hset(key, mapping={name: decode(data) for name, data in value.items()})
            case "zset":
                redis.zadd(key, value)
            case "set" | "list" if "telegram" not in sample and re.search(":(seen|recent):", key):
                pass  # new stand-ins number their messages from the start again
            case "set":
                redis.sadd(key, *value)
            case "list":
                redis.rpush(key, *value)
            case _:
                redis.set(key, value)
    party.group.news()
    return *friends, party.phone("Dana"), party.phone("Eli")


@pytest.fixture
def resume(make_party, any_redis):
    def resume(name, format=1):
        party = make_party(any_redis)
        players = load(party, read(name, format))
        party.settle()
        return party, *players

    return resume


def frames_posted(party, post):
    assert post.media, f"no picture with {post.text!r}"
    return len(pictures_in(party.telegram.read(post.media)))


def frames_texted(text):
    assert text.media, f"no picture with {text.body!r}"
    return len(pictures_in(text.media[0].data))


def vote_for_dana(party, ana, ben, dana, eli):
    """Of two entries, hers and Ben's."""
    [hers] = re.findall(r"Yours is (\d)", dana.text)
    ana.press(hers)
    ben.press(hers)
    eli.say(hers)
    dana.say("2" if hers == "1" else "1")
    assert all("Dana wins the game!" in inbox.text for inbox in (party.group, eli))


@pytest.mark.parametrize("format", FORMATS)
def test_a_stored_round_of_gif_boss_plays_on(resume, format):
    party, ana, ben, dana, eli = resume("gif-boss", format)
    assert dana.last.body == "Got it, your entry is in."
    eli.say("hand")
    assert eli.last.body.count("\n") == 10

    party.time_out()
    assert CARD in dana.last.body
    assert dana.last.media
    for voter in (ana, dana):
        voter.say(party.number_of(ben))
    ben.say(party.number_of(dana))
    assert "Out of time: Eli." in eli.last.body
    assert "Ben wins the game!" in eli.last.body


def write(player):
    player.whisper(player.party.sentence_for(player))


@pytest.mark.parametrize("format", FORMATS)
def test_a_stored_round_of_gift_plays_on(resume, format):
    party, _, _, dana, eli = resume("gift", format)
    eli.say("?")
    write(eli)
    while party.stored.table.round == 1:
        party.time_out()

    assert dana.text.count(" and gained ") == 4
    assert all(f"{name} 1/5" in dana.text for name in ("Ana", "Ben", "Dana", "Eli"))


def browsers(party):
    """Bo's own, and the one that Dana opened with WEB."""
    pages = party.browser("Bo"), party.browser("Dana")
    for page in pages:
        page.http.set_cookie(COOKIE, page.name.ljust(43, "x"))
    return pages


@pytest.mark.parametrize("format", FORMATS[1:])
def test_stored_browsers_have_their_seats_and_news(resume, format):
    party, *_ = resume("browsers", format)
    for seed, page in enumerate(browsers(party)):
        assert "Ana: Still here" in page.texts
        page.gif(seed)

    assert [party.stored.table.seat(seat).name for seat in party.stage.entries] == ["Bo", "Dana"]


def test_a_waiting_board_and_enlarged_entry_are_drawn_and_delivered(resume):
    party, ana, ben, dana, eli = resume("undrawn-board")
    board, enlarged = dana.messages

    assert all("Vote for the best!" in text for text in (party.group.last.text, board.body))
    assert frames_posted(party, party.group.last) > 1
    assert frames_texted(board) > 1
    assert frames_texted(eli.last) > 1
    assert enlarged.body == "Entry 1."
    assert frames_texted(enlarged) > 1
    vote_for_dana(party, ana, ben, dana, eli)


def test_a_waiting_card_is_drawn_and_delivered(resume):
    party, _, _, dana, _ = resume("undrawn-card")

    assert all(CARD in text for text in (party.group.last.text, dana.last.body))
    assert frames_posted(party, party.group.last) == frames_texted(dana.last) == 1
    dana.gif(1)
    assert dana.last.body == "Got it, your entry is in."


def test_a_waiting_invitation_is_drawn_and_delivered(resume):
    party, _, _, dana, _ = resume("undrawn-invite")

    assert all("Join us at table" in text for text in (party.group.last.text, dana.last.body))
    assert frames_posted(party, party.group.last) == frames_texted(dana.last) == 1
    fay = party.phone("Fay")
    fay.say(f"{party.code} Fay")
    assert "You're in, Fay!" in fay.text


def test_a_waiting_picture_of_a_gift_table_is_drawn_and_delivered(resume):
    party, *players = resume("undrawn-gift-table")

    assert "Round 1. Letters:" in party.group.last.text
    assert frames_posted(party, party.group.last) == 1
    for player in players:
        player.whisper("?")
        write(player)
    assert "Tap a word to accuse it" in party.group.last.text


def test_waiting_uploads_become_entries_and_a_deck(resume):
    party, ana, ben, dana, eli = resume("uploads")
    assert dana.last.body == "Got it, your entry is in."
    assert "/set deck our-jokes" in ana.last.text

    party.time_out()  # Eli sends nothing
    assert frames_texted(dana.last) > 1
    vote_for_dana(party, ana, ben, dana, eli)

    ana.say("/set game card deck our-jokes")
    ana.say("/again")
    dana.say("hand")
    assert dana.last.body.count("Our own café joke") == 10


def test_unsent_messages_go_out_once_with_their_buttons_and_edits(resume):
    party, ana, _, dana, eli = resume("unsent")
    party.wait(5)

    [lobby] = [post for post in party.group.messages if "Seated:" in post.text]
    assert "Seated: Ana, Ben, Dana and Eli." in lobby.text
    assert "Go" in lobby.labels
    assert eli.texts[0].startswith("You're in, Eli!")
    for inbox in (party.group, dana, eli):
        assert inbox.text.count("Round 1. Ana is the Boss") == 1
    ana.press("Draw a card")
    assert "Send the GIF that fits it best!" in dana.last.body


def test_waiting_rq_jobs_are_run_by_a_real_worker(make_party, real_redis, monkeypatch):
    party, sample = make_party(real_redis), read("rq-jobs")
    _, _, dana, eli = load(party, sample)
    stored = {key.removeprefix("rq:job:") for key in sample["keys"] if key.startswith("rq:job:")}
    assert len(stored) == 3  # one on each queue
    done, perform = set(), Consumer.execute_job

    def perform_and_note(consumer, job, queue):
        """The scheduler's new jobs would deliver the card even if the stored ones failed."""
        perform(consumer, job, queue)
        done.add(job.id)

    def delivered():
        party.now += 0.001  # past the waits between sends
        party.twilio.settle()
        return all(CARD in inbox.text for inbox in (party.group, dana, eli))

    monkeypatch.setattr(Consumer, "execute_job", perform_and_note)
    monkeypatch.setattr("workers.runtime.consumers.LONGEST_JOB", 0.1)
    party.program.start_worker()
    until(delivered)
    until(lambda: stored <= done)

    assert frames_posted(party, party.group.last) == frames_texted(dana.last) == 1


def test_a_backup_of_a_game_killed_while_drawing_its_board_plays_on(
    make_party, real_redis, redis_server, tmp_path
):
    restoring = subprocess.run(
        [sys.executable, "-m", "partyline", "restore", SAMPLES / "format-1-killed.backup.gz"],
        env=bare_environment() | {"PYTHONPATH": str(ROOT), "REDIS_URL": redis_server.url},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "Restored" in restoring.stdout, restoring.stderr
    party = make_party(real_redis)
    ana, ben, dana, eli = load(party, read("killed"))  # only the time and Telegram's side
    party.wait(10)  # the dead worker's leases run out

    assert CARD in dana.last.body
    assert frames_posted(party, party.group.last) > 1
    assert frames_texted(dana.last) > 1
    vote_for_dana(party, ana, ben, dana, eli)


LOBBIES = {
    "gif": "points: 3, judge: boss, speed: 45 seconds, wait: 5 minutes, cards: deck, samegif: off, "
    "deck: our-jokes, bots: 1",
    "card": "points: 4, judge: vote, speed: 30 seconds, wait: 120 minutes, "
    "deck: our-jokes, bots: 2",
    "combo": "points: 7, judge: boss, speed: 90 seconds, wait: 90 seconds, samegif: off, "
    "deck: our-jokes",
    "gift": "speed: 100 seconds, wait: 12 hours",
}


@pytest.mark.parametrize("game", LOBBIES)
def test_a_lobby_keeps_its_options_and_deck_and_its_game_begins(resume, game):
    party, ana, _, dana, _ = resume(f"lobby-{game}")
    ana.say("/options")
    shown = {line.partition(" (")[0] for line in party.group.news().splitlines()}
    assert {f"game: {game}", *LOBBIES[game].split(", ")} <= shown

    ana.press("Go")
    if game == "gift":
        assert "Your keys:" in dana.last.body
    elif game == "gif":
        assert "Our own café joke" in dana.last.body
    else:
        ana.gif(1)
        assert dana.last.body.count("Our own café joke") == 10


@pytest.mark.parametrize(
    ("name", "winner", "recalled"),
    [("gif-boss-over", "Ben", "A sample worth keeping"), ("gift-over", "Ana", "importantly")],
)
def test_a_finished_game_keeps_its_result_and_recap_and_has_a_rematch(
    resume, name, winner, recalled
):
    party, ana, _, dana, _ = resume(name)
    [page] = re.findall(r"Recap: https://[^/]+(\S+)", party.group.text)
    recap = party.app.test_client().get(page)
    assert recap.status_code == 200
    assert f"{winner} wins" in recap.text
    assert recalled in recap.text

    ana.say("/again")
    assert re.search(r"Round 1\b", party.group.news())
    assert re.search(r"Round 1\b", dana.text)
