"""Running the web server: by itself for `web`, or beside a worker for `up`."""

import errno
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from flask import Flask
from redis import Redis

from partyline.embedded import required_redis
from partyline.logs import set_up_logging
from partyline.program import Program, calm_collector
from partyline.settings import Settings, SetupError, require_channel
from partyline.signals import until_signalled, wait_for
from partyline.web.app import create_app
from partyline.web.server import BACKLOG, serving
from partyline.web.supervisor import succeeds_apart, supervise

EVERYWHERE = "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise SetupError(f"PARTYLINE_HOST: {host} is not an address of this machine.") from None
        why = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise SetupError(f"Port {port} {why}. Choose another, as in PORT={port + 1}.") from None


@contextmanager
def run_live(
    settings: Settings, redis: Redis, make_app: Callable[[Program], Flask], *ports: socket.socket
) -> Iterator[Program]:
    with closing(Program(settings, redis)) as program:
        program.start_channels()
        with serving(make_app(program), *ports):
            program.start_worker()
            yield program


def run_web(settings: Settings) -> None:
    require_channel(settings)
    with listen(settings.host or EVERYWHERE, settings.port) as listener:
        if not succeeds_apart(partial(_try_channels, settings)):
            sys.exit(1)
        with until_signalled() as stopping:
            serve = partial(_serve_web, settings, listener)
            supervise(serve, settings.web_concurrency, listener, stopping)


def _try_channels(settings: Settings) -> None:
    """Before any server starts, so that a wrong setting is said once and ends the command."""
    set_up_logging(settings)
    try:
        with closing(Program(settings, required_redis(settings))) as program:
            program.start_channels()
    except SetupError as error:
        sys.exit(str(error))


def _serve_web(settings: Settings, listener: socket.socket) -> None:
    set_up_logging(settings)  # a process that was spawned, not forked, has none
    with closing(Program(settings, required_redis(settings))) as program:
        program.start_channels()
        app = create_app(program)
        calm_collector()
        with until_signalled() as stopping, serving(app, listener):
            wait_for(stopping)
