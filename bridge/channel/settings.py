"""How a channel is registered: its settings say whether it runs, and build it."""

from abc import ABC, abstractmethod
from typing import Annotated, ClassVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel

from bridge.channel.contract import Channel
from bridge.channel.loop import Loop
from bridge.channel.questions import Way
from engine.store.store import Store


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if value and (parts.scheme not in ("http", "https") or not parts.hostname):
        raise ValueError("it must be a web address that starts with https:// or http://")
    if parts.port == 0 or parts.query or parts.fragment or len(value.split()) > 1:
        raise ValueError("it must be a plain address, such as https://games.example")
    return value.rstrip("/")


WebAddress = Annotated[str, AfterValidator(_web_address)]


def split_list(text: str) -> list[str]:
    return text.replace(",", " ").split()


class ChannelSettings(BaseModel, ABC):
    """Each field is a setting of that name. Every `SecretStr` is blanked in the log.

    Every command loads the settings, so a slow SDK is imported only by `way` and `open`.
    """

    has_credentials: ClassVar[bool] = True  # so that being configured makes a run live

    public_url: WebAddress = ""

    @property
    def way(self) -> Way | None:
        """What `partyline setup` asks."""
        return None

    @abstractmethod
    def configured(self) -> bool: ...

    def caller(self) -> str:
        """The address of the platform, if it will call us at `public_url`."""
        return ""

    @abstractmethod
    def open(self, loop: Loop, timeout: float, store: Store) -> Channel:
        """Raises `ValueError`, worded for the operator."""
