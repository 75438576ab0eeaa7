"""`partyline host`: real tables for browsers on the local network, with no account."""

from functools import partial

from yarl import URL

from bridge.browser.opening import is_local_address
from bridge.channel.download import is_loopback
from partyline.commands.link import opening_link
from partyline.commands.up import TunnelOption, go_live
from partyline.network import LOOPBACK, local_addresses, web_address
from partyline.printing import qr_code
from partyline.program import Program
from partyline.serving import EVERYWHERE, listen
from partyline.settings import Settings, SetupError, load_settings


def host(tunnel: TunnelOption = False) -> None:
    """Host real tables for browsers on your network, and on each channel that has credentials."""
    settings = load_settings()
    if not (tunnel or settings.public_url) and any(each.caller() for each in settings.channels):
        raise SetupError("SMS needs a public address. Add --tunnel, or set PUBLIC_URL.")
    listener = listen(settings.host or EVERYWHERE, settings.port)
    addresses = addresses_of(*listener.getsockname()[:2])
    greet = partial(greeting, addresses=addresses)
    go_live(hosting(settings, "" if tunnel else addresses[0]), listener, greet, tunnel=tunnel)


def addresses_of(bound: str, port: int) -> list[str]:
    if bound == EVERYWHERE:
        return [web_address(each, port) for each in local_addresses() or [LOOPBACK]]
    return [web_address("::1" if bound == "::" else bound, port)]


def hosting(settings: Settings, address: str) -> Settings:
    return settings.model_copy(
        update={
            "browser_seats": True,
            "public_url": settings.public_url or address,
            "open_tables": settings.open_tables or "local",
        }
    )


def greeting(program: Program, addresses: list[str]) -> str:
    settings, (nearby, *others) = program.settings, addresses
    proxied = settings.public_url != nearby
    # Behind a proxy, loopback is where strangers come from.
    address = settings.public_url if proxied and is_loopback(nearby) else nearby
    local = is_local_address(URL(address).host or "") or is_loopback(address)
    opens_there = settings.open_tables == "everybody" or (settings.open_tables == "local" and local)
    lines = [] if is_loopback(address) else [qr_code(address), ""]
    if is_loopback(address):
        lines.append("Only this machine can reach this address. For phones, see docs/hosting.md.")
    if others:
        choices = " or ".join(f"PARTYLINE_HOST={URL(each).host}" for each in others)
        lines.append(f"This machine is on several networks. If phones fail, try {choices}.")
    if address != settings.public_url:
        lines.append(f"Friends elsewhere join at {settings.public_url}")
    if settings.open_tables != "everybody" and (proxied or not opens_there):
        link = opening_link(settings.public_url, program.store)
        lines.append(f"Your private link opens tables from anywhere: {link}")
    if labels := [each.label for each in program.services.channels.values() if not each.can.page]:
        lines.append(f"Friends can also play by {' and '.join(labels)}.")
    lines.append(f"{'Start or join' if opens_there else 'Join'} a table at {address}")
    return "\n".join(lines)
