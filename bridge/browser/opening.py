"""Who may open a table from a browser. Anybody with a code may join one."""

import secrets
from ipaddress import ip_address, ip_network
from typing import Literal

from flask import request
from yarl import URL

from bridge.browser.origins import Proxies
from bridge.channel.download import is_loopback
from engine.store import keys
from engine.store.record import Record
from engine.store.store import Store
from engine.store.transaction import Transaction

Rule = Literal["link", "local", "everybody"]

LINK_LIFE = 90 * keys.DAY  # after it was last shown or followed
ONLY = "operator"
# Not `is_private`, which also holds for ranges that are merely reserved.
LOCAL_NETWORKS = [
    ip_network(each)
    for each in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
        *("fc00::/7", "fe80::/10"),
    )
]
PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


class OpeningLink(Record):
    kind = "opening"

    key: str


def link_key(store: Store, *, new: bool = False) -> str:
    """The secret part of the operator's link. A new one shuts out whoever came by the old."""

    def keep(transaction: Transaction) -> str:
        link = None if new else transaction.get(OpeningLink, ONLY)
        link = link or OpeningLink(key=secrets.token_urlsafe(16))
        transaction.put(ONLY, link, LINK_LIFE)
        transaction.prolong(OpeningLink, ONLY, LINK_LIFE)
        return link.key

    key = store.transact(keep)
    assert key  # only an event can be a repeat
    return key


def is_local_address(text: str) -> bool:
    try:
        return any(ip_address(text) in network for network in LOCAL_NETWORKS)
    except ValueError:
        return False


class Openers:
    def __init__(self, store: Store, rule: Rule, public_url: str, proxies: Proxies) -> None:
        self._store = store
        self._rule = rule
        self._public_url = public_url
        self._proxies = proxies

    def allow(self, link: str) -> bool:
        """For the request in hand. `link` is the digest of the key that its browser came by."""
        if self._rule == "everybody" or (self._rule == "local" and self._is_local()):
            return True
        return bool(link) and self.is_current(link)

    def is_current(self, link: str) -> bool:
        kept = self._store.get(OpeningLink, ONLY)
        return kept is not None and secrets.compare_digest(keys.digest(kept.key), link)

    def would_allow_at_our_address(self) -> bool:
        """True of somebody at this machine who typed `localhost`, when we printed another."""
        ours = URL(self._public_url).host or ""
        typed = is_loopback(f"//{request.host}") and _is_direct()
        return self._rule == "local" and typed and is_local_address(ours)

    def _is_local(self) -> bool:
        peer = request.remote_addr or ""
        if not _is_direct():
            return False
        if is_local_address(peer):
            return not any(ip_address(peer) in network for network in self._proxies)
        # A tunnel arrives from loopback too, so that counts only where we have no other address.
        from_here = peer in ("127.0.0.1", "::1")
        return from_here and is_loopback(self._public_url)


def _is_direct() -> bool:
    """No proxy has marked it, and it names us as only a neighbour can.

    Any public name might be a stranger's, made to resolve to our address.
    """
    base = f"http://{request.host}"
    if any(name in request.headers for name in PROXY_HEADERS):
        return False
    if request.headers.get("Origin", base) != base:
        return False
    try:
        name = URL(base).host or ""
    except ValueError:
        return False
    return is_local_address(name) or is_loopback(base) or name.endswith(".local")
