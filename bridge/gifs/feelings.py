"""How each feeling is acted, from feelings.toml."""

import tomllib
from functools import cache
from importlib.resources import files

from engine.models import Value


class Star(Value):
    emoji: str
    expression: str = ""
    before: str = ""


class Move(Value):
    motion: str
    effect: str = ""
    props: tuple[str, ...] = ()


Act = tuple[Star, Move]


class Feeling(Value):
    name: str
    expression: str
    opposite: str
    acts: tuple[Act, ...]


class Repertoire(Value):
    feelings: dict[str, Feeling]
    general: list[Feeling]
    mascots: list[str]
    by_emoji: dict[str, Feeling]


@cache
def repertoire() -> Repertoire:
    data = tomllib.loads((files("bridge.gifs") / "feelings.toml").read_text("utf-8"))
    feelings = {
        name: Feeling(
            name, each["expression"], each.get("opposite", name), tuple(map(_act, each["acts"]))
        )
        for name, each in data["feelings"].items()
    }
    general = [feelings[name] for name in data["general"].split()]
    by_emoji = {
        emoji: feelings[name]
        for name, each in data["feelings"].items()
        for emoji in each.get("emoji", "").split()
    }
    return Repertoire(feelings, general, data["mascots"].split(), by_emoji)


def _act(text: str) -> Act:
    cast, motion, *rest = text.split()
    before, _, cast = cast.rpartition(">")
    emoji, _, expression = cast.partition(":")
    effect = "".join(filter(str.isascii, rest))
    props = tuple(each for each in rest if not each.isascii())
    return Star(emoji, expression, before), Move(motion, effect, props)
