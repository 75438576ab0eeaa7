"""The two routes that Twilio posts to."""

import hmac
from collections.abc import Mapping
from functools import partial
from io import BytesIO
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Blueprint, Response, abort, request
from twilio.request_validator import RequestValidator

from bridge.channel.messages import Receive
from bridge.channel.shortcuts import add_shortcut
from bridge.sms.incoming import read_status, read_text
from bridge.sms.urls import INCOMING_PATH, STATUS_PATH

MAX_WEBHOOK_BYTES = 1024 * 1024
USUAL_STATUS_BYTES = 4096

# Replies go through the outbox. Twilio would text any other answer to the sender, or log an error.
EMPTY_TWIML = '<?xml version="1.0" encoding="UTF-8"?><Response/>'


class Signatures:
    """Twilio signs the public address, which behind a proxy is not the request's."""

    def __init__(self, auth_token: str, public_url: str) -> None:
        self._validator = RequestValidator(auth_token)
        self._public_url = public_url

    def good(self, path: str, environ: WSGIEnvironment, form: Mapping[str, str]) -> bool:
        query = environ.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace")
        url = self._public_url + path + (f"?{query}" if query else "")
        signature = environ.get("HTTP_X_TWILIO_SIGNATURE", "")
        # The SDK's own check tries the address with and without its port, at twice the cost.
        expected = self._validator.compute_signature(url, form)
        exact = hmac.compare_digest(expected.encode(), signature.encode())
        return exact or bool(self._validator.validate(url, form, signature))


def webhooks(
    inbox: Receive, *, auth_token: str, public_url: str, number: str, countries: frozenset[str]
) -> Blueprint:
    routes = Blueprint("sms", __name__)
    signatures = Signatures(auth_token, public_url)

    def verify(path: str) -> None:
        request.max_content_length = MAX_WEBHOOK_BYTES
        if not signatures.good(path, request.environ, request.form):
            abort(403)

    @routes.post(INCOMING_PATH)
    def text() -> Response:
        verify(INCOMING_PATH)
        if request.form.get("MessageSid"):
            inbox(read_text(request.form, number=number, countries=countries))
        return Response(EMPTY_TWIML, mimetype="text/xml")

    @routes.post(STATUS_PATH)
    def status() -> Response:
        verify(STATUS_PATH)
        _report(inbox, request.form, request.args)
        return Response(status=204, mimetype="text/xml")

    add_shortcut(routes, partial(_take_usual_status, signatures, inbox))
    return routes


def _report(inbox: Receive, form: Mapping[str, str], query: Mapping[str, str]) -> None:
    if (outgoing_id := query.get("id")) and (report := read_status(form, outgoing_id)):
        inbox(report)


def _take_usual_status(
    signatures: Signatures, inbox: Receive, environ: WSGIEnvironment, start: StartResponse
) -> list[bytes] | None:
    """Half of all requests are these."""
    length = environ.get("CONTENT_LENGTH", "")
    if (
        (environ["PATH_INFO"], environ["REQUEST_METHOD"]) != (STATUS_PATH, "POST")
        or not environ.get("CONTENT_TYPE", "").startswith("application/x-www-form-urlencoded")
        or not (length.isdecimal() and int(length) < USUAL_STATUS_BYTES)
    ):
        return None
    body = environ["wsgi.input"].read(int(length))
    environ["wsgi.input"] = BytesIO(body)
    form = _fields(body.decode(errors="replace"))
    if not signatures.good(STATUS_PATH, environ, form):
        return None
    _report(inbox, form, _fields(environ.get("QUERY_STRING", "")))
    start("204 No Content", [("Content-Type", "text/xml; charset=utf-8")])
    return []


def _fields(encoded: str) -> dict[str, str]:
    """Of a name that comes twice the first counts, as in Flask."""
    return dict(reversed(parse_qsl(encoded, keep_blank_values=True)))
