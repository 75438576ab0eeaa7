"""Downloading a file under caps on size and time, vetting every redirect."""

from collections.abc import Callable, Mapping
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
) -> bytes:
    """Failures are raised without their cause, whose text would hold the address."""
    try:
        for _ in range(MAX_REDIRECTS + 1):
            if not allowed(url):
                raise Rejected("download_host")
            async with session.get(
                url, headers=headers_for(url), allow_redirects=False, timeout=TIMEOUT
            ) as response:
                if response.status in (301, 302, 303, 307, 308):
                    url = url.join(URL(response.headers.get("Location", ""), encoded=True))
                    continue
                return await _read(response, limit)
    except ValueError:
        raise Rejected("download_address") from None
    except (aiohttp.ClientError, TimeoutError):
        raise Unavailable("download_connection") from None
    raise Rejected("download_redirects")


async def _read(response: aiohttp.ClientResponse, limit: int) -> bytes:
    if response.status != 200:
        passing = response.status >= 500 or response.status in WORTH_ANOTHER_TRY
        raise (Unavailable if passing else Rejected)(f"download_{response.status}")
    if (response.content_length or 0) > limit:
        raise TooLarge("download_size")
    data = bytearray()
    async for chunk in response.content.iter_any():
        data += chunk
        if len(data) > limit:
            raise TooLarge("download_size")
    return bytes(data)
