"""Each game's presenter, under the names in `engine.catalog`."""

from bridge.games.gifboss.presenter import GifBossPresenter
from bridge.games.gift.presenter import GiftPresenter
from bridge.language import art
from bridge.language.presenter import Presenter

PRESENTERS: dict[str, Presenter] = {
    **dict.fromkeys(("gif", "card", "combo"), GifBossPresenter()),
    "gift": GiftPresenter(),
}
PAINTERS = art.PAINTERS | {
    name: function for each in PRESENTERS.values() for name, function in each.painters.items()
}
