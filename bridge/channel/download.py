"""Downloading a file under caps on size and time, vetting every redirect."""

from collections.abc import Callable, Collection, Mapping
from ipaddress import ip_address

import aiohttp
from yarl import URL

from bridge.channel.failures import Rejected, TooLarge, Unavailable

TIMEOUT = aiohttp.ClientTimeout(total=20, connect=5)
MAX_REDIRECTS = 4
WORTH_ANOTHER_TRY = {404, 408, 429}  # Twilio's webhook can run ahead of its file


def is_loopback(url: str | URL) -> bool:
    try:
        host = URL(url).host or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


async def download(
    session: aiohttp.ClientSession,
    url: URL,
    limit: int,
    *,
    allowed: Callable[[URL], bool],
    headers_for: Callable[[URL], Mapping[str, str]] = lambda _: {},
    instead_of: Callable[[URL], URL] = lambda url: url,
    passing: Collection[int] = WORTH_ANOTHER_TRY,
) -> bytes:
    """Failures are raised without their cause, whose text would hold the address.

    `instead_of` may swap a redirect's target for another, which is then vetted.
    """
    try:
        for _ in range(MAX_REDIRECTS + 1):
            if not allowed(url):
                raise Rejected("download_host")
            async with session.get(
                url, headers=headers_for(url), allow_redirects=False, timeout=TIMEOUT
            ) as response:
                if response.status in (301, 302, 303, 307, 308):
                    target = URL(response.headers.get("Location", ""), encoded=True)
                    url = instead_of(url.join(target))
                    continue
                return await _read(response, limit, passing)
    except ValueError:
        raise Rejected("download_address") from None
    except (aiohttp.ClientError, TimeoutError):
        raise Unavailable("download_connection") from None
    raise Rejected("download_redirects")


async def _read(response: aiohttp.ClientResponse, limit: int, passing: Collection[int]) -> bytes:
    if response.status != 200:
        for_now = response.status >= 500 or response.status in passing
        raise (Unavailable if for_now else Rejected)(f"download_{response.status}")
    if (response.content_length or 0) > limit:
        raise TooLarge("download_size")
    data = bytearray()
    async for chunk in response.content.iter_any():
        data += chunk
        if len(data) > limit:
            raise TooLarge("download_size")
    return bytes(data)
