"""`partyline doctor --rehearse` in a real terminal, beside real processes."""

import os
import signal
from contextlib import closing

import pytest

from tests.operator.terminal import InTerminal
from tests.support.processes import Deployment


def rehearsing(folder, settings):
    return closing(InTerminal("doctor --rehearse --fix", folder, settings))


@pytest.fixture
def site(tmp_path):
    """Telegram alone, by polling, so that there is no public address to ask."""
    with Deployment(tmp_path, webhook=False, media_children=1) as site:
        site.settings = {
            name: value
            for name, value in site.settings.items()
            if not name.startswith(("twilio", "public_url"))
        }
        yield site


def test_without_a_terminal_it_refuses(partyline, tmp_path):
    result = partyline("doctor", "--rehearse")

    assert result.returncode == 1
    assert "needs a terminal" in result.stderr
    assert not list(tmp_path.glob("rehearsal-*"))


def test_it_says_when_no_server_is_running(site, tmp_path):
    with rehearsing(tmp_path, site.settings) as screen:
        screen.sees("Partyline is not running")

        assert screen.process.wait(30) == 1


def test_a_code_comes_through_the_poller_and_ctrl_c_still_writes_the_report(site, tmp_path):
    site.start("worker")
    user = site.telegram.add_user("Wilhelmina")
    with rehearsing(tmp_path, site.settings) as screen:
        screen.sees(r"Rehearse this.*?\[y/n/s\]")
        screen.types("\r")
        screen.sees("Type y for yes")
        screen.types(" Yes\r")
        site.telegram.say(user, screen.sees(r"Send `(\d{6})`")[1])
        screen.sees(r"Did a message arrive.*?\[y/n/s\]")
        assert site.telegram.bot_posts(user)[-1].text.startswith("Partyline rehearsal")
        screen.types("y\r")
        screen.sees("Tap /rehearse")
        screen.types("n\r")
        screen.sees("Tap the button")
        os.kill(screen.process.pid, signal.SIGINT)
        name = screen.sees(r"The report is in `(\S+)`")[1]

        assert screen.process.wait(30) == 1
    report = (tmp_path / name).read_text()
    assert "3 passed, 1 failed, 1 skipped. Cut short: interrupted." in report
    assert "FAIL  A tapped command" in report
    for personal in ("Wilhelmina", user, site.telegram.token, tmp_path, "127.0.0.1"):
        assert str(personal) not in report
    assert site.redis.keys("*rehearsal*") == []
