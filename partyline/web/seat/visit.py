"""What the forms share by which a browser comes to a seat."""

import secrets
from typing import Any

from flask import make_response, redirect, render_template, request
from werkzeug import Response

from bridge.browser.sessions import Sessions, set_cookie
from bridge.channel.messages import Receive
from bridge.conversation.clients import Client
from bridge.language.recipient import Wordable
from bridge.work.records import STRANGER, Person
from bridge.work.services import Services
from bridge.work.unit import run
from partyline.web.languages import for_visitor
from partyline.web.seat.view import seated_at


class Visit:
    """One request for such a form."""

    def __init__(self, services: Services, sessions: Sessions, inbox: Receive) -> None:
        self.services = services
        self.sessions = sessions
        self.visitor = sessions.visitor()
        self._inbox = inbox

    def table_code(self) -> str | None:
        """Of the table at which they are seated just now."""
        stored = seated_at(self.services, self.visitor.address)
        return stored.table.code if stored else None

    def known_name(self) -> str:
        return (self.services.store.get(Person, self.visitor.address) or STRANGER).name

    def text(self, words: Wordable | str) -> str:
        return for_visitor(self.services, self.visitor.address).text(words)

    def check_seats(self) -> None:
        """Raises a refusal if their network has taken too many."""
        run(self.services, lambda work: Client(work.transaction, self.visitor.client).check_seats())

    def say(self, words: str, id: str = "", **fields: Any) -> None:
        self._inbox(self.visitor.message(id or secrets.token_hex(8), words, pressed=True, **fields))

    def last_refusal(self) -> str:
        news = self.services.store.news.read(self.visitor.address)
        refusals = [item.text for item in news if item.tone == "refusal"]
        return refusals[-1] if refusals else self.text("our-fault")

    def to_the_seat(self) -> Response:
        self.sessions.admit(self.visitor)
        return set_cookie(redirect(f"{root()}s/", 303))


def form(name: str, status: int, /, **values: object) -> Response:
    return set_cookie(make_response(render_template(f"seat/{name}.html", **values), status))


def root() -> str:
    """Addresses are relative, so that PUBLIC_URL may have a path."""
    return "../" * (request.path.count("/") - 1) or "./"
