import re
import socket

import pytest

from partyline.sandbox.standins.telegram import TelegramStandIn
from tests.support.programs import free_port, require


def test_version(command):
    assert re.fullmatch(r"partyline \d+\.\d+\.\d+\n", command("--version").output)


def test_tables_lists_each_and_shows_nobody(make_party, real_redis, redis_server, command):
    assert command("tables", redis_url=redis_server.url).output == "No table is open.\n"
    party = make_party(real_redis)
    party.table()
    page = party.stored.page
    host = party.friend("Flo")
    host.whisper("/new gift")
    output = command("tables", redis_url=redis_server.url).output
    _, latest, earlier = output.splitlines()
    assert latest.split()[1:3] == ["gift", "lobby"]
    assert re.match(rf"{party.code} +gif +playing +1 +2 telegram, 2 sms +1 ", earlier)
    assert not re.search(rf"555|Dana|{page}", output)


def test_deck_show_prints_utf8_whatever_the_locale(cold_start, tmp_path):
    (tmp_path / "camp.txt").write_text("Crème brûlée 🔥\n[bold]Mud\nmud\nMud\n", encoding="utf-16")
    shown = cold_start("deck", "show", "camp.txt", pythonioencoding="ascii", port="wrong")
    assert shown.stdout == "Crème brûlée 🔥\n[bold]Mud\nmud\n"
    assert shown.stderr == "Took 3 cards and left out 1 repeat.\n"


def test_a_command_does_not_load_what_only_others_need(cold_start, redis_server, real_redis):
    ended = cold_start("tables", redis_url=redis_server.url, pythonprofileimporttime=1)
    loaded = set(re.findall(r"\| +(\S+)$", ended.stderr, re.MULTILINE))

    assert ended.stdout == "No table is open.\n" and "redis" in loaded
    assert not loaded & {"fakeredis", "numpy", "PIL", "prompt_toolkit", "rq", "partyline.program"}


def test_a_decks_language_names_its_code_page(command, tmp_path):
    (file := tmp_path / "cards.txt").write_text("Ağır çekim düşüş\n", encoding="cp1254")

    assert "Ağır çekim düşüş" in command("deck", "show", file, "--language", "tr").output
    assert "one of en, de" in str(command("deck", "show", file, "--language", "xx").exception)


def test_an_added_deck_is_played(make_party, real_redis, redis_server, command, tmp_path):
    file = tmp_path / "cards.txt"
    file.write_text("".join(f"Camp story {number} of ours\n" for number in range(60)))
    for verb in "Installed", "Replaced":
        added = command("deck", "add", file, "--name", "Our Camp", redis_url=redis_server.url)
        assert f"{verb} our-camp" in added.output
    party = make_party(real_redis)
    ana, *_ = party.table("deck our-camp")
    ana.say("/draw")
    assert "Camp story" in party.group.last.text


def test_the_private_store_is_backed_up_without_a_redis_url(partyline, tmp_path):
    require("redis-server", "valkey-server")
    (tmp_path / "camp.txt").write_text("Mud\nRain\n")
    assert partyline("deck", "add", "camp.txt").returncode == 0
    assert partyline("backup", "saved").returncode == 0
    assert "partyline:installed-decks:all" in (tmp_path / "saved").read_text()


def refusal(ended):
    assert ended.returncode != 0
    assert "Traceback" not in ended.stderr
    assert "hunter2" not in ended.stderr + ended.stdout
    return ended.stderr


@pytest.mark.parametrize(
    ("words", "settings", "complaint"),
    [
        ("deck show missing.csv", {}, "Cannot read missing.csv: No such file"),
        ("deck add empty", {}, "empty: That file is empty"),
        ("restore missing", {}, "Cannot restore missing: No such file"),
        ("tables", {}, "Redis cannot be reached"),
        ("backup out", {}, "Redis cannot be reached"),
        ("worker", {"redis_url": "redis://:hunter2/@127.0.0.1"}, "REDIS_URL: it must look like"),
        ("worker --media-only --no-media", {}, "not both"),
        ("worker", {"media_children": 0}, "MEDIA_CHILDREN: "),
        ("web", {}, "Set TELEGRAM_BOT_TOKEN"),
    ],
)
def test_a_mistake_gets_one_line(partyline, tmp_path, words, settings, complaint):
    (tmp_path / "empty").touch()
    away = {"redis_url": f"redis://:hunter2@127.0.0.1:{free_port()}"}
    [line] = refusal(partyline(*words.split(), **away | settings)).splitlines()
    assert complaint in line
    assert [path.name for path in tmp_path.iterdir()] == ["empty"]


def test_web_says_why_it_cannot_start(partyline, redis_server):
    with TelegramStandIn() as telegram, socket.create_server(("127.0.0.1", 0)) as taken:
        settings = {
            "redis_url": redis_server.url,
            "telegram_bot_token": "123456:hunter2",
            "telegram_api_url": telegram.url,
            "partyline_host": "127.0.0.1",
        }
        busy = taken.getsockname()[1]
        assert "already in use" in refusal(partyline("web", port=busy, **settings))
        assert "TELEGRAM_BOT_TOKEN" in refusal(partyline("web", port=free_port(), **settings))
