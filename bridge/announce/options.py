"""Reading and showing a table's options."""

import re
from collections.abc import Callable

from bridge.language.reading import read_number, read_seconds
from bridge.language.speech import duration, listed
from engine.catalog import GAMES
from engine.options import DEFAULT_WAIT, MAX_SPEED, MAX_WAIT, MIN_SECONDS, DeckChoice, Options
from engine.refusals import Refusal

MAX_DECKS = 5
VALUES = {
    "game": listed(list(GAMES), "or"),
    "points": "1 to 100",
    "judge": "vote or boss",
    "speed": f"{MIN_SECONDS} to {MAX_SPEED} seconds, or off",
    "wait": f"{MIN_SECONDS} seconds to 48 hours, such as 90, 5m or 12h",
    "cards": "boss or deck",
    "samegif": "on or off",
    "deck": f"up to {MAX_DECKS} deck names",
    "bots": "0 to 3",
}


def read_options(text: str, decks: Callable[[], dict[str, str]]) -> dict[str, object]:
    """From "points 5 wait 2 minutes". A leading game's name needs no "game" before it."""
    words = re.sub(r"[,=:]|\bwinning\b", " ", text.casefold().replace("g.i.f.t", "gift")).split()
    if words and words[0] in GAMES:
        words.insert(0, "game")
    given: list[list[str]] = []
    for word in words:
        if word in VALUES and (not given or len(given[-1]) > 1):
            given.append([word])
        elif not given:
            games, options = VALUES["game"], listed(list(VALUES))
            raise Refusal(f"I don't know that. The games are {games}. The options are {options}.")
        elif word != "to":
            given[-1].append(word)
    return {option: _value(option, " ".join(value), decks) for option, *value in given}


def _value(option: str, text: str, decks: Callable[[], dict[str, str]]) -> object:
    number, seconds = read_number(text), read_seconds(text) or 0
    match option, text:
        case "game", game if game in GAMES:
            return game
        case "points", _ if number and number <= 100:
            return number
        case "bots", _ if number is not None and number <= 3:
            return number
        case ("judge", "vote" | "boss") | ("cards", "boss" | "deck"):
            return text
        case "samegif", "on" | "off":
            return text == "on"
        case "speed", "off":
            return None
        case "speed" | "wait", _ if seconds >= MIN_SECONDS:
            if seconds <= (MAX_SPEED if option == "speed" else MAX_WAIT):
                return seconds
        case "deck", _:
            known, names = decks(), dict.fromkeys(text.split())
            if not names or any(name not in known for name in names):
                raise Refusal(f"Your decks are: {', '.join(known)}.")
            if len(names) <= MAX_DECKS:
                return tuple(DeckChoice(name=name, id=known[name]) for name in names)
    raise Refusal(f"The {option} option takes {VALUES[option]}.")


def shown(options: Options, option: str) -> str:
    match option:
        case "judge":
            return options.judge or "by game"
        case "speed":
            return duration(options.speed) if options.speed else "off"
        case "wait":
            return duration(options.wait or DEFAULT_WAIT)
        case "samegif":
            return "on" if options.samegif else "off"
        case "deck":
            return ", ".join(choice.name for choice in options.deck)
    return str(getattr(options, option))
