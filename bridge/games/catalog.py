"""Each game's words, under the names in `engine.catalog`."""

from bridge.games.gifboss.words import GifBossWords
from bridge.games.gift.words import GiftWords
from bridge.games.words import Words

WORDS: dict[str, Words] = {
    **dict.fromkeys(("gif", "card", "combo"), GifBossWords()),
    "gift": GiftWords(),
}
