"""Downloading what a phone sent."""

import aiohttp
from yarl import URL

from bridge.channel.download import download, is_loopback
from bridge.channel.failures import Rejected
from bridge.sms.api import credentials

MEDIA_HOSTS = {"mms.twiliocdn.com", "media.twiliocdn.com", "s3-external-1.amazonaws.com"}


async def fetch(
    session: aiohttp.ClientSession, source: str, limit: int, *, api: URL, auth: tuple[str, str]
) -> bytes:
    try:
        url = URL(source)
    except ValueError:
        url = URL()
    if not _same_origin(url, api):
        raise Rejected("download_host")
    return await download(
        session,
        url,
        limit,
        allowed=lambda hop: may_visit(hop, api),
        headers_for=lambda hop: credentials(*auth) if _same_origin(hop, api) else {},
    )


def may_visit(url: URL, api: URL) -> bool:
    if _same_origin(url, api):
        return True
    if is_loopback(api):
        return url.scheme in ("http", "https") and is_loopback(url)
    return url.scheme == "https" and url.port == 443 and url.host in MEDIA_HOSTS


def _same_origin(url: URL, other: URL) -> bool:
    return (url.scheme, url.host, url.port) == (other.scheme, other.host, other.port)
