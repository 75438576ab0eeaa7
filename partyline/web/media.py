"""Stored pictures, for Twilio to fetch and for table pages to show."""

from functools import partial
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Response, abort, request

from bridge.channel.shortcuts import add_shortcut
from bridge.media.formats import EXTENSIONS
from engine.store.media import Media

PREFIX = "/media/"
CACHE_SECONDS = 600

Headers = list[tuple[str, str]]


def routes(media: Media) -> Blueprint:
    blueprint = Blueprint("media", __name__)

    @blueprint.get(f"{PREFIX}<file>")
    def picture(file: str) -> Response:
        headers, data = _find(media, file)
        response = Response(data, headers=headers)
        response.make_conditional(request, accept_ranges=True, complete_length=len(data))
        return response

    add_shortcut(blueprint, partial(_serve_whole, media))
    return blueprint


def _serve_whole(
    media: Media, environ: WSGIEnvironment, start: StartResponse
) -> list[bytes] | None:
    path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
    if not path.startswith(PREFIX) or method not in ("GET", "HEAD") or "HTTP_RANGE" in environ:
        return None
    headers, data = _find(media, path.removeprefix(PREFIX))
    start("200 OK", headers)
    return [data] if method == "GET" else []


def _find(media: Media, file: str) -> tuple[Headers, bytes]:
    name, _, extension = file.rpartition(".")
    if not name:
        abort(404)
    stored_mime, data = media.read_fields(name, "mime", "data")
    mime = stored_mime.decode()
    if not data or EXTENSIONS.get(mime) != extension:
        abort(404)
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
