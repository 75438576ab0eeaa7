"""A stand-in's requests as a reverse proxy would pass them on, over connections that stay open.

A benchmark shares its cores with the product, and aiohttp's client costs more than the product
spends on many of its answers. This one reads only answers that state their length.
"""

import asyncio
from collections import defaultdict
from collections.abc import Mapping

from partyline.sandbox.standins.client import Reply

END_OF_HEAD = b"\r\n\r\n"


class _Line(asyncio.Protocol):
    """One connection, with one request at a time."""

    def __init__(self) -> None:
        self.open = True
        self._waiting: asyncio.Future[Reply] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]

    def ask(self, request: bytes, *, bodiless: bool) -> asyncio.Future[Reply]:
        self._received, self._bodiless = bytearray(), bodiless
        self._waiting = asyncio.get_running_loop().create_future()
        self._transport.write(request)
        return self._waiting

    def data_received(self, data: bytes) -> None:
        self._received += data
        if (
            not self._waiting
            or self._waiting.done()
            or (end := self._received.find(END_OF_HEAD)) < 0
        ):
            return
        status, *lines = self._received[:end].decode("latin-1").lower().split("\r\n")
        headers = {name: value.strip() for name, _, value in (x.partition(":") for x in lines)}
        if "transfer-encoding" in headers:
            self._waiting.set_exception(ValueError("an answer did not state its length"))
            self.close()
            return
        start = end + len(END_OF_HEAD)
        length = 0 if self._bodiless else int(headers.get("content-length", 0))
        if len(self._received) >= start + length:
            body = bytes(self._received[start:])
            self._waiting.set_result(
                (int(status.split()[1]), headers.get("content-type", ""), body)
            )

    def connection_lost(self, _: Exception | None) -> None:
        self.open = False
        if self._waiting and not self._waiting.done():
            self._waiting.set_exception(TimeoutError("cut off"))

    def close(self) -> None:
        self.open = False
        self._transport.abort()


class Proxy:
    def __init__(self) -> None:
        self._idle: dict[str, list[_Line]] = defaultdict(list)

    async def request(
        self, method: str, url: str, seconds: float, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        """Raises ConnectionError if nothing was sent, and TimeoutError if no answer came."""
        host, _, path = url.removeprefix("http://").partition("/")
        fields = {**headers, "Host": host, "Content-Length": len(body)}
        head = "".join(f"\r\n{name}: {value}" for name, value in fields.items())
        request = f"{method} /{path} HTTP/1.1{head}".encode() + END_OF_HEAD + body
        line = await self._line_to(host)
        patience = asyncio.get_running_loop().call_later(seconds, line.close)
        try:
            return await line.ask(request, bodiless=method == "HEAD")
        except asyncio.CancelledError:
            line.close()
            raise
        finally:
            patience.cancel()
            self._idle[host].append(line)

    async def _line_to(self, host: str) -> _Line:
        while self._idle[host]:
            if (line := self._idle[host].pop()).open:
                return line
        name, _, port = host.rpartition(":")
        _, line = await asyncio.get_running_loop().create_connection(_Line, name, int(port))
        return line

    def close(self) -> None:
        for lines in self._idle.values():
            for line in lines:
                line.close()
