"""`/t/<token>`: a table's live page, pushed whenever it changes, or a recap. `/c/…`: a club."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
from flask import Blueprint, Response, abort, make_response, render_template, request, send_file
from redis import RedisError

from bridge.language.recipient import Wording
from bridge.media.colours import ACCENTS
from bridge.media.drawing.look import BLACK
from bridge.media.refusals import Undrawable
from bridge.work.club_records import Club
from bridge.work.records import PagePointer, Recap, StoredTable
from bridge.work.services import Services
from engine.store import keys
from partyline.web.club import club_view
from partyline.web.guards import add_headers
from partyline.web.languages import for_table, for_visitor
from partyline.web.preview import draw_preview
from partyline.web.push import Feed, Snapshot, follow
from partyline.web.qr import qr_code
from partyline.web.view import View, view_of

FONT_CACHE_SECONDS = 30 * 24 * 3600
BEFORE_A_PART = re.compile("(?= data-part>)")  # most moves change one part, so only that is sent
SENTENCE_END = ".,!)"  # may have been copied with a link


class Found(NamedTuple):
    view: View
    to: Wording
    code: str  # its table's
    recap: str  # the token of a finished game's


def _find(services: Services, token: str) -> Found | None:
    store = services.store
    pointer = store.get(PagePointer, token)
    stored = store.get(StoredTable, pointer.code) if pointer else None
    if stored and token == stored.page:
        to = for_table(services, stored.table)
        return Found(view_of(services, stored.table, to), to, stored.table.code, stored.recap)
    if stored and token == stored.recap:
        table = stored.table
    elif (recap := store.get(Recap, token)) and recap.until > store.now():
        table = recap.table
    else:
        return None
    to = for_table(services, table)
    return Found(replace(view_of(services, table, to), code=""), to, table.code, token)


def _render(template: str, to: Wording, **values: object) -> str:
    return render_template(template, text=to.text, language=to.language.tag, root="../", **values)


def routes(services: Services) -> Blueprint:
    blueprint = Blueprint(
        "page", __name__, "static", static_url_path="/t/assets", template_folder="templates"
    )
    blueprint.add_app_template_global(qr_code, "qr")

    @blueprint.app_template_global()
    def tint(colour: str) -> str:
        return f"tint-{ACCENTS.index(colour)}" if colour else "plain"

    def absent(status: int, token: str = "") -> Response:
        page = _render("absent.html", for_visitor(services), gone=status == 404, token=token)
        return make_response(page, status, {"Cache-Control": "no-store"})

    def show(found: Found, token: str) -> str:
        view, to, _, recap = found
        url = services.page_url(recap or token)
        return _render("table.html", to, view=view, token=token, recap=recap, url=url)

    def read(token: str) -> Snapshot | None:
        if not (found := _find(services, token)):
            return None
        parts = BEFORE_A_PART.split(show(found, token))
        return Snapshot(dict(enumerate(parts)), [keys.table_topic(found.code)])

    @blueprint.get("/t/<token>")
    def table(token: str) -> Response:
        token = token.rstrip(SENTENCE_END)
        if not (found := _find(services, token)):
            return absent(404)
        response = make_response(show(found, token), {"Cache-Control": "private, no-cache"})
        response.add_etag()
        response.make_conditional(request)
        return response

    @blueprint.get("/t/<token>/live")
    def live(token: str) -> Response:
        return follow(Feed(f"page {token}", partial(read, token)))

    @blueprint.get("/t/<token>/preview.png")
    def preview(token: str) -> Response:
        found = _find(services, token)
        if not found or found.view.phase != "over":
            abort(404)
        try:
            picture = draw_preview(found.view.title, found.view.headline)
        except Undrawable:
            picture = draw_preview(found.view.title, found.to.text("page-over", winners=[]))
        return Response(picture, mimetype="image/png", headers={"Cache-Control": "no-store"})

    @blueprint.get("/c/<token>")
    def club(token: str) -> Response:
        to = for_visitor(services)
        try:
            found = services.store.get(Club, token.rstrip(SENTENCE_END))
            view = club_view(services, found, to) if found else None
            status = 200 if view else 404
        except RedisError:
            view, status = None, 503
        page = _render("club.html", to, view=view, gone=status == 404)
        return make_response(page, status, {"Cache-Control": "no-store"})

    @blueprint.get("/t/assets/tints.css")
    def tints() -> Response:
        rules = (f".tint-{n} {{ --tint: {colour}; }}\n" for n, colour in enumerate(ACCENTS))
        return Response("".join(rules), mimetype="text/css")

    @blueprint.get("/t/assets/display.ttf")
    def font() -> Response:
        return send_file(fontpkg.path("Fira Sans", BLACK), "font/ttf", max_age=FONT_CACHE_SECONDS)

    @blueprint.errorhandler(RedisError)
    def away(_error: RedisError) -> Response:
        return absent(503, (request.view_args or {}).get("token", ""))

    blueprint.after_request(add_headers)
    return blueprint
