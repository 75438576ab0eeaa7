"""The two routes that Twilio posts to."""

import hmac

from flask import Blueprint, Response, abort, request
from twilio.request_validator import RequestValidator

from bridge.messages import Inbox
from bridge.sms.incoming import read_status, read_text
from bridge.sms.urls import INCOMING_PATH, STATUS_PATH

MAX_WEBHOOK_BYTES = 1024 * 1024

# Replies go through the outbox. Twilio would text any other answer to the sender, or log an error.
EMPTY_TWIML = '<?xml version="1.0" encoding="UTF-8"?><Response/>'


def webhooks(
    inbox: Inbox, *, auth_token: str, public_url: str, number: str, countries: frozenset[str]
) -> Blueprint:
    routes = Blueprint("sms", __name__)
    validator = RequestValidator(auth_token)

    def verify(path: str) -> None:
        """Twilio signs the public address, which behind a proxy is not the request's."""
        request.max_content_length = MAX_WEBHOOK_BYTES
        query = request.query_string.decode(errors="replace")
        url = public_url + path + (f"?{query}" if query else "")
        signature = request.headers.get("X-Twilio-Signature", "")
        # The SDK's own check tries the address with and without its port, at twice the cost.
        expected = validator.compute_signature(url, request.form)
        exact = hmac.compare_digest(expected.encode(), signature.encode())
        if not (exact or validator.validate(url, request.form, signature)):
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
        outgoing_id = request.args.get("id")
        if outgoing_id and (report := read_status(request.form, outgoing_id)):
            inbox(report)
        return Response(status=204, mimetype="text/xml")

    return routes
