"""`/w/<key>`, the link that WEB gives. Previews fetch it first, so only its button uses it up."""

from flask import redirect, request
from werkzeug import Response

from bridge.browser.sessions import LIFE, Session, Visitor, has_cookie, set_cookie
from bridge.conversation import web
from bridge.work.unit import UnitOfWork, run
from engine.store.keys import digest
from partyline.web.seat.view import seated_at
from partyline.web.seat.visit import Visit, form, root


def follow_link(visit: Visit, key: str) -> Response:
    services, visitor, key = visit.services, visit.visitor, key.rstrip(".,)")
    if visitor.session and visitor.session.linked_by == digest(key):
        return redirect(f"{root()}s/", 303)
    if run(services, lambda work: web.owner_of(work, key)) is None:
        return _page("web-link-spent", 404)
    here = seated_at(services, visitor.own)
    if request.method != "POST":
        return _page("web-link-asked", here=here.table.code if here else None)
    if not has_cookie():
        return _page("seat-cookies-needed", 409)
    if here and visitor.address == visitor.own:
        visit.say("leave")
    if not run(services, lambda work: _admit(work, key, visitor)):
        return _page("web-link-spent", 404)
    return set_cookie(redirect(f"{root()}s/", 303))


def _page(message: str, status: int = 200, here: str | None = None) -> Response:
    return form("link", status, message=message, usable=status != 404, here=here)


def _admit(work: UnitOfWork, key: str, visitor: Visitor) -> bool:
    if address := web.use_link(work, key, visitor.own):
        opener = visitor.session.link if visitor.session else ""
        session = Session(address=address, link=opener, linked_by=digest(key))
        work.transaction.put(visitor.own, session, LIFE)
    return address is not None
