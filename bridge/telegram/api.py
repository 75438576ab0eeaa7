"""The bot's connection to Telegram. Only `Failure`s come out of it, and never the token."""

import hashlib
import hmac
import logging
import os
import re
from collections.abc import Coroutine
from typing import Any, TypeVar

from telegram import Bot, User
from telegram.error import TelegramError
from yarl import URL

from bridge.channel.download import download
from bridge.channel.failures import Failure, Outage, Rejected, TooLarge, Unavailable, Unconfirmed
from bridge.channel.loop import Loop
from bridge.channel.messages import Attachment
from bridge.telegram.addresses import Chat
from bridge.telegram.errors import failure_of, wrong_token
from bridge.telegram.transport import Transport
from bridge.telegram.updates import MALFORMED

T = TypeVar("T")

# It logs the token and whole messages.
logging.getLogger("telegram.Bot").disabled = True
# The library's switch for waits as timedeltas; without it every 429 brings a warning.
os.environ.setdefault("PTB_TIMEDELTA", "1")


class UpdatesTransport(Transport):
    """The library drops a whole batch for one update that it cannot read, and so for ever.

    So it is given only the ids, and passes each update on unread, in `api_kwargs`.
    """

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = Transport.parse_json_payload(payload)
        if isinstance(answer.get("result"), list):
            answer["result"] = [
                {"update_id": raw["update_id"], "unread": raw}
                for raw in answer["result"]
                if isinstance(raw, dict) and isinstance(raw.get("update_id"), int)
            ]
        return answer


class Api:
    def __init__(self, loop: Loop, token: str, url: str, timeout: float) -> None:
        token, url = token.strip(), url.strip().rstrip("/")
        well_formed = re.fullmatch(r"(\d+):([\w-]+)", token, re.ASCII)
        self.bot_id = int(well_formed[1]) if well_formed else 0
        self.username = ""  # until Telegram has answered `introduce`
        self.webhook_secret = hmac.new(token.encode(), b"webhook", hashlib.sha256).hexdigest()
        self._private = token.rpartition(":")[2]
        self._files = URL(f"{url}/file/")
        self._loop = loop
        self.bot = Bot(
            token if well_formed else "0:unused",
            base_url=f"{url}/bot",
            base_file_url=f"{url}/file/bot",
            request=Transport(loop, timeout),
            get_updates_request=UpdatesTransport(loop, timeout),
        )

    async def call(self, request: Coroutine[Any, Any, T], chat: Chat | None = None) -> T:
        """Only a call that names its `chat` can find that chat unreachable."""
        if not self.bot_id:
            request.close()
            raise wrong_token()
        try:
            return await request
        except TelegramError as problem:
            failure = failure_of(problem, chat)
        except MALFORMED:
            failure = Unconfirmed("telegram_garbled")
        raise failure  # out here it has no context, which could hold the token

    async def introduce(self) -> User:
        me = await self.call(self.bot.get_me())
        self.username = me.username or ""
        return me

    async def fetch(self, attachment: Attachment, limit: int) -> bytes:
        if (attachment.size or 0) > limit:
            raise TooLarge("telegram_too_big")
        if not attachment.source:
            raise Rejected("telegram_no_file")
        try:
            file = await self.call(self.bot.get_file(attachment.source))
            if not file.file_path:
                raise Unavailable("telegram_no_path")
            url = URL(file.file_path)
            return await download(self._loop.session, url, limit, allowed=self._is_ours)
        except Outage as outage:
            failure: Failure = Rejected(outage.code, outage.advice)
        except Failure as problem:
            kind = type(problem) if isinstance(problem, TooLarge | Rejected) else Unavailable
            failure = kind(problem.code)
        raise failure  # afresh, as above

    def _is_ours(self, url: URL) -> bool:
        return str(url).startswith(str(self._files))

    def redact(self, text: str) -> str:
        """Hides the part after the colon, and so both spellings of the token."""
        return text.replace(self._private, "...")
