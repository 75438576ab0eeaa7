"""`partyline up`: everything in one process."""

import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager

import typer

from partyline.embedded import IN_MEMORY, Storage, open_storage
from partyline.program import Program, calm_collector
from partyline.serving import EVERYWHERE, listen, until_signalled, wait_for
from partyline.settings import Settings, load_settings
from partyline.web.app import create_app
from partyline.web.server import serving

LOOPBACK = "127.0.0.1"


def up() -> None:
    """Run everything on this machine: live with credentials, else a sandbox in the browser."""
    settings = load_settings()
    host = (settings.host or EVERYWHERE) if settings.live else LOOPBACK
    listener = listen(host, settings.port)
    run = _live if settings.live else _sandbox
    with (
        until_signalled() as stopping,
        open_storage(settings) as storage,
        run(settings, storage, listener) as greeting,
    ):
        if not storage.durable:
            typer.echo(IN_MEMORY)
        calm_collector()
        typer.echo(f"{greeting} (Ctrl-C stops it).")
        wait_for(stopping)


@contextmanager
def _live(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[str]:
    with closing(Program(settings, storage.redis)) as program:
        program.start_channels()
        channels = " and ".join(each.label for each in program.services.channels.values())
        port = listener.getsockname()[1]
        with serving(create_app(program), listener):
            program.start_worker()
            yield f"Partyline is live on {channels}, and listens on port {port}"


@contextmanager
def _sandbox(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[str]:
    from partyline.sandbox.running import sandbox  # so that a live run never loads it

    with sandbox(settings, storage, listener) as address:
        yield f"Play in the sandbox at {address}"
