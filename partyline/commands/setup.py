"""`partyline setup`: ask, check, and write `.env`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bridge.channel.loop import Loop
from partyline.printing import heading, note, say
from partyline.settings import SetupError, complaint_about, load_settings, setting_names
from partyline.setup.answers import Answers
from partyline.setup.asking import Asker, Exit, Stopped
from partyline.setup.finishing import next_command, register
from partyline.setup.interview import ASKED, NAMES, Interview
from partyline.setup.registration import print_registration
from partyline.setup.terminal import opened, tidied

FILE = Path(".env")


def setup(
    play: Annotated[str, typer.Option(metavar="WAYS", help=f"Any of {NAMES}.")] = "",
    tunnel: Annotated[bool, typer.Option("--tunnel", help="You have no public address.")] = False,
    assignments: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="NAME=VALUE", help="An answer. Give secrets in the environment."
        ),
    ] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Register webhooks and menus without asking.")
    ] = False,
    no_input: Annotated[
        bool, typer.Option("--no-input", help="Ask nothing, as when there is no terminal.")
    ] = False,
    no_check: Annotated[bool, typer.Option("--no-check", help="Call no platform.")] = False,
    registration: Annotated[
        bool, typer.Option("--registration", help="Only print the answers for US registration.")
    ] = False,
) -> None:
    """Ask for what is needed, check each answer, and write .env."""
    if registration:
        print_registration(load_settings())
        return
    try:
        with opened(no_input=no_input) as terminal, closing(Loop()) as loop:
            answers = _answers(assignments or [], attended=terminal.attended)
            asker = Asker(terminal, loop, checking=not no_check)
            _set_up(answers, asker, play, tunnel=tunnel, fix=fix)
    except Stopped as stopped:
        typer.echo(str(stopped), err=True)
        raise typer.Exit(stopped.code) from None
    except (KeyboardInterrupt, EOFError):
        say("Stopped. Every answer that had passed is saved: run it again to go on.")
        raise typer.Exit(Exit.INTERRUPTED) from None


def _answers(assignments: list[str], *, attended: bool) -> Answers:
    """What will not be asked about must be right already."""
    flags = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals or (name := name.strip().upper()) not in setting_names():
            raise Stopped(Exit.MISSING, "--set takes NAME=VALUE, with a name in docs/reference.md.")
        flags[name] = tidied(value)
    answers = Answers(FILE, flags, ASKED if attended else ())
    for name, value in answers.in_force.items():
        if value and name not in ASKED and (complaint := complaint_about(name, value)):
            raise SetupError(f"{name}: {complaint}.")
    return answers


def _set_up(answers: Answers, asker: Asker, play: str, *, tunnel: bool, fix: bool) -> None:
    terminal = asker.terminal
    if terminal.attended:
        say("Enter takes the answer in [brackets]. Ctrl-C stops, and keeps what has passed.")
    plan = Interview(answers, asker).run(play, tunnel=tunnel)
    answers.save_flags()
    if not plan.ways:
        raise Stopped(Exit.MISSING, "No way to play is set up yet. Run it again when you can.")
    say()
    say(f"Saved in {FILE.absolute()}, which only you can read.")
    answers.point_out_the_environment()
    settings, registered = answers.settings(), True
    platforms = " and ".join(way.label for way in plan.ways if way.steps)
    if platforms and not plan.tunnel:  # a tunnel registers each of its names
        offer = f"Register with {platforms} now, in place of any other program there?"
        if asker.checking and (
            fix or (terminal.attended and terminal.confirm(offer, default=True))
        ):
            registered = register(settings, asker.shown)
        else:
            note(f"Nothing was registered with {platforms}. `partyline doctor --fix` does that.")
    paid = any(way.paid for way in plan.ways)
    if paid and terminal.confirm("Show the answers for US registration?", default=True):
        print_registration(settings)
    for way in plan.ways:
        if way.then:
            say()
            say(way.then)
    heading("Next, run:")
    typer.echo(f"  {next_command(plan)}")
    if not registered:
        raise typer.Exit(Exit.NO_ANSWER)
