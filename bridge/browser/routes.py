"""What a seat's page sends. Each request is answered once its move has been committed."""

import re
import secrets
from typing import Literal

from flask import Blueprint, Response, abort, request

from bridge.browser.origins import refuse_other_origins
from bridge.browser.sessions import NAME, Sessions, Visitor
from bridge.channel.messages import Address, Attachment, Receive
from engine.store.media import StorageFull
from engine.store.store import Store

AS_SENT = "application/octet-stream"  # a type that /media never serves
UNCLAIMED_LIFE = 60  # a job that takes the file on keeps it for longer
LONGEST_FILE_NAME = 200
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_TAG = re.compile(r"([A-Z]{1,8}(:[0-9]{1,9})?)?")


def routes(inbox: Receive, store: Store, sessions: Sessions, public_url: str) -> Blueprint:
    blueprint = Blueprint(NAME, __name__, url_prefix="/s")
    blueprint.before_request(lambda: refuse_other_origins(public_url))

    def admitted() -> Visitor:
        visitor = sessions.visitor()
        return visitor if visitor.session else abort(403)

    @blueprint.post("/say")
    def say() -> Response:
        visitor, text = admitted(), request.form["text"].lstrip()
        inbox(
            visitor.message(
                _checked("id", _ID),
                text.removeprefix("/"),
                tag=_checked("tag", _TAG),
                command=text.startswith("/"),
                pressed="pressed" in request.form,
            )
        )
        return Response(status=204)

    @blueprint.post("/upload")
    def upload() -> Response:
        visitor, id, tag = admitted(), _checked("id", _ID), _checked("tag", _TAG)
        kind: Literal["document", "picture"] = "document" if "deck" in request.args else "picture"
        name, data = request.args.get("name", "")[-LONGEST_FILE_NAME:], request.get_data()
        source = _keep(store, visitor.address, data)
        file = Attachment(source=source, kind=kind, name=name, size=len(data), stored=True)
        inbox(visitor.message(id, tag=tag, attachments=(file,)))
        return Response(status=204)

    return blueprint


def _checked(field: str, form: re.Pattern[str]) -> str:
    value = request.values.get(field, "")
    return value if form.fullmatch(value) else abort(400)


def _keep(store: Store, sender: Address, data: bytes) -> str:
    """Its name in the store; or the limit that kept it out, for the file's job to tell."""
    name = secrets.token_hex(16)
    try:
        store.media.put(name, AS_SENT, data, UNCLAIMED_LIFE, sender=sender)
    except StorageFull as full:
        return full.limit
    return name
