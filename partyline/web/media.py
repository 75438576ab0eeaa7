"""Stored pictures, for Twilio to fetch and for table pages to show."""

from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, Response, abort, request
from redis import RedisError

from bridge.media.forms import EXTENSIONS
from engine.store.media import Media

PREFIX = "/media/"
CACHE_SECONDS = 600

Headers = list[tuple[str, str]]


def routes(media: Media) -> Blueprint:
    blueprint = Blueprint("media", __name__)

    @blueprint.get(f"{PREFIX}<file>")
    def picture(file: str) -> Response:
        headers, data = _find(media, file) or abort(404)
        response = Response(data, headers=headers)
        response.make_conditional(request, accept_ranges=True, complete_length=len(data))
        return response

    return blueprint


def with_shortcut(app: WSGIApplication, media: Media) -> WSGIApplication:
    """Serves a whole picture without Flask, which costs more than reading it does."""

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        if path.startswith(PREFIX) and method in ("GET", "HEAD") and "HTTP_RANGE" not in environ:
            with suppress(RedisError):  # the route says so
                if found := _find(media, path.removeprefix(PREFIX)):
                    start("200 OK", found[0])
                    return [found[1]] if method == "GET" else []
        return app(environ, start)

    return answer


def _find(media: Media, file: str) -> tuple[Headers, bytes] | None:
    name, _, extension = file.rpartition(".")
    stored_mime, data = media.read_fields(name, "mime", "data")
    mime = stored_mime.decode()
    if not data or EXTENSIONS.get(mime) != extension:
        return None
    headers = {
        "Content-Type": mime,
        "Content-Length": str(len(data)),
        # Carriers want at most 20 characters.
        "Content-Disposition": f"inline; filename={name[:8]}.{extension}",
        "Accept-Ranges": "bytes",
        "Cache-Control": f"private, max-age={CACHE_SECONDS}",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
    }
    return list(headers.items()), data
