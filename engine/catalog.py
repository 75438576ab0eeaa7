"""The games. Rules are named, not imported, because they import the table that holds them."""

from functools import cache
from pkgutil import resolve_name

from engine.play import Play

GAMES = {
    "gif": "engine.games.gifboss.play:GifBoss",
    "card": "engine.games.gifboss.play:GifBoss",
    "combo": "engine.games.gifboss.play:GifBoss",
    "gift": "engine.games.gift.play:Gift",
}


@cache
def rules_of(game: str) -> type[Play]:
    rules: type[Play] = resolve_name(GAMES[game])
    return rules
