"""`partyline up`: everything in one process."""

from contextlib import closing

from partyline.program import Program, required_redis
from partyline.serving import (
    EVERYWHERE,
    listen,
    require_channel,
    serve_in_thread,
    until_signalled,
)
from partyline.settings import load_settings
from partyline.web.app import create_app


def up() -> None:
    """Run everything on this machine."""
    settings = load_settings()
    require_channel(settings)
    listener = listen(settings.host or EVERYWHERE, settings.port)
    with (
        until_signalled() as stopping,
        closing(Program(settings, required_redis(settings))) as program,
    ):
        program.start_channels()
        serve_in_thread(create_app(program), listener)
        program.start_worker()
        stopping.wait()
