"""Before and after a rehearsal: is anything running, and the report however it ends."""

import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

import typer
from redis import Redis, RedisError

from engine.store import keys
from partyline.doctor.checkup import check_up
from partyline.doctor.rehearsal.console import Console, CutShort
from partyline.doctor.rehearsal.report import Report
from partyline.doctor.rehearsal.running import Rehearsal
from partyline.embedded import running_redis
from partyline.printing import INDENT
from partyline.program import Program
from partyline.settings import Settings, SetupError, load_settings
from partyline.tunnel.address import running_address, with_tunnel

NO_TERMINAL = (
    "The rehearsal asks what you saw, so it needs a terminal. Run it with no pipe or "
    "redirection, and through `ssh -t` or `docker compose exec` on a server."
)
NO_CHANNEL = "There is no Telegram bot or SMS number to rehearse. Run `partyline setup`."
NO_SERVER = (
    "Partyline is not running, and the rehearsal goes through it. Start `partyline up` (or "
    "`host`, or `web` and `worker`) in another terminal, from this folder, and try again."
)
INTRODUCTION = (
    "This sends your own chats each kind of message that a game relies on, and asks what you "
    "saw. Have your phone at hand. Answer y or n, or s to skip a step. Ctrl-C stops, and still "
    "writes the report."
)


def rehearse(*, fix: bool) -> bool:
    """Tells whether it was finished with no failure."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SetupError(NO_TERMINAL)
    settings = with_tunnel(load_settings())
    if not settings.live:
        raise SetupError(NO_CHANNEL)
    redis = running_redis(settings)
    if not redis.exists(keys.HEARTBEAT):
        raise SetupError(NO_SERVER)
    console, report = Console(), Report(_facts(settings, redis))
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        console.say(INTRODUCTION)
        _check(console, report, fix=fix)
        with closing(Program(settings, redis)) as program:
            Rehearsal(program, console, report).run()
    except KeyboardInterrupt:
        report.cut_short = "interrupted"
    except CutShort as why:
        report.cut_short = str(why)
    except RedisError as error:
        report.cut_short = f"Redis was lost ({type(error).__name__}), so Partyline may have stopped"
    except Exception as error:
        report.cut_short = f"a fault of ours ({type(error).__name__})"
        raise
    finally:
        _hand_in(console, report)
    return not (report.cut_short or report.count("FAIL"))


def _facts(settings: Settings, redis: Redis) -> dict[str, str]:
    address = "a tunnel's" if running_address(settings) else settings.public_url.partition(":")[0]
    facts = {"Public address": address or "none"}
    with suppress(RedisError):  # a host may forbid INFO
        kind = "at REDIS_URL" if settings.redis_url else "private"
        facts["Redis"] = f"{redis.info('server').get('redis_version')}, {kind}"
    return facts


def _check(console: Console, report: Report, *, fix: bool) -> None:
    """The doctor's words name the bot, the number and the address, so the report only counts."""
    result = report.begin("The server", "The doctor's checks")
    mistakes = [finding for finding in check_up(fix=fix) if not finding.ok]
    typer.echo()
    for finding in mistakes:
        console.say(finding.text, "FAIL  ", "red")
        console.say(finding.mend, INDENT)
    if mistakes:
        result.fail(
            f"{len(mistakes)} of them failed.", "Run `partyline doctor`, and do as it says."
        )
        if console.ask("The steps that depend on that will fail. Go on anyway?") != "yes":
            raise CutShort("the doctor's checks come first")
    else:
        result.outcome = "ok"
        console.say(result.summary, "ok    ", "green")


def _hand_in(console: Console, report: Report) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C
    try:
        where = f"in `{report.write(Path())}`"
    except OSError as error:
        typer.echo(f"\n\n{report.text()}", nl=False)
        where = f"above, since this folder cannot take it ({error.strerror})"
    typer.echo("\n")
    console.say(report.verdict)
    console.say(f"The report is {where}. It has no personal data, so you can attach it to a bug.")
