"""The browser channel's settings."""

from ipaddress import ip_network
from typing import ClassVar

from pydantic import field_validator

from bridge.browser.channel import BrowserChannel
from bridge.browser.opening import Rule
from bridge.browser.origins import Proxies
from bridge.channel.contract import Channel
from bridge.channel.loop import Loop
from bridge.channel.questions import Way
from bridge.channel.settings import ChannelSettings, split_list
from engine.store.store import Store


class BrowserSettings(ChannelSettings):
    has_credentials: ClassVar[bool] = False

    browser_seats: bool = True
    open_tables: Rule | None = None  # `host` takes none for "local", and the rest for "link"
    trusted_proxies: str = "127.0.0.0/8,::1"

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, value: str) -> str:
        try:
            for each in split_list(value):
                ip_network(each)
        except ValueError:
            raise ValueError("it must list addresses or networks, such as 10.0.0.0/8") from None
        return value

    @property
    def way(self) -> Way:
        return Way("Browser", "free, with no account", page=True)

    @property
    def proxies(self) -> Proxies:
        return [ip_network(each) for each in split_list(self.trusted_proxies)]

    def configured(self) -> bool:
        return self.browser_seats and bool(self.public_url)

    def open(self, loop: Loop, timeout: float, store: Store) -> Channel:
        return BrowserChannel(store, self.public_url, self.proxies, self.open_tables or "link")
