import io
import json
import logging
import re
import sys
import threading

import pytest
import structlog
from fakeredis import FakeRedis, FakeServer

from partyline.logs import OUR_PACKAGES, set_up_logging
from partyline.sandbox.standins.telegram import BAD_GATEWAY, TOKEN
from partyline.sandbox.standins.twilio import Fault
from partyline.settings import Settings
from tests.support.party import Party

SETTINGS = {
    "telegram_bot_token": TOKEN,
    "redis_url": "redis://:p%40ss-word@127.0.0.1",
    "metrics_token": "scrape-me",
    "giphy_api_key": "GiphyKey123",
}


@pytest.fixture
def start_log(monkeypatch):
    """Puts back afterwards everything that setting up the log changes."""
    for owner, name in (sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook"):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging, "raiseExceptions", True)
    monkeypatch.setattr(logging.root, "handlers", [])

    def start(settings=None, stream=None):
        stream = stream or io.StringIO()
        set_up_logging(settings or Settings(**SETTINGS), stream)
        return stream

    yield start
    structlog.reset_defaults()
    logging.captureWarnings(False)
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(logging.NOTSET)


def entries(stream):
    return [json.loads(line) for line in stream.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("text", "private"),
    [
        (f"POST /bot{TOKEN}/getMe", "sandbox-token"),
        ("GET /file/bot987654321%3AAAE-another_bots-token-0123456789/a.gif", "another_bots"),
        ("rediss://user:other-password@cache.example:6380", "other-password"),
        ("AUTH p@ss-word failed", "ss-word"),
        ("GET /v1/gifs/search?api_key=GiphyKey123", "GiphyKey"),
        ("Bearer scrape-me", "scrape-me"),
        ("partyline:outbox:sms:+12025550101", "5550101"),
        ("To=%2B12025550101&Body=", "5550101"),
        ("call +44 20 7946 0958", "7946"),
        ("call (202) 555-0101", "0101"),
        ("Exception on /t/Zx-9_aB3cD4eF5gH [GET]", "aB3c"),
        ("GET /media/0123456789abcdef0123456789abcdef.mp4", "abcdef"),
    ],
)
def test_nothing_private_gets_through_by_any_route(start_log, text, private):
    stream = start_log()
    structlog.get_logger("bridge.x").warning("ours", detail=text, nested={"deep": [text]})
    logging.getLogger("some.library").warning("theirs: %s", text)
    try:
        raise ConnectionError(text)
    except OSError:
        logging.getLogger("some.library").exception("broke")
    ours, theirs, broke = entries(stream)
    assert (ours["event"], theirs["logger"], broke["level"]) == ("ours", "some.library", "error")
    assert "ConnectionError: " in broke["exception"]
    assert private not in stream.getvalue()


def test_a_traceback_has_places_but_no_words_or_variables(start_log):
    def fail(body):
        try:
            {}[body]
        except KeyError as error:
            raise ValueError(body) from error

    stream, body = start_log(), "my secret caption"
    thread = threading.Thread(target=fail, args=[body])
    thread.start()
    thread.join()
    [entry] = entries(stream)
    assert re.search(r"in fail.*KeyError.*in fail.*ValueError", entry["exception"], re.S)
    assert body not in stream.getvalue()


def test_it_is_quiet_by_default_and_does_not_repeat_itself(start_log):
    stream, log = start_log(), structlog.get_logger("workers.x")
    log.info("routine")
    for part in "clock", "clock", "pulse", "clock":
        log.warning("redis is away", part=part)
    assert [entry["part"] for entry in entries(stream)] == ["clock", "pulse"]


def test_a_terminal_gets_plain_lines(start_log):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    stream = start_log(stream=Terminal())
    try:
        raise OSError(TOKEN)
    except OSError:
        structlog.get_logger("bridge.x").exception("broke")
    assert "{" not in stream.getvalue()
    assert "OSError: [token]" in stream.getvalue()


def test_a_game_full_of_failures_leaves_nothing_private(start_log, shared_pool, monkeypatch):
    server = FakeServer()
    party = Party(FakeRedis(server=server), shared_pool, log_level="DEBUG")
    stream = start_log(party.program.settings)
    try:
        ana, ben, dana, eli = party.table("points 1")
        page = party.stored.page
        party.telegram.fail_next(BAD_GATEWAY, method="sendPhoto")
        party.twilio.inject(Fault(refuse=21211), to=eli.number)
        ana.say("/card Zebra crossing")
        party.telegram.fail_next(BAD_GATEWAY, method="download")
        ben.gif(1)
        dana.send(b"Zebra, not a picture")
        party.wait(10)
        with monkeypatch.context() as broken:  # int() fails with its argument in the message
            broken.setattr("bridge.conversation.receiving.receive", lambda turn: int(repr(turn)))
            dana.say("say Zebra stripes")
            broken.setattr("partyline.web.page.view_of", lambda _, table: int(repr(table)))
            assert party.app.test_client().get(f"/t/{page}").status_code == 500
        server.connected = False
        party.twilio.text(dana.number, "say Zebra again")
        server.connected = True
        party.twilio.inject(Fault(refuse=20003))
        dana.gif(2)
        party.wait(30)
    finally:
        party.close()
    assert {entry["event"] for entry in entries(stream)} >= {
        *("send failed", "download failed", "an event broke", "request not taken"),
        *("needs the operator", "Exception on /t/[page] [GET]"),
    }
    assert not re.search(f"sandbox-token|555.?01|Zebra|Dana|{page}", stream.getvalue())
