"""`/w/<key>`, the link that WEB gives. Previews fetch it first, so only its button uses it up."""

import secrets

from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from bridge.browser.sessions import LIFE, Session, Sessions, Visitor, has_cookie, set_cookie
from bridge.channel.messages import Receive
from bridge.conversation import web
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork, run
from engine.store.keys import digest
from partyline.web.seat.joining import root
from partyline.web.seat.view import seated_at


class Linking:
    def __init__(self, services: Services, sessions: Sessions, inbox: Receive) -> None:
        self._services = services
        self._sessions = sessions
        self._inbox = inbox

    def add_to(self, blueprint: Blueprint) -> None:
        blueprint.add_url_rule("/w/<key>", "web", self.link, methods=["GET", "POST"])

    def link(self, key: str) -> Response:
        visitor, key = self._sessions.visitor(), key.rstrip(".,)")
        if visitor.session and visitor.session.linked_by == digest(key):
            return redirect(f"{root()}s/", 303)
        if run(self._services, lambda work: web.owner_of(work, key)) is None:
            return self._page("web-link-spent", 404)
        here = seated_at(self._services, visitor.own)
        if request.method != "POST":
            return self._page("web-link-asked", here=here.table.code if here else None)
        if not has_cookie():
            return self._page("seat-cookies-needed", 409)
        if here and visitor.address == visitor.own:
            self._inbox(visitor.message(secrets.token_hex(8), "leave", pressed=True))
        if not run(self._services, lambda work: _admit(work, key, visitor)):
            return self._page("web-link-spent", 404)
        return set_cookie(redirect(f"{root()}s/", 303))

    def _page(self, message: str, status: int = 200, here: str | None = None) -> Response:
        page = render_template("seat/link.html", message=message, usable=status != 404, here=here)
        return set_cookie(make_response(page, status))


def _admit(work: UnitOfWork, key: str, visitor: Visitor) -> bool:
    if address := web.use_link(work, key, visitor.own):
        opener = visitor.session.link if visitor.session else ""
        session = Session(address=address, link=opener, linked_by=digest(key))
        work.transaction.put(visitor.own, session, LIFE)
    return address is not None
