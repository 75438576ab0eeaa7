"""Who the request in hand speaks for. The cookie is a random secret, of which we keep a hash."""

import re
import secrets
from typing import Any

from flask import g, request
from werkzeug import Response

from bridge.browser import origins
from bridge.browser.opening import Openers
from bridge.channel.messages import Address, Message
from engine.models import Value
from engine.store import keys
from engine.store.record import Record
from engine.store.store import Store

NAME = "browser"
COOKIE = "partyline"
LIFE = 90 * keys.DAY
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


class Session(Record):
    """Kept under the browser's own address once it has been let in. Until then it cannot speak."""

    kind = "session"

    address: Address  # whose seat it shows and speaks for
    link: str = ""  # a digest of the key in the operator's link, if it came by that
    linked_by: str = ""  # a digest of the key that WEB gave, so that its link keeps leading here
    origin: str = ""  # the tunnel that it last came by
    pad: str = ""  # opens the ticket that it was given there


class Visitor(Value):
    own: Address
    client: str
    session: Session | None
    may_open: bool

    @property
    def address(self) -> Address:
        return self.session.address if self.session else self.own

    def message(self, id: str, text: str = "", **fields: Any) -> Message:
        """The page chooses `id`, so that a retry counts once."""
        event, opens = f"{self.own}:{id}", self.may_open
        fields["languages"] = tuple(request.accept_languages.values())
        return Message(event, self.address, text, client=self.client, may_open=opens, **fields)


class Sessions:
    def __init__(self, store: Store, proxies: origins.Proxies, openers: Openers) -> None:
        self._store = store
        self._proxies = proxies
        self.openers = openers

    def visitor(self) -> Visitor:
        own = own_address()
        session = self._store.get(Session, own)
        may_open = self.openers.allow(session.link if session else "")
        return Visitor(own, origins.client(self._proxies), session, may_open)

    def address_of(self, own: Address) -> Address:
        """Whom that browser speaks for just now."""
        session = self._store.get(Session, own)
        return session.address if session else own

    def admit(self, visitor: Visitor, session: Session | None = None) -> None:
        """Without `session`, it goes on as it was, or else speaks for itself."""
        kept = session or visitor.session or Session(address=visitor.own)
        self._store.transact(lambda transaction: transaction.put(visitor.own, kept, LIFE))


def own_address() -> Address:
    return address_for(secret())


def address_for(cookie: str) -> Address:
    return f"{NAME}:{keys.digest(cookie)}"


def has_cookie() -> bool:
    return bool(_SECRET.fullmatch(request.cookies.get(COOKIE, "")))


def set_cookie(response: Response, cookie: str = "") -> Response:
    """Given with the form, so that a join whose answer was lost finds its seat again."""
    # On plain HTTP a browser would drop a Secure cookie.
    secure = request.headers.get("X-Forwarded-Proto", request.scheme).startswith("https")
    value = cookie or secret()
    response.set_cookie(COOKIE, value, LIFE, secure=secure, httponly=True, samesite="Lax")
    return response


def secret() -> str:
    if has_cookie():
        return request.cookies[COOKIE]
    return str(g.setdefault("secret", secrets.token_urlsafe(32)))
