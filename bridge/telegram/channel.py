"""Telegram as a `Channel`."""

import asyncio
import hmac
import time
from collections.abc import Coroutine
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypeVar

import structlog
from flask import Blueprint, request
from telegram.constants import ChatMemberStatus

from bridge.channel.capabilities import Capabilities, MediaProfile
from bridge.channel.contract import Channel, Finding, Invitation, Menus, RateLimit, Tariff
from bridge.channel.failures import Failure, Outage, Throttled, Unavailable, Unconfirmed
from bridge.channel.loop import Loop
from bridge.channel.messages import Address, Attachment, Outgoing, Phrase, Receive, Sent
from bridge.channel.splitting import split_text
from bridge.telegram import checks, errors, sending, webhook
from bridge.telegram.addresses import FROM_ROOM, Chat, parse, parse_chat
from bridge.telegram.api import Api
from bridge.telegram.plain import plain
from bridge.telegram.updates import WANTED, UpdateParser

T = TypeVar("T")

# A little under Telegram's figures, since the network does not keep our spacing.
PER_SECOND = 29
BURST_SECONDS = 0.5
CHAT_LIMIT = RateLimit(3, 3.1)
GROUP_LIMIT = RateLimit(20, 62)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
QUICK_SECONDS = 2  # for questions that a player is waiting on
CURSOR_SECONDS = 3600
PRIVACY_ADVICE, DOUBTFUL_ADVICE = "telegram-privacy-advice", "telegram-doubtful-advice"

log = structlog.get_logger()


class TelegramChannel(Channel):
    name = "telegram"
    label = "Telegram"
    can = Capabilities(
        spelling="slash",
        media=MediaProfile("mp4", tiles=9, max_bytes=10_000_000),
        buttons=True,
        edits=True,
        rooms=True,
        mentions=True,
        receipts=True,
        tagged_replies=True,
        documents=True,
        autolinks=True,
    )

    def __init__(
        self,
        loop: Loop,
        *,
        token: str,
        api_url: str,
        public_url: str = "",
        webhook: bool = False,
        pace: float = 1.0,
        timeout: float = 10,
        long_poll: int = 3,
    ) -> None:
        """`pace` multiplies the rates. `timeout` is for one call and `long_poll` for one wait."""
        self._loop = loop
        self._api = Api(loop, token, api_url, timeout)
        self._parser = UpdateParser(self._api.bot_id, self._username)
        self._webhook_url = f"{public_url.rstrip('/')}/telegram" if webhook else ""
        self._pace = pace
        self._long_poll = long_poll

    def start(self) -> None:
        try:
            self._quickly(self._set_up(), seconds=5)
        except Outage:
            raise
        except Failure as failure:
            if failure.code == errors.UNTRUSTED:
                finding = checks.explain(failure)
                raise Outage(failure.code, f"{finding.text} {finding.mend}") from None
            self._loop.submit(self._keep_setting_up(failure))

    async def _set_up(self) -> None:
        await self._api.introduce()
        if self._webhook_url:
            await webhook.register(self._api, self._webhook_url)

    async def _keep_setting_up(self, failure: Failure) -> None:
        pause, told = 0.5, None
        while True:
            finding = webhook.refusal(failure, self._webhook_url) or checks.explain(failure)
            if finding != told:
                log.warning("Telegram is not set up yet", why=finding.text, advice=finding.mend)
            told = finding
            await asyncio.sleep(failure.seconds if isinstance(failure, Throttled) else pause)
            pause = min(pause * 2, 10)
            try:
                return await self._set_up()
            except Failure as again:
                failure = again

    def routes(self, inbox: Receive) -> Blueprint:
        blueprint = Blueprint(self.name, __name__)
        secret = self._api.webhook_secret.encode()

        @blueprint.post("/telegram")
        def receive() -> tuple[str, int]:
            offered = request.headers.get(SECRET_HEADER, "").encode()
            if self.polls or not hmac.compare_digest(offered, secret):
                return "", 403
            if event := self._parser.event(request.get_json(force=True, silent=True)):
                inbox(event)
            return "", 200

        return blueprint

    @property
    def polls(self) -> bool:
        return not self._webhook_url

    def poll(self, inbox: Receive, cursor: str) -> str:
        """After a quiet week ids restart, perhaps lower, and an old offset would discard them.

        So a cursor is dropped once it has confirmed its batch, and is not trusted for long.
        """
        offset, _, issued = cursor.partition("@")
        fresh = issued.isdecimal() and time.time() - int(issued) < CURSOR_SECONDS
        fetching = self._api.bot.get_updates(
            offset=int(offset) if fresh else None,
            timeout=timedelta(seconds=self._long_poll),
            allowed_updates=WANTED,
        )
        try:
            updates = self._loop.submit(self._api.call(fetching)).result()
        except Unconfirmed as failure:
            raise Unavailable(failure.code) from None  # asking again does no harm
        for update in updates:
            if event := self._parser.event(update.api_kwargs["unread"]):
                inbox(event)
        if not updates:
            return ""
        return f"{max(update.update_id for update in updates) + 1}@{int(time.time())}"

    def split(self, text: str, *, with_picture: bool) -> list[str]:
        first = sending.MAX_CAPTION if with_picture else sending.MAX_TEXT
        return split_text(plain(text), first, sending.MAX_TEXT)

    def tariff(self, to: Address, text: str, *, with_picture: bool) -> Tariff:
        chat = parse(to)
        if not isinstance(chat, Chat):
            return Tariff()
        limits = (CHAT_LIMIT, GROUP_LIMIT) if chat.is_group else (CHAT_LIMIT,)
        return Tariff(
            airtime=1 / (PER_SECOND * self._pace),
            burst=BURST_SECONDS,
            limits=tuple(RateLimit(each.count, each.seconds / self._pace) for each in limits),
        )

    async def send(self, to: Address, outgoing: Outgoing) -> Sent:
        return await sending.send(self._api, to, outgoing)

    async def fetch(self, attachment: Attachment, limit: int) -> bytes:
        return await self._api.fetch(attachment, limit)

    async def check(self, *, fix: bool, menu: Menus) -> list[Finding]:
        return await checks.check(self._api, self._webhook_url, fix=fix, menu=menu)

    def invitation(self, code: str, *, from_room: bool = False) -> Invitation:
        try:
            username = self._username()
        except Failure:
            return Invitation(Phrase("telegram-unlinked-invitation", code=code), link="")
        link = f"https://t.me/{username}?start={code}{FROM_ROOM if from_room else ''}"
        return Invitation(Phrase("telegram-invitation", link=link), link)

    def is_admin(self, room: Address, person: Address) -> bool:
        with suppress(Failure):
            return self._quickly(self._is_admin(room, parse_chat(person).id))
        return False

    def room_advice(self, room: Address, *, asked: bool = False) -> str:
        """A group that added the bot before privacy mode was switched off still hides messages.

        Telegram does not show that, so only somebody who `asked` for help hears of it.
        """
        with suppress(Failure):
            return self._quickly(self._room_advice(room, asked))
        return DOUBTFUL_ADVICE if asked else ""

    async def _room_advice(self, room: Address, asked: bool) -> str:
        me = await self._api.introduce()
        if (me.can_read_all_group_messages and not asked) or await self._is_admin(room, me.id):
            return ""
        return DOUBTFUL_ADVICE if me.can_read_all_group_messages else PRIVACY_ADVICE

    async def _is_admin(self, room: Address, user: int) -> bool:
        member = await self._api.call(self._api.bot.get_chat_member(parse_chat(room).id, user))
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    def _username(self) -> str:
        if not self._api.username:
            self._quickly(self._api.introduce())
        return self._api.username

    def _quickly(self, work: Coroutine[Any, Any, T], seconds: float = QUICK_SECONDS) -> T:
        with suppress(TimeoutError):
            return self._loop.run(work, seconds)
        raise Unavailable("telegram_no_answer")
