"""Hands aiohttp's requests to Flask. A request takes a thread only once all of it has arrived."""

import asyncio
import sys
from concurrent.futures import Executor
from contextlib import AbstractContextManager, closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import HttpVersion11, web
from werkzeug.wsgi import ClosingIterator

SMALL_BODY = 256 * 1024  # a larger one waits in a nameless file
LARGEST_BODY = 32 * 1024 * 1024  # each route has a lower limit of its own
LARGE_AT_ONCE = 64
STALL_SECONDS = 30
# The body is passed on whole, and Werkzeug would match no ordinary route to an upgrade.
NOT_PASSED = {"HTTP_CONTENT_LENGTH", "HTTP_TRANSFER_ENCODING", "HTTP_UPGRADE"}


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Gateway:
    def __init__(
        self, app: WSGIApplication, threads: Executor, running: AbstractContextManager[None]
    ) -> None:
        self._running = running  # entered while a route runs
        self._app = app
        self._threads = threads
        self._large = asyncio.Semaphore(LARGE_AT_ONCE)

    async def answer(self, request: web.BaseRequest, environ: WSGIEnvironment) -> Answer:
        """The route may leave things in `environ` for the caller."""
        with SpooledTemporaryFile(SMALL_BODY) as body:
            try:
                length = await self._receive(request, body) if request.body_exists else 0
            except (TimeoutError, OSError, web.RequestPayloadError):
                raise web.HTTPRequestTimeout from None
            body.seek(0)
            environ.update(_environ(request, body, length))
            loop = asyncio.get_running_loop()
            with self._running:
                return await loop.run_in_executor(self._threads, self._call, environ)

    async def _receive(self, request: web.BaseRequest, body: IO[bytes]) -> int:
        """Its length. Past the limit we stop reading, and the route refuses it in its own words."""
        if (declared := request.content_length or 0) > LARGEST_BODY:
            return declared
        if request.version == HttpVersion11 and "Expect" in request.headers and request.transport:
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        if not await _copy(request, body, SMALL_BODY):
            async with self._large:
                await _copy(request, body, LARGEST_BODY)
        return body.tell()

    def _call(self, environ: WSGIEnvironment) -> Answer:
        begun: list[Any] = []

        def start(status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
            begun[:] = int(status[:3]), headers

        with closing(ClosingIterator(self._app(environ, start))) as parts:
            body = b"".join(parts)
        return Answer(begun[0], begun[1], body)


async def _copy(request: web.BaseRequest, body: IO[bytes], limit: int) -> bool:
    """Tells whether the body ended within the limit."""
    while body.tell() <= limit:
        if request.content.is_eof():
            body.write(request.content.read_nowait())
            return True
        async with asyncio.timeout(STALL_SECONDS):
            body.write(await request.content.readany())
    return False


def _environ(request: web.BaseRequest, body: IO[bytes], length: int) -> WSGIEnvironment:
    environ: WSGIEnvironment = {}
    for raw_name, raw_value in request.raw_headers:
        name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
        # With an underscore, a client's header would pass for one that a proxy sets.
        if b"_" not in raw_name and name not in NOT_PASSED:
            value = raw_value.decode("latin-1")
            environ[name] = f"{environ[name]}, {value}" if name in environ else value
    host, port = request.get_extra_info("sockname", ("", 0))[:2]
    return environ | {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(_as_wsgi(request.rel_url.raw_path), "latin-1"),
        "QUERY_STRING": _as_wsgi(request.rel_url.raw_query_string),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(length),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{request.version.major}.{request.version.minor}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": request.scheme,
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


def _as_wsgi(text: str) -> str:
    return text.encode(errors="surrogateescape").decode("latin-1")
