"""The two routes that Twilio posts to."""

from flask import Blueprint, Response, abort, request
from twilio.request_validator import RequestValidator

from bridge.channel.messages import Receive
from bridge.sms.incoming import read_status, read_text
from bridge.sms.urls import INCOMING_PATH, STATUS_PATH

MAX_WEBHOOK_BYTES = 1024 * 1024

# Replies go through the outbox. Twilio would text any other answer to the sender, or log an error.
EMPTY_TWIML = '<?xml version="1.0" encoding="UTF-8"?><Response/>'


def webhooks(
    inbox: Receive, *, auth_token: str, public_url: str, number: str, countries: frozenset[str]
) -> Blueprint:
    routes = Blueprint("sms", __name__)
    validator = RequestValidator(auth_token)

    def verify(path: str) -> None:
        request.max_content_length = MAX_WEBHOOK_BYTES
        # Twilio signs the public address, which behind a proxy is not the request's.
        query = request.query_string.decode(errors="replace")
        url = public_url + path + (f"?{query}" if query else "")
        if not validator.validate(url, request.form, request.headers.get("X-Twilio-Signature", "")):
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
