"""Stored pictures, for Twilio to fetch and for table pages to show."""

from flask import Blueprint, Response, abort, request

from bridge.media.formats import EXTENSIONS
from engine.store.media import Media

CACHE_SECONDS = 600


def routes(media: Media) -> Blueprint:
    blueprint = Blueprint("media", __name__)

    @blueprint.get("/media/<file>")
    def picture(file: str) -> Response:
        name, _, extension = file.rpartition(".")
        if not name:
            abort(404)
        stored_mime, data = media.read_fields(name, "mime", "data")
        mime = stored_mime.decode()
        if not data or EXTENSIONS.get(mime) != extension:
            abort(404)
        headers = {
            # Carriers want at most 20 characters.
            "Content-Disposition": f"inline; filename={name[:8]}.{extension}",
            "Accept-Ranges": "bytes",
            "Cache-Control": f"private, max-age={CACHE_SECONDS}",
            "X-Content-Type-Options": "nosniff",
            "X-Robots-Tag": "noindex",
        }
        response = Response(data, headers=headers, content_type=mime)
        response.make_conditional(request, accept_ranges=True, complete_length=len(data))
        return response

    return blueprint
