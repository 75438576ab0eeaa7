"""The languages that there are: one folder of `locales/` each."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from bridge.language.tokens import fold
from engine.models import Value

ENGLISH = "en"


class About(Value):
    """A folder's language.toml."""

    name: str  # in the language itself
    other_names: list[str]
    code_page: str  # of its Windows files
    texts: float  # segments that a game takes, for each one in English
    keywords: dict[str, str]


def folder(tag: str) -> Traversable:
    return files("bridge.language").joinpath("locales", tag)


@cache
def languages() -> dict[str, About]:
    """English first."""
    found = {each.name: each / "language.toml" for each in folder("").iterdir()}
    tags = sorted((tag for tag in found if found[tag].is_file()), key=lambda t: (t != ENGLISH, t))
    return {tag: About(**tomllib.loads(found[tag].read_text("utf-8"))) for tag in tags}


def supported(*codes: str) -> str:
    """The first that we have of codes such as "pt-BR", or nothing."""
    tags = (code.replace("_", "-").partition("-")[0].casefold() for code in codes)
    return next((tag for tag in tags if tag in languages()), "")


def own_names() -> tuple[str, ...]:
    return tuple(each.name for each in languages().values())


def named(text: str) -> str:
    """The language that has this name, or nothing."""
    return _names().get(fold(text), "")


def with_alias(word: str, id: str) -> list[str]:
    """The languages in which this word is an alias of that one."""
    return [tag for tag, alias in _aliases(id) if alias == fold(word)]


@cache
def _names() -> dict[str, str]:
    every = languages().items()
    return {fold(name): tag for tag, each in every for name in (each.name, *each.other_names)}


@cache
def _aliases(id: str) -> list[tuple[str, str]]:
    every = ((tag, each.keywords[id]) for tag, each in languages().items() if id in each.keywords)
    return [(tag, alias) for tag, aliases in every for alias in fold(aliases).split("|")]
