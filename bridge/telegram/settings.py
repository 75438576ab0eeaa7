"""Telegram's settings."""

from pydantic import Field, SecretStr

from bridge.channel.contract import Channel
from bridge.channel.loop import Loop
from bridge.channel.questions import Way
from bridge.channel.settings import ChannelSettings, WebAddress
from engine.store.store import Store


class TelegramSettings(ChannelSettings):
    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: WebAddress = "https://api.telegram.org"
    telegram_pace: float = Field(1, gt=0)

    @property
    def way(self) -> Way:
        from bridge.telegram.questions import WAY

        return WAY

    def configured(self) -> bool:
        return bool(self.telegram_bot_token)

    def caller(self) -> str:
        return self.telegram_api_url if self.public_url.startswith("https:") else ""

    def open(self, loop: Loop, timeout: float, store: Store) -> Channel:
        from bridge.telegram.channel import TelegramChannel

        return TelegramChannel(
            loop,
            token=self.telegram_bot_token.get_secret_value().strip(),
            api_url=self.telegram_api_url,
            public_url=self.public_url,
            webhook=bool(self.caller()),
            pace=self.telegram_pace,
            timeout=timeout,
        )
