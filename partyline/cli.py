"""The command line. Loading takes most of a start, so only the command that is run is loaded."""

import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

# The module in `partyline.commands` that has a function of that name, or else an `app` of several.
COMMANDS = {
    "setup": "setup",
    "up": "up",
    "host": "host",
    "web": "web",
    "worker": "worker",
    "doctor": "doctor",
    "tables": "tables",
    "budget": "budget",
    "link": "link",
    "backup": "backup",
    "restore": "backup",
    "deck": "deck",
    "gifs": "gifs",
    "media": "media",
}


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        help="Party games for friends in browsers, on Telegram and on plain SMS, all at one table.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they would print local variables, and so tokens
    )
    for name in names:
        module = import_module(f"partyline.commands.{COMMANDS[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"partyline {version('partyline')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


def main() -> None:
    gc.disable()  # what is loaded stays, so the collector would walk it again and again in vain
    from partyline.commands.running import run  # not at the top, where the collector runs

    named = [name for name in sys.argv[1:2] if name in COMMANDS]
    app = build_app(named or COMMANDS)
    gc.freeze()
    gc.enable()
    run(app)
