"""Each game's presenter, under the names in `engine.catalog`."""

from bridge.games.gifboss.presenter import GifBossPresenter
from bridge.games.gift.presenter import GiftPresenter
from bridge.language import art
from bridge.language.presenter import Presenter
from bridge.language.recipient import Wording
from engine.table import Table

PRESENTERS: dict[str, Presenter] = {
    **dict.fromkeys(("gif", "card", "combo"), GifBossPresenter()),
    "gift": GiftPresenter(),
}
PAINTERS = art.PAINTERS | {
    name: function for each in PRESENTERS.values() for name, function in each.painters.items()
}


def about(topic: str, table: Table, to: Wording) -> str:
    """See `Presenter.about`. It counts the rounds that a preset makes."""
    return PRESENTERS[table.options.game].about(topic, table.planned, to)
