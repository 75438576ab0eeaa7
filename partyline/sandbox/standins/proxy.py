"""What a benchmark may give the stand-ins, in place of their own HTTP client."""

from collections.abc import Mapping
from typing import Protocol

Reply = tuple[int, str, bytes]  # status, content type, body


class Proxy(Protocol):
    async def request(
        self, method: str, url: str, seconds: float, headers: Mapping[str, str], body: bytes
    ) -> Reply: ...

    def close(self) -> None: ...
