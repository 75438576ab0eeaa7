"""`partyline setup`, against the stand-ins: in a real terminal, and with none."""

import re
import socket

import pytest

from partyline.envfile import read_env_file
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn
from partyline.settings import Settings, load_settings
from tests.operator.terminal import InTerminal
from tests.support.programs import free_port, until

OPERATOR = {"operator_name": "Ana", "operator_contact": "ana@games.example"}
CTRL_C, PROMPTING = "\x03", b"\x1b[?2004h"


@pytest.fixture
def telegram():
    with TelegramStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def twilio():
    with TwilioStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def env_file(tmp_path, monkeypatch, telegram, twilio):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MAKELEVEL", raising=False)
    monkeypatch.setitem(Settings.model_config, "env_file", ".env")
    path = tmp_path / ".env"
    path.write_text(f"TELEGRAM_API_URL={telegram.url}\nTWILIO_API_URL={twilio.url}\n")
    return path


@pytest.fixture
def sms(twilio):
    return OPERATOR | {
        "twilio_account_sid": twilio.account_sid,
        "twilio_auth_token": twilio.auth_token,
        "public_url": "https://games.example",
    }


class Newcomer(InTerminal):
    _answered = 0

    def answers(self, pattern, keys=""):
        self.sees(pattern)
        self._answered += 1
        until(lambda: self.screen and self.written.count(PROMPTING) >= self._answered)
        self.types(keys if keys == CTRL_C else f"{keys}\r")


@pytest.fixture
def newcomer(env_file):
    started, usual = [], {"PROMPT_TOOLKIT_NO_CPR": 1, "TZ": "Asia/Tokyo"}

    def start(**environment):
        started.append(Newcomer("setup", env_file.parent, usual | environment))
        return started[-1]

    yield start
    for each in started:
        each.close()


def botfather(token):
    return f"Done! Your bot is at t.me/x_bot.\r\rIts token:\r{token}\rKeep it safe.\rSee the docs."


def test_a_careless_newcomer(newcomer, env_file, telegram, twilio):
    ana = newcomer(TERM="xterm")
    ana.answers(r"Any or all of them \[browser\]:", "whatsapp")
    ana.answers("Choose any of .*:", "Browser, 2 and SMS")
    ana.answers(r"Address \[tunnel\]:", "https://big-red-dog.trycloudflare.com")
    ana.answers("changes at each start.*Address.*:", "games.example/")
    ana.answers("Bot token:", "@x_bot")
    ana.answers("a colon.*Bot token:", telegram.token + "x")
    ana.answers("refuses.*Bot token:", f"\x1b[200~{botfather(telegram.token)}\x1b[201~")
    ana.sees("Privacy mode is on")
    telegram.set_privacy(False)
    ana.answers("Check again.*:", "y")
    ana.answers("Privacy mode is off.*Account SID:", "SK" + "0" * 32)
    ana.answers("API key.*Account SID:", f' TWILIO_ACCOUNT_SID="{twilio.account_sid}" ')
    ana.answers("Auth token:", "f" * 32)
    ana.answers(r"refused.*Account SID \[AC0+\]:")
    ana.answers("Auth token:", f"“{twilio.auth_token}”")
    ana.answers(r"Number \[\+12025550100\]:", "202 555 0199")
    ana.answers("no such number.*Number.*:", "1")
    ana.answers("Your name.*:", "Ana O’Neil #1")
    ana.answers("phone number:", "ana")
    ana.answers("Give an email.*:", "<ana@games.example>")
    ana.answers(r"Dollars a day \[10\]:", "$2.50")
    ana.answers(r"midnight in \[Asia/Tokyo\]:", "new york")
    ana.answers("Register with Telegram and SMS.*:")
    ana.answers("Show the answers.*:")
    ana.sees("not legal advice.*https://games.example/terms.*Next, run: .*partyline host$")
    assert ana.process.wait() == 0

    settings = load_settings()
    assert settings.telegram_bot_token.get_secret_value() == telegram.token
    assert (settings.twilio_from, settings.public_url) == (twilio.number, "https://games.example")
    assert (settings.operator_name, settings.operator_contact) == (
        "Ana O’Neil #1",
        "ana@games.example",
    )
    assert (settings.sms_daily_budget, settings.sms_budget_timezone.key) == (
        2.5,
        "America/New_York",
    )
    assert twilio.account.sms_url.startswith("https://games.example/sms")
    assert "sandbox-token" not in ana.screen


def test_stopping_half_way_loses_nothing_and_breaks_nothing(newcomer, env_file, telegram, twilio):
    ana = newcomer(TERM="dumb")
    ana.answers("Any or all.*:", "telegram sms")
    ana.answers("Address.*:")
    ana.answers("Bot token:", botfather(telegram.token))
    ana.answers("Check again.*:")
    ana.answers("Account SID:", twilio.account_sid)
    ana.answers("Auth token:", twilio.auth_token)
    ana.answers(r"Number \[.*:", CTRL_C)
    ana.sees("Stopped")
    assert ana.process.wait() == 130
    assert "sandbox-token" not in ana.screen
    assert [each.way.label for each in load_settings().channels] == ["Telegram"]

    ana = newcomer(TERM="xterm", MAKELEVEL="1")
    ana.answers(r"Any or all of them \[browser, telegram\]:", "sms")
    ana.answers("Telegram is set up. Switch it off.*:", "y")
    for kept in "Address", "Account SID", "Auth token", "Number":
        ana.answers(rf"{kept} \[.*:")
    ana.answers("Your name.*:", "Ana")
    ana.answers("phone number:", "+1 202 555 0101")
    for default in "Dollars a day", "midnight in", "Show the answers":
        ana.answers(f"{default}.*:")
    ana.sees("will not do here.*Next, run: make run TUNNEL=1")
    assert [each.way.label for each in load_settings().channels] == ["SMS"]
    assert telegram.token in env_file.read_text()


def test_skipping(newcomer, env_file, twilio):
    ana = newcomer()
    ana.answers("Any or all.*:", "all")
    ana.answers("Address.*:", "https://games.example")
    ana.answers("Bot token:", "skip")
    ana.answers("Account SID:", twilio.account_sid)
    ana.answers("Auth token:", twilio.auth_token)
    ana.answers(r"Number \[.*:", "Skip")
    ana.answers("SMS is left for later.*Your name.*:", "skip")
    ana.answers("phone number:")
    ana.sees("partyline host")
    assert (load_settings().live, load_settings().operator_name) == (False, "")
    assert twilio.auth_token in env_file.read_text()


def test_a_secret_pasted_during_a_check_is_neither_shown_nor_taken(newcomer, env_file):
    with socket.create_server(("127.0.0.1", 0)) as slow:
        slow.settimeout(60)
        ana = newcomer(TELEGRAM_API_URL=f"http://127.0.0.1:{slow.getsockname()[1]}")
        ana.answers("Any or all.*:", "2")
        ana.answers("Bot token:", token := "123456:" + "x" * 35)
        with slow.accept()[0]:
            ana.types("hunter2\r")
    ana.answers("failed.*without a check.*:", "y")
    ana.answers("Register with.*:", "n")
    ana.sees("partyline up")
    assert not re.search("hunter2|Answer y or n", ana.screen)
    assert read_env_file(env_file)["TELEGRAM_BOT_TOKEN"] == token


def test_enter_keeps_the_files_token_and_not_the_shells(newcomer, env_file, telegram):
    env_file.write_text(f"{env_file.read_text()}TELEGRAM_BOT_TOKEN={telegram.token}\n")
    ana = newcomer(TELEGRAM_BOT_TOKEN="654321:" + "y" * 35)
    ana.answers("Any or all.*:", "2")
    ana.answers("Bot token.*:")
    ana.answers("Check again.*:", CTRL_C)
    ana.sees("Stopped")

    assert read_env_file(env_file)["TELEGRAM_BOT_TOKEN"] == telegram.token


def test_with_no_terminal_and_then_again(command, env_file, sms, telegram, twilio):
    twilio.account.sms_url = "https://other.example/sms"
    first = command("setup", "--set", "port=81", telegram_bot_token=telegram.token, **sms)
    assert first.exit_code == 0, first.output
    assert "sandbox-token" not in first.output
    assert twilio.account.sms_url == "https://other.example/sms"
    settings, written = load_settings(), env_file.read_bytes()
    assert (len(settings.channels), settings.port, settings.twilio_from) == (3, 81, twilio.number)

    assert command("setup", "--fix").exit_code == 0
    assert env_file.read_bytes() == written
    assert twilio.account.sms_url.startswith("https://games.example/sms")


def test_a_browser_needs_nothing(command, env_file):
    before = env_file.read_text()
    assert command("setup").output.endswith("partyline host\n")
    assert command("setup", "--tunnel").output.endswith("partyline host --tunnel\n")
    assert env_file.read_text() == before


@pytest.mark.parametrize(
    ("changes", "code", "cause"),
    [
        ({"twilio_auth_token": "hunter2"}, 1, "refused the credentials"),
        ({"twilio_from": "+12025550199"}, 1, "no such number"),
        ({"operator_name": "sandbox-token"}, 1, "one of your secrets"),
        ({"sms_daily_budget": "1,000"}, 1, "SMS_DAILY_BUDGET: Give a number"),
        ({"public_url": "https://games.example/?x"}, 1, "plain address"),
        ({"public_url": ""}, 2, "PUBLIC_URL or --tunnel"),
        ({"operator_contact": ""}, 2, "OPERATOR_CONTACT is needed"),
        ({"twilio_api_url": "closed"}, 3, "failed (twilio_connection)"),
    ],
)
def test_each_fault_has_its_cause_and_exit_code(command, env_file, sms, changes, code, cause):
    if "twilio_api_url" in changes:
        changes = {"twilio_api_url": f"http://127.0.0.1:{free_port()}"}
    result = command("setup", "--play", "sms", **sms | changes)
    assert (result.exit_code, cause in result.output) == (code, True), result.output
    assert not re.search("hunter2|sandbox-token", result.output)
    assert "hunter2" not in env_file.read_text()
    load_settings()


def test_no_check_calls_nobody(command, env_file, sms, twilio):
    assert command("setup", "--no-check", twilio_from="(202) 555-0199", **sms).exit_code == 0
    assert read_env_file(env_file)["TWILIO_FROM"] == "+12025550199"
    assert not twilio.requests()


def test_it_says_when_the_environment_will_outrank_an_answer(command, env_file):
    result = command("setup", "--set", "PUBLIC_URL=new.example", public_url="https://old.example")
    assert "unset PUBLIC_URL" in result.output
    assert read_env_file(env_file)["PUBLIC_URL"] == "https://new.example"


def test_the_samples_are_what_a_phone_is_sent(command, env_file, sms, twilio, party):
    printed = command("setup", "--registration", twilio_from=twilio.number, **sms).output
    samples = re.findall(r"[Ss]ample \d\n(.*?)\n\n", printed, re.DOTALL)
    ana, ben, cy = map(party.phone, ("Ana", "Ben", "Cy"))
    ana.say("new")
    ana.say("Ana")
    code = party.stored.table.code
    cy.say(f"{code} Cy")
    ben.say(f"{code} Ben")
    real = ben.last.body.replace(code, "code").replace(party.stored.page, "page")

    assert re.sub(r"[][]", "", samples[0]) == real
    assert "[code]" in samples[0] and "STOP" in samples[0]
    assert len(samples) == 3 and all(20 <= len(each) <= 1024 for each in samples)
    assert not twilio.requests()


def test_a_name_that_the_locale_cannot_print(cold_start, env_file, sms, twilio):
    given = sms | {"operator_name": "Ana 🎉", "twilio_from": twilio.number}
    result = cold_start("setup", "--registration", pythonioencoding="latin-1", **given)
    assert (result.returncode, "run by Ana ?" in result.stdout) == (0, True)
