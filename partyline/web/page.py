"""`/t/<token>`: a table's live page. The browser asks for it again, and swaps in what changed."""

from functools import lru_cache
from zlib import crc32

import fontpkg  # type: ignore[import-untyped]
import segno
from flask import Blueprint, Response, make_response, render_template, request, send_file
from markupsafe import Markup
from redis import RedisError

from bridge.media.drawing.look import BLACK, NIGHT
from bridge.work.records import PagePointer, StoredTable
from bridge.work.services import Services
from partyline.web.view import view_of

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}
FONT_CACHE_SECONDS = 30 * 24 * 3600
VIEWER = "page:"  # the address of whoever looks at a page
TINTS = 8  # as many as the style sheet has


def routes(services: Services) -> Blueprint:
    blueprint = Blueprint(
        "page", __name__, "static", static_url_path="/t/assets", template_folder="templates"
    )
    store = services.store

    @blueprint.context_processor
    def wording() -> dict[str, object]:
        to = services.wording(VIEWER)
        return {"text": to.text, "language": to.language.tag}

    @blueprint.get("/t/<token>")
    def table(token: str) -> Response:
        token = token.rstrip(".,!)")  # a link copied with the end of its sentence
        pointer = store.get(PagePointer, token)
        stored = store.get(StoredTable, pointer.code) if pointer else None
        if stored is None or stored.page != token or stored.table.closed:
            return _absent(404)
        view = view_of(services, stored.table, services.wording(VIEWER))
        response = make_response(render_template("table.html", view=view, qr=_qr, tint=_tint))
        response.headers["Cache-Control"] = "private, no-cache"
        response.headers["X-Now"] = f"{store.now():.3f}"  # the viewer's own clock may be wrong
        response.add_etag()
        response.make_conditional(request)
        return response

    @blueprint.get("/t/assets/display.ttf")
    def font() -> Response:
        return send_file(fontpkg.path("Fira Sans", BLACK), "font/ttf", max_age=FONT_CACHE_SECONDS)

    @blueprint.errorhandler(RedisError)
    def away(_error: RedisError) -> Response:
        return _absent(503)

    @blueprint.after_request
    def guard(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    return blueprint


def _absent(status: int) -> Response:
    page = render_template("absent.html", gone=status == 404)
    return make_response(page, status, {"Cache-Control": "no-store"})


@lru_cache(maxsize=256)
def _qr(link: str) -> Markup:
    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(omitsize=True, dark=NIGHT, light="#fff"))


def _tint(key: str) -> int:
    """The same key has the same colour wherever it stands, and neighbouring numbers differ."""
    return (int(key) if key.isdecimal() else crc32(key.encode())) % TINTS
