"""What the conversation and the workers need from the program that wires them up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from bridge.channel.capabilities import Capabilities
from bridge.channel.contract import Channel
from bridge.channel.links import GifHosts
from bridge.channel.messages import Address, Phrase, channel_of
from bridge.decks.store import DeckStore
from bridge.gifs.giphy import Giphy
from bridge.gifs.library import Library
from bridge.language import catalogue
from bridge.language.catalogue import Language
from bridge.language.folders import ENGLISH, languages
from bridge.language.recipient import Wording
from bridge.media.formats import EXTENSIONS
from bridge.work.records import STRANGER, Person, RoomPointer, StoredTable
from engine.store.spending import Figures
from engine.store.store import Store

DOLLAR = 1_000_000
LINK_KEY_BYTES = 12
LONGEST_WORDED = 7200  # seconds: "120 minutes"


@dataclass
class Services:
    store: Store
    channels: dict[str, Channel]
    decks: DeckStore
    gif_hosts: GifHosts
    public_url: str  # empty if there is none
    budget: int  # a day, in millionths of a dollar; `today` knows whether it has been changed
    language: Callable[[str], Language] = catalogue.language
    library: Library | None = None
    giphy: Giphy | None = None

    def can(self, to: Address) -> Capabilities:
        channel = self.channel(to)
        return channel.can if channel else Capabilities()

    def wording(self, to: Address, otherwise: str = "") -> Wording:
        """Outside a unit of work. `otherwise` is for somebody with no language of their own."""
        person = self.store.get(Person, to) or STRANGER
        tag = person.language or otherwise or person.usual_language or self._room_language(to)
        return Wording(self.language(tag), self.can(to))

    def _room_language(self, to: Address) -> str:
        pointer = self.store.get(RoomPointer, to)
        stored = self.store.get(StoredTable, pointer.code) if pointer else None
        return stored.table.options.language if stored else ENGLISH

    def channel(self, address: Address) -> Channel | None:
        """None if the operator has since switched that channel off."""
        return self.channels.get(channel_of(address))

    @property
    def page_channel(self) -> Channel | None:
        return next((channel for channel in self.channels.values() if channel.can.page), None)

    def page_url(self, token: str) -> str:
        return self.public_url and f"{self.public_url}/t/{token}"

    def media_url(self, name: str, mime: str) -> str:
        return self.public_url and f"{self.public_url}/media/{name}.{EXTENSIONS[mime]}"

    def seat_url(self, key: str) -> str:
        return f"{self.public_url}/w/{key}"

    def today(self) -> Figures:
        return self.store.spending.figures(self.budget, self.kept_for_each)

    def spendable(self) -> int:
        """What games can still use today, in millionths of a dollar."""
        return self.today().left

    @cached_property
    def kept_for_each(self) -> int:
        """For a phone's last text in the dearest language, and one of its own that crosses it."""
        link = self.seat_url("00" * LINK_KEY_BYTES) if self.page_channel else None
        words = Phrase("last-text", link=link, seconds=LONGEST_WORDED)
        costs = [0]
        tag = max(languages(), key=lambda each: languages()[each].texts)
        dearest = catalogue.excerpt(tag, "delivery.ftl")
        for name, channel in self.channels.items():
            if prices := channel.can.prices:
                parts = channel.split(Wording(dearest, channel.can).text(words), with_picture=False)
                tariffs = (channel.tariff(name, part, with_picture=False) for part in parts)
                costs.append(prices.text + sum(tariff.cost for tariff in tariffs))
        return max(costs)

    def is_down(self, channel: Channel) -> bool:
        out_of_money = channel.can.paid and self.today().stopped
        return out_of_money or self.store.restrictions.outage(channel.name) is not None
