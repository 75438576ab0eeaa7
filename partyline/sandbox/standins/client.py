"""A stand-in's own requests to the product: over loopback, or straight into its app."""

import asyncio
import itertools
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

import aiohttp
from flask import Flask
from yarl import URL

from bridge.channel.download import is_loopback

Reply = tuple[int, str, bytes]  # status, content type, body

# Takes the method, the path with its query, the headers and the body, on a thread of its own.
# It may raise ConnectionError to play a product that is down.
Transport = Callable[[str, str, Mapping[str, str], bytes], Reply]


def flask_transport(app: Flask) -> Transport:
    def transport(method: str, path: str, headers: Mapping[str, str], body: bytes) -> Reply:
        with app.test_client().open(path, method=method, headers=dict(headers), data=body) as reply:
            return reply.status_code, reply.content_type or "", reply.get_data()

    return transport


class Proxy(Protocol):
    """What a benchmark may give the stand-ins, in place of their own HTTP client."""

    async def request(
        self, method: str, url: str, seconds: float, headers: Mapping[str, str], body: bytes
    ) -> Reply: ...

    def close(self) -> None: ...


class Client:
    def __init__(self, proxy: Proxy | None, connector: Callable[[], aiohttp.TCPConnector]) -> None:
        self._proxy, self._connector = proxy, connector
        self.aim("", ())

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(connector=self._connector())

    def aim(self, public_url: str, via: Sequence[str], transport: Transport | None = None) -> None:
        """Reach what is under `public_url` through `transport`, or at each of `via` in turn."""
        if not all(map(is_loopback, via)):
            raise ValueError("A stand-in connects only to loopback addresses.")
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
        self.aim("", ())
        if self._proxy:
            self._proxy.close()
        await self._session.close()
