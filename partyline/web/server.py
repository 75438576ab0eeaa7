"""The `web` role: Granian's supervisor and its processes, each with a program of its own.

Granian speaks HTTP outside Python, which matters when every text brings two status callbacks.
"""

import multiprocessing
import os
import signal
import threading
from contextlib import closing
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from werkzeug.wsgi import ClosingIterator

from partyline.logs import set_up_logging
from partyline.program import Program, calm_collector, required_redis
from partyline.settings import Settings
from partyline.web.app import create_app

WEB_THREADS = 8
DRAIN_SECONDS = 10
THROUGH_OUR_LOG = {"handlers": {}, "loggers": {"_granian": {"propagate": True}}}


def supervise(settings: Settings, address: str) -> None:
    server = Granian(
        "partyline",
        address,
        settings.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=settings.web_concurrency,
        blocking_threads=WEB_THREADS,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=DRAIN_SECONDS,
        log_level=LogLevels.error,  # its warnings are about options that an operator cannot set
        log_dictconfig=THROUGH_OUR_LOG,
    )
    server.serve(target_loader=partial(_load, settings), wrap_loader=False)


def _load(settings: Settings) -> WSGIApplication:
    # A fork inherits the supervisor's handler, under which it would ignore SIGTERM while loading.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    set_up_logging(settings)  # a process that was spawned, not forked, has none
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    program = Program(settings, required_redis(settings))
    program.start_channels()
    app = create_app(program)
    calm_collector()
    return partial(_answer_whole, app)


def _answer_whole(app: Flask, environ: WSGIEnvironment, start: StartResponse) -> list[bytes]:
    """Granian sends a list by itself. Any other body keeps a thread until the client has it."""
    with closing(ClosingIterator(app(environ, start))) as body:
        return list(body)


def _end_with_supervisor() -> None:
    """Or, after a SIGKILL, this process would keep the port from its successor."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
