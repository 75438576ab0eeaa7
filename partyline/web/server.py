"""The web server of every role. aiohttp holds the connections, and threads run Flask's routes."""

import resource
import socket
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from ssl import SSLContext
from wsgiref.types import WSGIEnvironment

from aiohttp import web
from flask import Flask

from bridge.channel.loop import Loop
from partyline.web import crowd
from partyline.web.push.feeds import FOLLOWED
from partyline.web.push.hub import Hub
from partyline.web.push.sockets import Sockets
from partyline.web.shared_pictures import SharedPictures
from partyline.web.urgency import Urgency
from partyline.web.wsgi import Answer, Gateway

WEB_THREADS = 8
CROWD_THREADS = PUSH_THREADS = 4  # apart, so that none of the three waits behind another
BACKLOG = 1024
DRAIN_SECONDS = 10
IDLE_SECONDS = 620  # longer than proxies keep a connection
SWITCH_SECONDS = 0.0005  # a webhook may wait this long for the GIL after each call to Redis
OPEN_FILES = 10_240  # the most that macOS grants; half may be pages


@contextmanager
def serving(app: Flask, *listeners: socket.socket, tls: SSLContext | None = None) -> Iterator[None]:
    """On leaving, it closes the listeners and answers the requests that are under way."""
    sys.setswitchinterval(SWITCH_SECONDS)
    with (
        closing(Loop("web")) as loop,
        ThreadPoolExecutor(WEB_THREADS, "route") as route_threads,
        ThreadPoolExecutor(CROWD_THREADS, "crowd") as crowd_threads,
        ThreadPoolExecutor(PUSH_THREADS, "push") as push_threads,
    ):
        moves, pages = Urgency(), Urgency()
        for_moves = Gateway(app, route_threads, moves)
        for_pages = Gateway(app, crowd_threads, pages)
        pictures = SharedPictures(for_pages)
        sockets = Sockets(Hub(push_threads, moves, pages), push_threads, most=_open_files() // 2)

        async def answer(request: web.BaseRequest, environ: WSGIEnvironment) -> Answer:
            if request.path.startswith("/media/"):
                return await pictures.answer(request, environ)
            gateway = for_pages if request.path.startswith("/t/") else for_moves
            return await gateway.answer(request, environ)

        async def handle(request: web.BaseRequest) -> web.StreamResponse:
            environ: WSGIEnvironment = {}
            if request.headers.get("Upgrade", "").lower() == "websocket":
                environ[FOLLOWED] = None
            status, headers, body = await answer(request, environ)
            if followed := environ.get(FOLLOWED):
                return await sockets.serve(request, followed)
            return web.Response(
                status=status, headers=[*headers, ("Server", "partyline")], body=body
            )

        async def start() -> web.ServerRunner:
            server = crowd.Server(
                handle, access_log=None, auto_decompress=False, keepalive_timeout=IDLE_SECONDS
            )
            for queue in server.pictures, server.pages:
                loop.submit(crowd.admit(queue, after=(pages, moves)))
            runner = web.ServerRunner(server, shutdown_timeout=DRAIN_SECONDS)
            await runner.setup()
            for listener in listeners:
                await web.SockSite(runner, listener, ssl_context=tls, backlog=BACKLOG).start()
            return runner

        async def stop(runner: web.ServerRunner) -> None:
            sockets.close()
            await runner.cleanup()

        runner = loop.run(start())
        try:
            yield
        finally:
            loop.run(stop(runner))


def _open_files() -> int:
    """Raises the limit, which is often 1,024: too few for an audience."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return max(soft, wanted)
