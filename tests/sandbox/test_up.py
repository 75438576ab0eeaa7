import signal
import socket
import subprocess
import sys

import pytest

from bridge.telegram.addresses import unpack_button
from bridge.work.records import StoredTable
from engine.store.store import Store
from partyline.embedded import running_redis
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.settings import Settings, SetupError
from tests.support.programs import require, until


def tables(data, **settings):
    with running_redis(Settings(partyline_data=data, **settings)) as redis:
        return list(Store(redis).names(StoredTable))


def test_games_and_chats_outlive_ctrl_c_which_leaves_nothing_running(start_up, tmp_path):
    up = start_up(launch=subprocess.Popen)
    assert up.ask("/sandbox/players", '{"name": "Fay", "channel": "sms"}')[0] == 200
    up.say("/new")
    up.hear("Fay")
    [code] = tables(tmp_path / "data")
    with running_redis(Settings(partyline_data=tmp_path / "data")) as redis:
        assert redis.config_get("appendfsync", "maxmemory-policy", "port") == {
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
            "port": "0",
        }

    second = start_up()
    assert second.process.wait() == 1
    assert "already running on the data in" in second.printed

    assert up.redis()
    assert up.stop() == 0
    assert up.children() == []
    assert up.printed == f"Play in the sandbox at {up.url} (Ctrl-C stops it).\n"

    again = start_up()
    assert again.state["table"] == code
    assert again.state["players"][-1]["name"] == "Fay"
    again.say("/go")
    again.coached("Ana, your move")


def test_play_goes_on_after_the_server_or_up_itself_is_killed(start_up, tmp_path):
    up = start_up()
    up.say("/new gif samegif off")  # or two friends may send the same, and leave nothing to vote on
    up.hear("Eli")
    first_server = up.redis()
    first_server.kill()
    until(lambda: up.redis() not in (None, first_server))
    up.say("/name Anneliese")
    up.hear("Anneliese")
    chats = tmp_path / "data" / "sandbox" / "chats.json"
    until(lambda: chats.exists() and "Anneliese" in chats.read_text())

    up.say("/go")
    up.coached("Ana, your move")
    up.say("/card When the lights go out")  # too late to be saved, so its id must not come again
    up.hear("When the lights go out")
    up.stop(signal.SIGKILL)
    assert up.redis()

    again = start_up()
    assert not up.redis()
    again.hear("When the lights go out")
    again.coached("Ana, your move")  # the friends have answered, and she votes
    again.say("/1")
    until(lambda: not again.state["players"][0]["turn"], 60)


def test_with_credentials_it_is_live_and_its_games_are_kept_apart(start_up, tmp_path):
    with TelegramStandIn() as telegram:
        up = start_up(
            TELEGRAM_BOT_TOKEN=telegram.token,
            TELEGRAM_API_URL=telegram.url,
            PARTYLINE_HOST="127.0.0.1",
        )
        assert up.printed.startswith("Partyline is live on Telegram")
        assert [up.ask(path)[0] for path in ("/", "/sandbox/state")] == [404, 404]
        ana = telegram.add_user("Ana")
        telegram.say(ana, "new")
        [lobby] = telegram.wait(lambda: telegram.bot_posts(ana), 60)
        up.stop()
    assert [folder.name for folder in (tmp_path / "data").iterdir()] == ["live"]

    # With nothing running, an operator's command starts the server and takes it down again.
    script = (
        "from partyline.embedded import running_redis, Settings\n"
        "redis = running_redis(Settings(partyline_data='data'))\n"
        "print(redis.keys())"
    )
    keys = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert unpack_button(lobby.buttons[0][0].data)[0].partition(":")[0] in keys
    assert not (tmp_path / "data" / "live" / "socket").exists()


def test_the_command_line_does_not_load_the_sandbox():
    script = "import sys, partyline.cli; sys.exit('partyline.sandbox' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_sandbox_keeps_off_a_redis_with_live_games(
    start_up, make_party, real_redis, redis_server
):
    make_party(real_redis).table(phones="", go=False)
    up = start_up(REDIS_URL=redis_server.url)
    assert up.process.poll() == 1
    assert "not this sandbox's" in up.printed


def test_a_port_in_use_gets_a_clear_message(start_up):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        up = start_up("fakeredis", PORT=str(port))
    assert up.printed == f"Port {port} is already in use. Choose another, as in PORT={port + 1}.\n"


def test_an_operator_is_told_when_there_is_no_store(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="Install Redis or Valkey"):
        tables(tmp_path)


def test_an_operator_is_told_when_the_data_is_damaged_or_out_of_reach(tmp_path):
    require("redis-server", "valkey-server")
    (tmp_path / "sandbox").mkdir()
    (tmp_path / "sandbox" / "appendonly.aof").write_text("not a Redis file\n" * 9)
    with pytest.raises(SetupError, match=r"did not start.*redis\.log"):
        tables(tmp_path)
    (tmp_path / "a file").touch()
    with pytest.raises(SetupError, match="Set PARTYLINE_DATA"):
        tables(tmp_path / "a file")
