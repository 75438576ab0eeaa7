"""Reading and showing options, by the kinds that games declare for them."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import Any

from bridge.language import folders
from bridge.language.catalogue import language
from bridge.language.reading import read_number, read_seconds
from bridge.language.recipient import Wording
from bridge.language.tokens import fold
from bridge.language.vocabulary import Vocabulary
from engine.catalog import GAMES
from engine.options import PRESETS, Decks, Kind, Languages, Number, OneOf, Options, Seconds, Switch
from engine.refusals import Refusal

COMPLETE = ("", "game", "length")  # no further word can belong to these

AvailableDecks = Callable[[], dict[str, str]]


class UnknownOption(Refusal):
    games: tuple[str, ...]
    options: tuple[str, ...]


class BadValue(Refusal):
    option: str
    kind: Kind


class WhichLanguage(Refusal):
    names: tuple[str, ...]


class UnknownDeck(Refusal):
    decks: tuple[str, ...]


def kinds(game: str) -> dict[str, Kind]:
    """Every game's options can be set at any table. Where two games differ, this one counts."""
    every: dict[str, Kind] = {"game": OneOf(tuple(GAMES))}
    for rules in (*GAMES.values(), GAMES[game]):
        every |= rules.options_type.kinds()
    return every


def read_options(
    text: str, game: str, decks: AvailableDecks, vocabulary: Vocabulary
) -> dict[str, object]:
    """From "points 5 wait 2 minutes", or "a card game, first to 5 please"."""
    words = re.sub(r"[,=:!?]|\.(?!\S)", " ", text.casefold().replace("’", "'")).split()
    texts = _split(_in_english(words, decks, vocabulary), kinds(game), decks, vocabulary)
    known = kinds(texts["game"] if texts.get("game") in GAMES else game)
    return {option: _value(option, known[option], text, decks) for option, text in texts.items()}


def _split(
    words: list[str], known: dict[str, Kind], decks: AvailableDecks, vocabulary: Vocabulary
) -> dict[str, str]:
    """Each option that is named, with the words of its value."""
    given: list[list[str]] = []
    while words:
        option, *value = given[-1] if given else ["", ""]
        word, size = _usual(words, vocabulary)
        if words[0] in GAMES and _is_option(words[1:], known):  # "gif boss winner"
            word, size = words[0], 1
        next_option = words[0] in known or (word in PRESETS and words[0] not in decks())
        if option == "deck" and not (value and next_option):
            given[-1].append(words[0])  # a deck may have any name
            size = 1
        elif not value:
            if not vocabulary["before_a_value"].ends([fold(words[0])], 0):
                given[-1].append(words[0])
            size = 1
        elif word in GAMES and not _is_option(words, known):
            given.append(["game", word])
        elif word in PRESETS:
            given.append(["length", word])
        elif word == "points" and option == "points" and size == 1 and not _is_number(words[1:]):
            pass  # "first to 5 points"
        elif word == "points" or (word != "game" and _names_an_option(words, known, vocabulary)):
            given.append([words[0] if words[0] in known else word])
        elif _is_number(words) and (counted := _counted(words, vocabulary)):
            given.append([counted, word])
            size = 2
        elif option in COMPLETE and _is_a_goal(words, vocabulary):
            given.append(["points"])
        elif padding := _padding(words, vocabulary):
            size = padding
        elif tag := folders.named(word):
            given.append(["language", tag])
        elif word in decks():
            given.append(["deck", word])
        elif option in COMPLETE:
            raise UnknownOption(tuple(GAMES), tuple(known))
        else:
            given[-1].append(word)
        words = words[size:]
    return {option: " ".join(value) for option, *value in given}


def _in_english(words: list[str], decks: AvailableDecks, vocabulary: Vocabulary) -> list[str]:
    """A deck keeps its name, and a word that looks like a card's letter stays a word."""

    def is_kept(word: str) -> bool:
        id = vocabulary.keywords.id_of(word)
        return id != word and ((len(id) == 1 and id.isalpha()) or word in decks())

    runs = groupby(words, is_kept)
    parts = (
        run if kept else vocabulary.keywords.in_english(" ".join(run)).split() for kept, run in runs
    )
    return [word for part in parts for word in part]


def _usual(words: list[str], vocabulary: Vocabulary) -> tuple[str, int]:
    """The option or game that the next words stand for, and how many they are."""
    for usual, others in vocabulary.options.items():
        if ends := others.ends([fold(word) for word in words], 0):
            return usual, ends[0]
    return words[0], 1


def _is_option(words: list[str], known: dict[str, Kind]) -> bool:
    """ "Cards" is a game, unless a value of that option follows."""
    kind = known.get(words[0]) if words else None
    return isinstance(kind, OneOf) and any(word in kind.words for word in words[1:2])


def _names_an_option(words: list[str], known: dict[str, Kind], vocabulary: Vocabulary) -> bool:
    """ "Boss" is padding, unless a value of that option follows."""
    return words[0] in known and (_is_option(words, known) or not _padding(words, vocabulary))


def _is_number(words: list[str]) -> bool:
    return bool(words) and read_number(words[0]) is not None


def _counted(words: list[str], vocabulary: Vocabulary) -> str:
    """The option in "5 points" or "8 rounds"."""
    unit = _usual(words[1:2], vocabulary)[0] if len(words) > 1 else ""
    return unit if unit in ("points", "rounds") else ""


def _is_a_goal(words: list[str], vocabulary: Vocabulary) -> bool:
    """As in "gif to 3"."""
    opens = vocabulary["before_a_value"].ends([fold(words[0])], 0)
    return bool(opens) and _is_number(words[1:]) and _counted(words[1:], vocabulary) != "rounds"


def _padding(words: list[str], vocabulary: Vocabulary) -> int:
    """How many of the next words say nothing about options."""
    plain = [fold(word).replace("'", "") for word in words]
    lists = ("courtesies", "laughter", "filler", "auxiliaries", "requests", "about_a_table")
    ends = [end for name in lists for end in vocabulary[name].ends(plain, 0)]
    return max(ends, default=0 if any(map(str.isalnum, words[0])) else 1)


def _value(option: str, kind: Kind, text: str, decks: AvailableDecks) -> object:
    number, seconds = read_number(text), read_seconds(text)
    match kind:
        case OneOf(words) if text in words:
            return text
        case Number(least, most) if number is not None and least <= number <= most:
            return number
        case Switch() if text in ("on", "off"):
            return text == "on"
        case Seconds(default=None) | Number(optional=True) if text == "off":
            return None
        case Seconds(least, most) if seconds is not None and least <= seconds <= most:
            return seconds
        case Languages():
            if tag := folders.supported(text) or folders.named(text):
                return tag
            raise WhichLanguage(folders.own_names())
        case Decks(most):
            known, names = decks(), dict.fromkeys(text.split())
            if not names or any(name not in known for name in names):
                raise UnknownDeck(tuple(known))
            if len(names) <= most:
                return [{"name": name, "id": known[name]} for name in names]
    raise BadValue(option, kind)


def shown(options: Options, option: str, to: Wording) -> str:
    value: Any = options.usual_wait if option == "wait" else options.values[option]
    match kinds(options.game)[option]:
        case Seconds() if value:
            return to.language.duration(value)
        case Number(optional=True) if value:
            return str(value)
        case Seconds() | Switch() | Number(optional=True):
            return to.language.keyword("on" if value else "off")
        case Languages():
            return language(value).about.name
        case Decks():
            return ", ".join(choice["name"] for choice in value)
    return to.text("option-unset") if value is None else to.language.keyword(str(value))
