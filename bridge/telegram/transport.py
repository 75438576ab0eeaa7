"""python-telegram-bot's HTTP layer on aiohttp, which costs far less CPU than its own."""

import json
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from urllib3 import encode_multipart_formdata

from bridge.channel.loop import Loop

# Statuses that condemn a message, a chat or the token, and so count only from Telegram itself.
VERDICTS = (400, 401, 403, 404, 409)


class Transport(BaseRequest):
    """Raises `NetworkError` if a request never left, and `TimedOut` if it may have arrived."""

    def __init__(self, loop: Loop, timeout: float) -> None:
        self._loop, self._timeout = loop, timeout

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        """The session is the loop's."""

    async def shutdown(self) -> None:
        """It ends with the loop."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._timeout
        try:
            async with self._loop.session.request(
                method,
                url,
                data=_body(request_data) if request_data else None,
                allow_redirects=False,  # the token is in the address
                # Connecting gives up first, so that we can tell "never left" from "no answer".
                timeout=aiohttp.ClientTimeout(total=seconds, connect=seconds / 2),
            ) as response:
                if response.status in VERDICTS and response.content_type != "application/json":
                    raise NetworkError("a proxy answered")
                return response.status, await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL):
            raise NetworkError("no connection") from None
        except (aiohttp.ClientError, TimeoutError):
            raise TimedOut from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library's own logs a body that is not JSON, and error pages quote the address."""
        try:
            answer = json.loads(payload)
        except ValueError:
            return {}
        return answer if isinstance(answer, dict) else {}


def _body(request: RequestData) -> aiohttp.Payload:
    """In one piece: aiohttp's own forms cost more than the rest of a call."""
    if not request.contains_files:
        form = urlencode(request.json_parameters).encode()
        return aiohttp.BytesPayload(form, content_type="application/x-www-form-urlencoded")
    fields: dict[str, Any] = {**request.json_parameters, **request.multipart_data}
    body, mime = encode_multipart_formdata(fields)
    return aiohttp.BytesIOPayload(BytesIO(body), content_type=mime, disposition=None)
