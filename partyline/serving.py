"""Running the roles as processes: gunicorn for `web`, a worker, or both in one for `up`."""

import errno
import logging
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.config import Config
from gunicorn.glogging import Logger
from waitress.server import create_server

from partyline.program import Program, required_redis
from partyline.settings import Settings, SetupError
from partyline.web.app import create_app

SIGNAL_POLL = 0.2
WEB_THREADS = 8
EVERYWHERE = "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise SetupError(f"PARTYLINE_HOST: {host} is not an address of this machine.") from None
        why = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise SetupError(f"Port {port} {why}. Choose another, as in PORT={port + 1}.") from None


@contextmanager
def until_signalled() -> Iterator[threading.Event]:
    """Set by Ctrl-C or SIGTERM, so that whatever is under way can finish."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    yield stopping


def wait_for(stopping: threading.Event) -> None:
    """Python runs a signal's handler only when the main thread wakes, and another may catch it."""
    while not stopping.wait(SIGNAL_POLL):
        pass


def serve_in_thread(app: Flask, listener: socket.socket, threads: int = WEB_THREADS) -> None:
    """Ends with the process. A request cut short was not acknowledged, so it comes again."""
    server = create_server(app, sockets=[listener], threads=threads, ident="partyline")
    threading.Thread(target=server.run, name="web", daemon=True).start()


def require_channel(settings: Settings) -> None:
    if not settings.live:
        raise SetupError(
            "Set TELEGRAM_BOT_TOKEN or the TWILIO_ settings. `partyline up` runs without either."
        )


def run_worker(settings: Settings) -> None:
    require_channel(settings)
    with (
        until_signalled() as stopping,
        closing(Program(settings, required_redis(settings))) as program,
    ):
        program.start_channels()
        program.start_worker()
        wait_for(stopping)


def run_web(settings: Settings) -> None:
    require_channel(settings)
    required_redis(settings)
    listen(settings.host or EVERYWHERE, settings.port).close()
    _Gunicorn(settings).run()


class _ThroughOurLog(Logger):  # type: ignore[misc]
    def setup(self, cfg: Config) -> None:
        self.loglevel = logging.WARNING
        self.error_log.propagate = True


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._program: Program | None = None  # each forked process builds its own
        super().__init__()

    def load_config(self) -> None:
        host, port = self._settings.host or EVERYWHERE, self._settings.port
        self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
        self.cfg.set("workers", self._settings.web_concurrency)
        self.cfg.set("threads", WEB_THREADS)
        self.cfg.set("graceful_timeout", 10)
        self.cfg.set("logger_class", _ThroughOurLog)
        self.cfg.set("worker_exit", lambda _server, _worker: self._close())
        self.cfg.set("control_socket_disable", True)

    def load(self) -> Flask:
        try:
            program = Program(self._settings, required_redis(self._settings))
            program.start_channels()
        except SetupError as error:
            print(error, file=sys.stderr, flush=True)
            sys.exit(Arbiter.APP_LOAD_ERROR)
        self._program = program
        return create_app(program)

    def _close(self) -> None:
        if self._program:
            self._program.close()
