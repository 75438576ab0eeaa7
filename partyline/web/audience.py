"""`POST /t/<token>/vote`: the audience votes on a table's page. It only ever reads the table."""

from flask import Blueprint, jsonify, request
from werkzeug import Response

from bridge.browser.origins import Proxies, client, refuse_other_origins
from bridge.browser.sessions import Session, own_address, set_cookie
from bridge.channel.messages import Phrase
from bridge.work.records import PagePointer, StoredTable
from bridge.work.services import Services
from partyline.web.guards import add_headers
from partyline.web.languages import for_visitor

LARGEST_FORM = 1024


def routes(services: Services, proxies: Proxies) -> Blueprint:
    blueprint = Blueprint("audience", __name__)
    store = services.store

    def answer(status: int, phrase: Phrase) -> Response:
        response = jsonify(text=for_visitor(services).text(phrase))
        response.status_code = status
        return add_headers(response)

    @blueprint.post("/t/<token>/vote")
    def vote(token: str) -> Response:
        refuse_other_origins(services.public_url)
        request.max_content_length = LARGEST_FORM
        ballot, choice = request.form.get("ballot", type=int), request.form.get("choice", 0, int)
        pointer = store.get(PagePointer, token)
        stored = store.get(StoredTable, pointer.code) if pointer else None
        if not (
            stored
            and stored.page == token
            and ballot == stored.table.first_stage
            and choice in stored.table.audience_choices
        ):
            return answer(409, Phrase("page-audience-closed"))
        session = store.get(Session, voter := own_address())
        if session and stored.seated(session.address):
            return answer(409, Phrase("page-audience-seated"))
        if store.audience.cast(stored.ballot, voter, choice, client(proxies)) == "limited":
            return answer(429, Phrase("page-audience-limited"))
        return set_cookie(answer(200, Phrase("page-audience-counted", number=choice)))

    return blueprint
