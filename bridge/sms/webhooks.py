"""The two routes that Twilio posts to."""

import hmac
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, Response, abort, request
from flask.blueprints import BlueprintSetupState
from twilio.request_validator import RequestValidator

from bridge.messages import Inbox
from bridge.sms.incoming import read_status, read_text
from bridge.sms.urls import INCOMING_PATH, STATUS_PATH

MAX_WEBHOOK_BYTES = 1024 * 1024
USUAL_STATUS_BYTES = range(1, 4096)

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
    inbox: Inbox, *, auth_token: str, public_url: str, number: str, countries: frozenset[str]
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

    @routes.record_once
    def add_shortcut(state: BlueprintSetupState) -> None:
        app = state.app
        app.wsgi_app = _with_shortcut(app.wsgi_app, signatures, inbox)  # type: ignore[attr-defined]

    return routes


def _report(inbox: Inbox, form: Mapping[str, str], query: Mapping[str, str]) -> None:
    if (outgoing_id := query.get("id")) and (report := read_status(form, outgoing_id)):
        inbox(report)


def _with_shortcut(app: WSGIApplication, signatures: Signatures, inbox: Inbox) -> WSGIApplication:
    """Half of all requests are status callbacks, on which Flask would spend more than we do.

    Any that is unusual, or that fails here, goes on to the route.
    """

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if (environ["PATH_INFO"], environ["REQUEST_METHOD"]) == (STATUS_PATH, "POST"):
            with suppress(Exception):
                if (length := int(environ["CONTENT_LENGTH"])) in USUAL_STATUS_BYTES:
                    body = environ["wsgi.input"].read(length)
                    environ["wsgi.input"] = BytesIO(body)
                    form = dict(parse_qsl(body.decode(), keep_blank_values=True))
                    if signatures.good(STATUS_PATH, environ, form):
                        _report(inbox, form, dict(parse_qsl(environ["QUERY_STRING"])))
                        start("204 No Content", [("Content-Type", "text/xml")])
                        return []
        return app(environ, start)

    return answer
