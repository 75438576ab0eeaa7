"""`partyline up`: everything in one process."""

import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import typer

from partyline.commands.link import opening_link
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
        open_storage(settings, live=settings.live) as storage,
        run(settings, storage, listener) as greeting,
    ):
        until_stopped(greeting, storage, stopping)


def until_stopped(greeting: str, storage: Storage, stopping: threading.Event) -> None:
    if not storage.durable:
        typer.echo(IN_MEMORY)
    calm_collector()
    typer.echo(f"{greeting} (Ctrl-C stops it).")
    wait_for(stopping)


@contextmanager
def run_live(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[Program]:
    with closing(Program(settings, storage.redis)) as program:
        program.start_channels()
        with serving(create_app(program), listener):
            program.start_worker()
            yield program


@contextmanager
def _live(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[str]:
    with run_live(settings, storage, listener) as program:
        channels = program.services.channels.values()
        if any(each.can.page for each in channels) and settings.open_tables != "everybody":
            link = opening_link(settings.public_url, program.store)
            typer.echo(f"Your private link opens tables from a browser: {link}")
        labels = " and ".join(each.label for each in channels)
        yield f"Partyline is live on {labels}, and listens on port {listener.getsockname()[1]}"


@contextmanager
def _sandbox(settings: Settings, storage: Storage, listener: socket.socket) -> Iterator[str]:
    from partyline.sandbox.running import sandbox  # so that a live run never loads it

    with sandbox(settings, storage, listener) as address:
        yield f"Play in the sandbox at {address}"
