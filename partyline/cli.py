"""The command line."""

import sys

import typer

from partyline import serving
from partyline.commands import media
from partyline.commands.up import up
from partyline.settings import SetupError, load_settings

app = typer.Typer(
    help="Party games for friends on Telegram and plain SMS, all at one table.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so tokens
)
app.command()(up)
app.add_typer(media.app, name="media")


@app.command()
def web() -> None:
    """Serve webhooks, pictures and table pages. Needs REDIS_URL."""
    serving.run_web(load_settings())


@app.command()
def worker() -> None:
    """Keep time, send messages and prepare media. Needs REDIS_URL."""
    serving.run_worker(load_settings())


def main() -> None:
    try:
        app()
    except SetupError as error:
        sys.exit(str(error))
