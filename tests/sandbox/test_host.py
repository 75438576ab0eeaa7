"""`partyline host`. Whatever really runs listens on loopback."""

import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import segno
from playwright.sync_api import expect

from partyline.commands.host import addresses_of, greeting, hosting, qr_code
from partyline.sandbox.standins.telegram import TelegramStandIn
from tests.support.browser import PHONE, browser_page
from tests.support.programs import free_port

HOME = "http://192.168.1.5:8000"


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "172.20.1.9"}, ["172.20.1.9"]),
        ({"eth0": "10.0.0.4", "wlan0": "192.168.1.5"}, ["192.168.1.5", "10.0.0.4"]),
        ({"en5": "169.254.3.3", "en0": "172.20.1.9"}, ["172.20.1.9", "169.254.3.3"]),
        ({"down0": "192.168.1.5", "eth0": "203.0.113.7", "lo": "127.0.0.1"}, ["127.0.0.1"]),
    ],
)
def test_its_address_is_read_from_the_interfaces(monkeypatch, interfaces, expected):
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1%en0")
    addresses = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "down0") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.delattr(socket, "socket")

    assert addresses_of("0.0.0.0", 8000) == [f"http://{each}:8000" for each in expected]
    assert addresses_of("fd00::5", 80) == ["http://[fd00::5]:80"]


def test_the_qr_code_is_dark_on_light_in_any_terminal():
    rows = qr_code(HOME).splitlines()
    halves = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}
    dark = [
        [halves[c][half] for c in re.sub(r"\x1b\[\d+m", "", row)] for row in rows for half in (0, 1)
    ]
    wanted = [list(row) for row in segno.make_qr(HOME).matrix_iter(border=2)]

    assert dark[: len(wanted)] == wanted
    assert all(row.startswith("\x1b[97m\x1b[40m") for row in rows)


@pytest.mark.parametrize(
    ("address", "given", "last", "shown", "link"),
    [
        (HOME, {}, "Start or join", HOME, False),
        (HOME, {"open_tables": "link"}, "Join", HOME, True),
        (HOME, {"public_url": "https://a.example"}, "Start or join", HOME, True),
        (
            "http://127.0.0.1:1",
            {"public_url": "https://a.example"},
            "Join",
            "https://a.example",
            True,
        ),
        ("http://203.0.113.7:1", {}, "Join", "http://203.0.113.7:1", True),
    ],
)
def test_what_it_prints(party, address, given, last, shown, link):
    settings = party.program.settings.model_copy(update={"public_url": ""} | given)
    party.program.settings = hosting(settings, address)

    printed = greeting(party.program, [address])

    assert printed.startswith(qr_code(shown))
    assert printed.endswith(f"\n{last} a table at {shown}")
    assert ("/new/" in printed) == link


def test_a_table_opened_in_a_browser_outlives_a_kill(start_up, tmp_path):
    host = start_up(command="host")
    assert host.printed.endswith(f"Start or join a table at {host.url} (Ctrl-C stops it).\n")
    assert host.ask("/sandbox/state")[0] == 404
    with browser_page(PHONE) as page:
        page.goto(host.url)
        page.get_by_role("link", name="Start a table").click()
        page.get_by_label("Your name").fill("Ana")
        with page.expect_websocket():  # by when its scripts have loaded
            page.get_by_role("button", name="Open the table").click()
        invitation = page.locator("main .invitation .link").inner_text()
        assert invitation.startswith(f"{host.url}/j/")

        host.stop(signal.SIGKILL)
        start_up(command="host", PORT=str(host.port))

        friend = page.context.browser.new_page()
        friend.goto(invitation)
        friend.get_by_label("Your name").fill("Benedict")
        friend.get_by_role("button", name="Play").click()
        expect(page.locator("main")).to_contain_text("Benedict")
    assert [folder.name for folder in (tmp_path / "data").iterdir()] == ["live"]


def test_behind_a_tunnel_only_the_printed_link_opens_tables(start_up, tmp_path):
    port = free_port()
    with TelegramStandIn() as telegram:
        host = start_up(
            command="host",
            launch=subprocess.Popen,  # only a new interpreter reads PYTHONIOENCODING
            PORT=str(port),
            PUBLIC_URL="http://games.example",
            TELEGRAM_BOT_TOKEN=telegram.token,
            TELEGRAM_API_URL=telegram.url,
            PYTHONIOENCODING="latin-1",
        )
        host.port = port
        [path] = re.findall(r"http://games\.example(/new/\S+)", host.printed)
        assert [host.ask(each)[0] for each in ("/", "/new", path)] == [200, 403, 302]

        assert "also play by Telegram." in host.printed
        ana = telegram.add_user("Ana")
        telegram.say(ana, "new")
        telegram.wait(lambda: any("example/j/" in p.text for p in telegram.bot_posts(ana)), 60)

        command = [sys.executable, "-m", "partyline", "link", "--new"]
        data = {"PARTYLINE_DATA": str(tmp_path / "data")}
        fresh = subprocess.check_output(command, env=data, cwd=tmp_path, text=True).strip()
        assert [host.ask(each)[0] for each in (path, fresh)] == [404, 302]
        assert host.stop() == 0
