"""`partyline up`: everything in one process."""

import socket
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from partyline.commands.link import opening_link
from partyline.embedded import IN_MEMORY, Storage, open_storage
from partyline.network import LOOPBACK
from partyline.program import Program, calm_collector
from partyline.serving import EVERYWHERE, listen, run_live
from partyline.settings import Settings, SetupError, load_settings
from partyline.signals import until_signalled, wait_for
from partyline.tunnel import webhooks
from partyline.tunnel.cloudflared import find_program
from partyline.tunnel.running import run_with_tunnel
from partyline.web.app import create_app

TunnelOption = Annotated[
    bool,
    typer.Option("--tunnel", help="Get a public address from cloudflared, and register webhooks."),
]


def up(tunnel: TunnelOption = False) -> None:
    """Run everything on this machine: live with credentials, else a sandbox in the browser."""
    settings = load_settings()
    if settings.live:
        listener = listen(settings.host or EVERYWHERE, settings.port)
        greet = partial(_greeting, port=listener.getsockname()[1], tunnel=tunnel)
        go_live(settings, listener, greet, tunnel=tunnel)
    elif tunnel:
        raise SetupError(
            "With no credentials `up` is a sandbox, which is never made public. To play with "
            "friends elsewhere, run `partyline host --tunnel`."
        )
    else:
        _sandbox(settings)


def go_live(
    settings: Settings, listener: socket.socket, greeting: Callable[[Program], str], *, tunnel: bool
) -> None:
    cloudflared = find_program() if tunnel else None
    with until_signalled() as stopping, open_storage(settings, live=True) as storage:

        def greet(program: Program) -> None:
            _announce(greeting(program), storage)

        if cloudflared:
            run_with_tunnel(cloudflared, settings, storage, listener, stopping, greet)
            return
        with run_live(settings, storage.redis, create_app, listener) as program:
            webhooks.register_after_tunnel(program)
            greet(program)
            wait_for(stopping)


def _greeting(program: Program, port: int, tunnel: bool) -> str:
    settings, channels, lines = program.settings, program.services.channels.values(), []
    if tunnel:
        lines.append(f"The tunnel's address is {settings.public_url}")
    if any(each.can.page for each in channels) and settings.open_tables != "everybody":
        link = opening_link(settings.public_url, program.store)
        lines.append(f"Your private link opens tables from a browser: {link}")
    labels = " and ".join(each.label for each in channels)
    return "\n".join([*lines, f"Partyline is live on {labels}, and listens on port {port}"])


def _sandbox(settings: Settings) -> None:
    from partyline.sandbox.running import sandbox  # so that a live run never loads it

    listener = listen(LOOPBACK, settings.port)
    with (
        until_signalled() as stopping,
        open_storage(settings, live=False) as storage,
        sandbox(settings, storage, listener) as address,
    ):
        _announce(f"Play in the sandbox at {address}", storage)
        wait_for(stopping)


def _announce(greeting: str, storage: Storage) -> None:
    if not storage.durable:
        typer.echo(IN_MEMORY)
    calm_collector()
    typer.echo(f"{greeting} (Ctrl-C stops it).")
