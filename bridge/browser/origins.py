"""Where the request in hand comes from: which site's page, and which network address."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from flask import abort, request
from yarl import URL

Proxies = Sequence[IPv4Network | IPv6Network]
HOUSEHOLD_PREFIX = 64  # an IPv6 client can take any address within this


def refuse_other_origins(public_url: str) -> None:
    """Browsers name the origin of every POST, and of any GET that another site's script makes."""
    origin = request.headers.get("Origin")
    if origin is None and request.method in ("GET", "HEAD"):
        return
    ours = [f"http://{request.host}", f"https://{request.host}"]
    if public_url:
        ours.append(str(URL(public_url).origin()))
    if origin not in ours:
        abort(403)


def _remote_address(proxies: Proxies) -> IPv4Address | IPv6Address | None:
    """Each proxy appends its caller to X-Forwarded-For. What a client wrote there is ignored."""
    forwarded = ",".join(request.headers.getlist("X-Forwarded-For")).split(",")
    address = None
    for hop in (request.remote_addr or "", *reversed(forwarded)):
        if (found := _read_address(hop)) is None:
            break
        address = found
        if not any(address in network for network in proxies):
            break
    return address


def client(proxies: Proxies) -> str:
    """What the limits on a client count by."""
    address = _remote_address(proxies)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), HOUSEHOLD_PREFIX), strict=False))
    return str(address)


def _read_address(hop: str) -> IPv4Address | IPv6Address | None:
    text = hop.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.rpartition("]" if "]" in text else ":")[0].removeprefix("[")
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
