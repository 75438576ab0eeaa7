"""What every command shares: the log, and a plain sentence for what the operator must mend."""

import io
import sys

import typer
from redis import RedisError

from bridge.gifs.library import UnusableLibrary
from engine.store.record import NewerFormat
from partyline.doctor.storage import redis_trouble
from partyline.logs import set_up_logging
from partyline.settings import SetupError, load_settings


def run(app: typer.Typer) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old locale lacks many letters, and QR blocks
    try:
        set_up_logging(load_settings())
    except SetupError:
        set_up_logging(None)  # a command that needs the settings will say what is wrong
    try:
        app(prog_name="partyline")
    except (SetupError, NewerFormat, UnusableLibrary) as error:
        sys.exit(str(error))
    except RedisError as error:
        trouble = redis_trouble(error)
        sys.exit(f"{trouble.text} {trouble.mend}")
