"""`/new` asks for a name and opens a table. `/new/<key>` is the operator's link to it."""

import secrets

from flask import make_response, redirect, render_template, request
from werkzeug import Response

from bridge.browser.opening import link_key
from bridge.browser.sessions import Session, has_cookie, set_cookie
from bridge.language.names import read_name
from engine.refusals import Refusal
from engine.seats import MAX_NAME
from engine.store import keys
from partyline.web.seat.visit import Visit, form, root


def address(visit: Visit) -> str:
    """Where this visitor can open a table, if anywhere."""
    if visit.visitor.may_open:
        return f"{root()}new"
    elsewhere = visit.sessions.openers.would_allow_at_our_address()
    return f"{visit.services.public_url}/new" if elsewhere else ""


def follow_link(visit: Visit, key: str) -> Response:
    """It redirects, so that the key is not left on a screen that others can see."""
    visitor, link = visit.visitor, keys.digest(key)
    if not visit.sessions.openers.is_current(link):
        return _refuse(visit, "opening-old-link", 404)
    link_key(visit.services.store)  # in use, so kept
    session = visitor.session or Session(address=visitor.own)
    visit.sessions.admit(visitor, session.model_copy(update={"link": link}))
    return set_cookie(redirect(f"{root()}new"))


def new(visit: Visit) -> Response:
    if not visit.visitor.may_open:
        elsewhere = address(visit)
        return redirect(elsewhere) if elsewhere else _refuse(visit, "MayNotOpen", 403)
    if request.method != "POST":
        return _form(visit)
    if problem := _open(visit):
        return _form(visit, problem)
    return visit.to_the_seat()


def _open(visit: Visit) -> str:
    """Returns why not."""
    here = visit.table_code()
    if here and here != request.form.get("leave"):
        return ""  # the form came twice, or is older than their seat
    if not has_cookie():
        return visit.text("seat-cookies-needed")
    try:
        name = read_name(request.form.get("name", ""))
        visit.check_seats()
    except Refusal as refusal:
        return visit.text(refusal)
    steps = ["leave", "new"] if here else ["new"]
    if visit.known_name() not in ("", name):
        steps.append(f"name {name}")
    for words in steps:
        # By the form's id, a double click counts once.
        visit.say(words, keys.digest(f"{request.form.get('id')} {words}"), sender_name=name)
    return "" if visit.table_code() else visit.last_refusal()


def _form(visit: Visit, problem: str = "") -> Response:
    return form(
        "new",
        409 if problem else 200,
        id=secrets.token_hex(8),
        name=request.form.get("name", visit.known_name()),
        longest=MAX_NAME,
        problem=problem,
        here=visit.table_code(),
    )


def _refuse(visit: Visit, why: str, status: int) -> Response:
    page = render_template("seat/code.html", problem=visit.text(why), opening=address(visit))
    return make_response(page, status)
