"""The ways to deploy: the Procfile under honcho, and a wheel in a fresh environment."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

import psutil
import pytest
import trustme
from redis import Redis

from benchmarks.cast import phone_numbers, seat_friends
from engine.store.store import Store
from tests.support.processes import ROOT, STARTING_SECONDS, Deployment, bare_environment
from tests.support.programs import RedisServer, free_port, until
from tests.support.serving import status_of

TOOLS = Path(sys.executable).parent
PACKAGES = ("partyline", "workers", "bridge", "engine")
GAME_SECONDS = 180


@contextmanager
def running(site, folder, *command, path="", **settings):
    """A command that takes its settings from a `.env` file. Yields its address once healthy."""
    port = free_port()
    chosen = site.settings | {"port": port} | settings
    (folder / ".env").write_text("".join(f"{k.upper()}={v}\n" for k, v in chosen.items()))
    environment = bare_environment()
    with (folder / "output").open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment | {"PATH": str(path)}, stdout=output, stderr=output
        )
    url = f"http://127.0.0.1:{port}"
    try:
        until(lambda: process.poll() or status_of(f"{url}/healthz") == 200, STARTING_SECONDS)
        assert process.poll() is None, (folder / "output").read_text()
        site.telegram.post_to(url)
        site.twilio.connect(site.public_url, via=[url])
        yield url
    finally:
        with suppress(psutil.NoSuchProcess):
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
            process.send_signal(signal.SIGTERM)
            for straggler in psutil.wait_procs(family, timeout=30)[1]:
                straggler.kill()
        process.wait()
    assert '"exception"' not in (folder / "output").read_text()


def play_to_a_winner(site, options):
    """Returns the token of the table's page."""
    circle = seat_friends(site, phone_numbers(), options, seed=1, players=3, in_group=False)

    def finished():
        circle.step()
        return circle.games_finished

    until(finished, GAME_SECONDS)
    texts = site.twilio.received(circle.friends[-1].line.number)
    assert circle.stored.table.winners
    assert any(text.media for text in texts)
    return circle.stored.page


def play_in_the_sandbox(url):
    def ask(path, body=None):
        with urlopen(
            Request(f"{url}/sandbox/{path}", body, {"Content-Type": "application/json"})
        ) as answer:
            return json.load(answer)

    ask(f"players/{ask('state')['players'][0]['id']}/scripted", b'{"on": true}')
    ask("games/gif", b"")
    until(lambda: ask("state")["coach"].startswith("The game is over: "), GAME_SECONDS)


def redis_behind_tls(site, folder):
    """Its address, and the file of the private CA that vouches for it."""
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "key")
    server = RedisServer(
        folder,
        *("--tls-port", str(port), "--tls-auth-clients", "no"),
        *("--tls-cert-file", str(folder / "key"), "--tls-key-file", str(folder / "key")),
    )
    site.callback(server.kill)
    return f"rediss://127.0.0.1:{port}", folder / "ca.pem"


def test_the_procfile_plays_a_game_under_honcho_with_redis_behind_tls(tmp_path, partyline):
    folder = tmp_path / "app"
    folder.mkdir()
    shutil.copy(ROOT / "Procfile", folder)
    with Deployment(tmp_path, media_children=1) as site:
        url, authority = redis_behind_tls(site, folder)
        assert "ssl_ca_certs" in partyline("tables", redis_url=url).stderr
        url += f"?ssl_ca_certs={authority}"
        site.store = Store(site.enter_context(Redis.from_url(url)))
        with running(site, folder, TOOLS / "honcho", "start", path=TOOLS, redis_url=url):
            play_to_a_winner(site, "gif points 1")
        assert " over " in partyline("tables", redis_url=url).stdout


def uv(*arguments):
    """Without the package index or a warm cache the test is skipped; in CI it fails."""
    ended = subprocess.run([TOOLS / "uv", *arguments], capture_output=True, text=True)
    if "Failed to fetch" in ended.stderr and not os.environ.get("CI"):
        pytest.skip("needs the package index")
    assert ended.returncode == 0, ended.stderr


def test_the_wheel_is_whole_and_plays_a_game_with_nothing_else_installed(tmp_path):
    folder, environment = tmp_path / "elsewhere", tmp_path / "venv"
    folder.mkdir()
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    sources = (path for package in PACKAGES for path in (ROOT / package).rglob("[!.]*.*"))
    wanted = {str(path.relative_to(ROOT)) for path in sources if "__pycache__" not in path.parts}
    with zipfile.ZipFile(wheel) as archive:
        assert {"bridge/decks/starter.txt"} < wanted <= set(archive.namelist())

    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "-c", ROOT / "requirements.lock", wheel)
    command = environment / "bin" / "partyline"
    with Deployment(tmp_path, media_children=1) as site:
        with running(site, folder, command, "up") as url:
            token = play_to_a_winner(site, "gif points 1")
            for path in token, "assets/table.js", "assets/display.ttf":
                assert status_of(f"{url}/t/{path}") == 200
        # With no credentials and no Redis it is the sandbox, on a store in its own memory.
        site.settings = {"media_children": 1}
        with running(site, folder, command, "up", telegram_pace=50, partyline_data="data") as url:
            play_in_the_sandbox(url)
