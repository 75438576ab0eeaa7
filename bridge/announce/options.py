"""Reading and showing options, by the kinds that games declare for them."""

import re
from collections.abc import Callable

from bridge.language.reading import read_number, read_seconds
from bridge.language.recipient import Wording
from engine.catalog import GAMES
from engine.options import Decks, Kind, Number, OneOf, Options, Seconds, Switch
from engine.refusals import Refusal

AvailableDecks = Callable[[], dict[str, str]]


class UnknownOption(Refusal):
    games: tuple[str, ...]
    options: tuple[str, ...]


class BadValue(Refusal):
    option: str
    kind: Kind


class UnknownDeck(Refusal):
    decks: tuple[str, ...]


def kinds(game: str) -> dict[str, Kind]:
    """Every game's options can be set at any table. Where two games differ, this one counts."""
    every: dict[str, Kind] = {"game": OneOf(tuple(GAMES))}
    for rules in (*GAMES.values(), GAMES[game]):
        every |= rules.options_type.kinds()
    return every


def read_options(text: str, game: str, decks: AvailableDecks) -> dict[str, object]:
    """From "points 5 wait 2 minutes". A leading game's name needs no "game" before it."""
    words = re.sub(r"[,=:]|\bwinning\b", " ", text.casefold().replace("g.i.f.t", "gift")).split()
    if words and words[0] in GAMES:
        words.insert(0, "game")
    names = tuple(kinds(game))
    given: list[list[str]] = []
    for word in words:
        if word in names and (not given or len(given[-1]) > 1):
            given.append([word])
        elif not given:
            raise UnknownOption(tuple(GAMES), names)
        elif word != "to":
            given[-1].append(word)
    texts = {option: " ".join(value) for option, *value in given}
    known = kinds(texts["game"] if texts.get("game") in GAMES else game)
    return {option: _value(option, known[option], text, decks) for option, text in texts.items()}


def _value(option: str, kind: Kind, text: str, decks: AvailableDecks) -> object:
    number, seconds = read_number(text), read_seconds(text)
    match kind:
        case OneOf(words) if text in words:
            return text
        case Number(least, most) if number is not None and least <= number <= most:
            return number
        case Switch() if text in ("on", "off"):
            return text == "on"
        case Seconds(default=None) if text == "off":
            return None
        case Seconds(least, most) if seconds is not None and least <= seconds <= most:
            return seconds
        case Decks(most):
            known, names = decks(), dict.fromkeys(text.split())
            if not names or any(name not in known for name in names):
                raise UnknownDeck(tuple(known))
            if len(names) <= most:
                return [{"name": name, "id": known[name]} for name in names]
    raise BadValue(option, kind)


def shown(options: Options, option: str, to: Wording) -> str:
    value = options.values[option]
    match kinds(options.game)[option]:
        case Seconds(default=default) if seconds := value or default:
            return to.language.duration(seconds)
        case Seconds() | Switch():
            return to.language.keyword("on" if value else "off")
        case Decks():
            return ", ".join(choice["name"] for choice in value)
    return to.text("option-unset") if value is None else to.language.keyword(str(value))
