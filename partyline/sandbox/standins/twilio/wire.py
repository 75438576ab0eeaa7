"""The stand-in's own requests to the product: over loopback, or straight into its app."""

import asyncio
import itertools
from collections.abc import Callable, Mapping, Sequence
from ipaddress import ip_address

import aiohttp
from flask import Flask
from yarl import URL

from partyline.sandbox.standins.proxy import Proxy, Reply

# Takes the method, the path with its query, the headers and the body, on a thread of its own.
# It may raise ConnectionError to play a product that is down.
Transport = Callable[[str, str, Mapping[str, str], bytes], Reply]


def flask_transport(app: Flask) -> Transport:
    def transport(method: str, path: str, headers: Mapping[str, str], body: bytes) -> Reply:
        with app.test_client().open(path, method=method, headers=dict(headers), data=body) as reply:
            return reply.status_code, reply.content_type or "", reply.get_data()

    return transport


def is_loopback(url: str) -> bool:
    try:
        host = URL(url).host or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class Wire:
    def __init__(self, proxy: Proxy | None = None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None
        self.aim("", (), None)

    def aim(self, public_url: str, via: Sequence[str], transport: Transport | None) -> None:
        if not all(map(is_loopback, via)):
            raise ValueError("The Twilio stand-in connects only to loopback addresses.")
        self._public_url = public_url
        self._bases = itertools.cycle([base.rstrip("/") for base in via] or [public_url])
        self._transport = transport

    async def request(
        self, method: str, url: str, seconds: float, headers: Mapping[str, str], body: bytes = b""
    ) -> Reply:
        """Raises ConnectionError if nothing was sent, and TimeoutError if no answer came."""
        if self._public_url and url.startswith(self._public_url + "/"):
            path = url.removeprefix(self._public_url)
            if self._transport:
                work = asyncio.to_thread(self._transport, method, path, headers, body)
                return await asyncio.wait_for(work, seconds)
            url = next(self._bases) + path
        if not is_loopback(url):
            raise ConnectionError("not a loopback address")
        if self._proxy:
            return await self._proxy.request(method, url, seconds, headers, body)
        if self._session is None:
            # A fresh connection each time tells a server that is down from one that died mid-call.
            connector = aiohttp.TCPConnector(force_close=True, limit=0)
            self._session = aiohttp.ClientSession(connector=connector)
        try:
            async with (
                asyncio.timeout(seconds),
                self._session.request(
                    method,
                    URL(url, encoded=True),
                    headers=headers,
                    data=body or None,
                    allow_redirects=False,
                ) as reply,
            ):
                return reply.status, reply.headers.get("Content-Type", ""), await reply.read()
        except aiohttp.ClientConnectorError:
            raise ConnectionError("refused") from None
        except aiohttp.ClientError:
            raise TimeoutError("cut off") from None

    async def close(self) -> None:
        if self._proxy:
            self._proxy.close()
        if self._session:
            await self._session.close()
