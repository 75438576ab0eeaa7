"""`/` asks for a code, and `/j/<CODE>` for a name. Both are plain forms."""

from functools import partial

from flask import redirect, request
from werkzeug import Response

from bridge.announce.presenters import about
from bridge.browser.sessions import Visitor, has_cookie
from bridge.conversation.clients import Client
from bridge.conversation.codes import TRANSFER_CODE, is_code
from bridge.language.names import read_name
from bridge.work.records import StoredTable, TransferCode
from bridge.work.unit import UnitOfWork, run
from engine.refusals import Refusal
from engine.seats import MAX_NAME
from partyline.web.languages import for_visitor
from partyline.web.seat.opening import address
from partyline.web.seat.visit import Visit, form, root

LONGEST_CODE = 12  # of what is typed


def ask_for_code(visit: Visit) -> Response:
    if code := _tidy(request.args.get("code", "")):
        return redirect(f"{root()}j/{code}")
    return _code_form(visit)


def join(visit: Visit, code: str) -> Response:
    code = _tidy(code)
    if visit.table_code() == code:
        return visit.to_the_seat()
    try:
        stored = run(visit.services, partial(_find, code=code, visitor=visit.visitor))
    except Refusal as refusal:
        return _code_form(visit, code, visit.text(refusal), 429)
    if stored is None:
        return _code_form(visit, code, visit.text("seat-wrong-code"), 404)
    if request.method != "POST":
        return _name_form(visit, code, stored)
    if problem := _ask_for_seat(visit, code, stored):
        return _name_form(visit, code, stored, problem)
    return visit.to_the_seat()


def _ask_for_seat(visit: Visit, code: str, stored: StoredTable) -> str:
    """Returns why not."""
    if not has_cookie():
        return visit.text("seat-cookies-needed")
    try:
        name = "" if len(code) == TRANSFER_CODE else read_name(request.form.get("name", ""))
        visit.check_seats()
    except Refusal as refusal:
        return visit.text(refusal)
    if "leave" in request.form and visit.table_code():
        visit.say("leave")
    visit.say(f"join {code} {name}")
    return "" if visit.table_code() == stored.table.code else visit.last_refusal()


def _code_form(visit: Visit, code: str = "", problem: str = "", status: int = 200) -> Response:
    here, opening = visit.table_code(), address(visit)
    return form("code", status, code=code, problem=problem, here=here, opening=opening)


def _name_form(visit: Visit, code: str, stored: StoredTable, problem: str = "") -> Response:
    table = stored.table
    to = for_visitor(visit.services, visit.visitor.address, table)
    return form(
        "name",
        409 if problem else 200,
        text=to.text,
        language=to.language.tag,
        code=table.code,
        moving=len(code) == TRANSFER_CODE,
        title=about("title", table, to),
        pitch=about("pitch", table, to),
        name=request.form.get("name", visit.known_name()),
        watch=stored.page if table.full and not table.locked else "",
        audience_may=table.options.audience_may,
        longest=MAX_NAME,
        problem=problem,
        here=visit.table_code(),
    )


def _tidy(typed: str) -> str:
    """A link may have been copied with the end of its sentence."""
    return "".join(c for c in typed if c.isascii() and c.isalnum()).upper()[:LONGEST_CODE]


def _find(work: UnitOfWork, code: str, visitor: Visitor) -> StoredTable | None:
    client = Client(work.transaction, visitor.client)
    client.check_guessing()
    if not is_code(code):
        return None  # no table could have it, so it is no guess
    ticket = work.transaction.get(TransferCode, code)
    if ticket and ticket.until > work.now:
        code = ticket.code
    if (stored := work.transaction.get(StoredTable, code)) is None:
        client.guessed_wrong()
    return stored
