"""A live run behind a tunnel. Each new name gets a new `Program`, as if we had been restarted."""

import gc
import socket
import threading
from collections.abc import Callable
from contextlib import closing

import typer
from flask import Flask

from engine.store.store import Store
from partyline.embedded import Storage
from partyline.network import LOOPBACK
from partyline.program import Program
from partyline.serving import listen, run_live
from partyline.settings import Settings
from partyline.tunnel import returning, webhooks
from partyline.tunnel.address import at_address, recording
from partyline.tunnel.keeper import Keeper
from partyline.web.app import create_app
from partyline.web.server import serving


def run_with_tunnel(
    cloudflared: str,
    settings: Settings,
    storage: Storage,
    listener: socket.socket,
    stopping: threading.Event,
    greet: Callable[[Program], object],
) -> None:
    """Servers get copies of the sockets, so callers wait while one makes way for the next."""
    with (
        recording(settings) as record,
        # A socket of its own, so that it arrives from loopback whatever PARTYLINE_HOST is.
        listen(LOOPBACK, 0) as inlet,
        closing(Keeper(cloudflared, inlet.getsockname()[1], stopping, typer.echo)) as keeper,
    ):
        typer.echo("Opening a tunnel. A new address can take a minute to answer...")
        with serving(_starting(), inlet.dup()):
            address = keeper.open()
        moved = False
        while address:
            record(address)
            tunnelled = at_address(settings, address)
            with run_live(tunnelled, storage.redis, _app, listener.dup(), inlet.dup()) as program:
                if moved:
                    typer.echo(f"\nThe tunnel has a new address, {address}. Old links are dead.")
                webhooks.register(program)
                for code in returning.stranded_tables(program.services):
                    link = returning.table_link(program.services, code)
                    typer.echo(f"Browsers at table {code} get their seats back at {link}")
                    if moved:
                        returning.tell_table(program.services, code)
                greet(program)
                address, moved = keeper.next_address(), True
            gc.unfreeze()  # so that the program can go
        if moved:
            webhooks.restore(settings, Store(storage.redis))


def _app(program: Program) -> Flask:
    app = create_app(program)
    returning.add_to(app, program.services)
    return app


def _starting() -> Flask:
    """Answers through the first tunnel, before there is an address to build the real app with."""
    app = Flask(__name__, static_folder=None)
    app.before_request(lambda: ({"service": "partyline"}, 503))
    return app
