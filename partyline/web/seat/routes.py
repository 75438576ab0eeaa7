"""The routes of a browser seat's pages. What they send goes to the channel's own."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, jsonify, make_response, redirect, render_template, request
from werkzeug import Response

from bridge.announce.linked_pages import note_presence
from bridge.browser.channel import BrowserChannel
from bridge.browser.origins import refuse_other_origins
from bridge.channel.messages import Phrase, Receive
from bridge.conversation.incoming import MAX_TEXT
from bridge.language.recipient import Wording
from bridge.work.services import Services
from bridge.work.unit import run
from engine.store import keys
from partyline.web import guards
from partyline.web.languages import for_visitor
from partyline.web.push import Feed, Snapshot, follow
from partyline.web.seat import joining, linking, opening
from partyline.web.seat.checking import refusal_of
from partyline.web.seat.frames import frame_of
from partyline.web.seat.visit import Visit, root

HEADERS = guards.HEADERS | {"Cross-Origin-Resource-Policy": "same-origin"}
RETRY_SECONDS = 3  # for a page that is loaded while Redis is away


def _wording(services: Services, channel: BrowserChannel) -> Wording:
    return Wording(for_visitor(services, channel.sessions.visitor().address).language, channel.can)


def routes(services: Services, channel: BrowserChannel, inbox: Receive) -> Blueprint:
    blueprint = Blueprint(
        "seat", __name__, "static", static_url_path="/s/assets", template_folder="templates"
    )
    blueprint.before_request(lambda: refuse_other_origins(services.public_url))

    def add_form(rule: str, view: Callable[..., Response], *methods: str) -> None:
        def visited(**arguments: str) -> Response:
            return view(Visit(services, channel.sessions, inbox), **arguments)

        blueprint.add_url_rule(rule, rule, visited, methods=methods)

    add_form("/", joining.ask_for_code, "GET")
    add_form("/j/", joining.ask_for_code, "GET")
    add_form("/j/<code>", joining.join, "GET", "POST")
    add_form("/new", opening.new, "GET", "POST")
    add_form("/new/<key>", opening.follow_link, "GET")
    add_form("/w/<key>", linking.follow_link, "GET", "POST")

    @blueprint.context_processor
    def wording() -> dict[str, object]:
        to = _wording(services, channel)
        return {"text": to.text, "language": to.language.tag, "root": root()}

    @blueprint.get("/s/")
    def page() -> Response:
        visitor = channel.sessions.visitor()
        frame = frame_of(services, channel, visitor.address)
        if not (frame["code"] or frame["news"] or visitor.session):
            return redirect("../j/")
        to = Wording(services.language(frame["language"]), channel.can)
        words = {"text": to.text, "language": frame["language"]}
        page = render_template("seat/seat.html", frame=frame, longest=MAX_TEXT, **words)
        return make_response(page)

    @blueprint.get("/s/live")
    def live() -> Response:
        visitor = channel.sessions.visitor()

        def read() -> Snapshot:
            address = channel.sessions.address_of(visitor.own)  # a socket can outlast a session
            frame = frame_of(services, channel, address)
            table = [keys.table_topic(frame["code"])] if frame["code"] else []
            return Snapshot(frame, [keys.address_topic(address), *table])

        def presence(visible: bool) -> None:
            if (address := channel.sessions.address_of(visitor.own)) != visitor.own:
                run(services, partial(note_presence, address=address, visible=visible))

        # Presence matters only to a seat that could be reached in another way.
        linked = visitor.address != visitor.own
        return follow(Feed(f"seat {visitor.own} {linked}", read, presence if linked else None))

    @blueprint.post("/s/check")
    def check() -> Response:
        address = channel.sessions.visitor().address
        to = _wording(services, channel)
        refusal = refusal_of(services, address, request.form["text"])
        return jsonify(good=refusal is None, text=to.text(refusal or Phrase("seat-looks-good")))

    @blueprint.after_request
    def guard(response: Response) -> Response:
        response.headers.update(HEADERS)
        if response.status_code == 503 and request.method == "GET":
            response.headers["Refresh"] = str(RETRY_SECONDS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return blueprint
