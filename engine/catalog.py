"""The games, by the names that players give them."""

from collections.abc import Mapping

from engine.games.gifboss.play import GifBoss
from engine.games.gift.play import Gift
from engine.options import Options
from engine.play import Play

DEFAULT_GAME = "gif"
GAMES: dict[str, type[Play]] = {"gif": GifBoss, "card": GifBoss, "combo": GifBoss, "gift": Gift}


def options_from(values: Mapping[str, object]) -> Options:
    game = str(values.get("game", DEFAULT_GAME))
    return GAMES[game].options_type.model_validate({**values, "game": game})
