"""The routes of a browser seat's pages. What they send goes to the channel's own."""

from flask import Blueprint, Response, jsonify

from bridge.browser.channel import BrowserChannel
from bridge.browser.origins import refuse_other_origins
from bridge.channel.messages import Receive
from bridge.work.services import Services
from partyline.web import guards
from partyline.web.seat.joining import Joining, root
from partyline.web.seat.opening import Opening

HEADERS = guards.HEADERS | {"Cross-Origin-Resource-Policy": "same-origin"}


def routes(services: Services, channel: BrowserChannel, inbox: Receive) -> Blueprint:
    blueprint = Blueprint(
        "seat", __name__, "static", static_url_path="/s/assets", template_folder="templates"
    )
    blueprint.before_request(lambda: refuse_other_origins(services.public_url))
    Joining(services, channel.sessions, inbox).add_to(blueprint)
    Opening(services, channel.sessions, inbox).add_to(blueprint)

    @blueprint.context_processor
    def wording() -> dict[str, object]:
        to = services.wording(f"{channel.name}:")
        return {"text": to.text, "language": to.language.tag, "root": root()}

    @blueprint.get("/s/live")
    def live() -> Response:
        news = services.store.news.read(channel.sessions.visitor().address)
        return jsonify(
            data={"news": [item.model_dump(include={"id", "text", "tone"}) for item in news]}
        )

    @blueprint.after_request
    def guard(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return blueprint
