"""A language's messages, which are Fluent files in `locales/<language>/`."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any, get_args

from babel import Locale
from babel.dates import format_time
from babel.lists import format_list
from babel.units import format_unit
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentInt, FluentType
from fluent.syntax import FluentParser, ast

from bridge.channel.capabilities import Spelling
from bridge.channel.tappable import OURS
from bridge.language.folders import ENGLISH, folder, languages
from bridge.language.keywords import Keywords
from bridge.language.tokens import fold

resolver.MAX_PART_LENGTH = 50_000  # a board of twenty cards is over Fluent's own limit
MOMENT = 5  # seconds for which ten minutes are still "10 minutes"


class Items(FluentType):
    """A list in a message. Unless a function joins it, it is written with commas."""

    def __init__(self, items: Iterable[Any]) -> None:
        self.items = list(items)

    def texts(self, locale: Locale | str) -> list[str]:
        return [e.format(locale) if isinstance(e, FluentType) else str(e) for e in self.items]  # type: ignore[arg-type]

    def format(self, locale: Locale) -> str:
        return ", ".join(self.texts(locale))


class Language:
    def __init__(self, tag: str, resources: list[ast.Resource]) -> None:
        self.tag, self.about = tag, languages()[tag]
        self._keywords_shown = Keywords([self.about.keywords], {})
        bundle = _bundle(tag, resources, {})
        self._locale = _format(bundle, bundle.get_message("locale").value, {})
        self._bundles = {
            spelling: _bundle(self._locale, resources, self._functions(spelling))
            for spelling in get_args(Spelling)
        }

    def text(self, id: str, arguments: Mapping[str, object], spelling: Spelling) -> str:
        bundle = self._bundles[spelling]
        return _format(bundle, bundle.get_message(id).value, arguments)

    def attributes(self, id: str) -> dict[str, str]:
        bundle = self._bundles["slash"]
        patterns = bundle.get_message(id).attributes
        return {name: _format(bundle, pattern, {}) for name, pattern in patterns.items()}

    def command_menu(self) -> dict[str, str]:
        described = self.attributes("command-menu").items()
        return {self._tappable(name): description for name, description in described}

    def keyword(self, words: str) -> str:
        """What players type for a command, an option or its value. English is the id."""
        return self._keywords_shown.shown(words)

    def _tappable(self, words: str) -> str:
        """After a slash apps take only plain Latin letters, so other scripts show the id."""
        first, space, rest = self.keyword(words).partition(" ")
        if fold(first).isascii() and fold(first).isalpha():
            return fold(first) + space + rest
        return words

    def duration(self, seconds: float) -> str:
        unit, size = "hour", 3600
        if seconds <= 2 * 3600:
            unit, size = ("second", 1) if seconds <= 120 else ("minute", 60)
        count = round(seconds) if size == 1 else int((seconds + MOMENT) // size)  # never too much
        return format_unit(count, f"duration-{unit}", locale=self._locale)

    def time_of_day(self, seconds: int) -> str:
        return format_time(datetime.fromtimestamp(seconds, UTC), "short", locale=self._locale)

    def _functions(self, spelling: Spelling) -> dict[str, Any]:
        return {
            "CMD": partial(self._command, spelling),
            "WORD": self._keywords,
            "AND": lambda items: format_list(items.texts(self._locale), "standard", self._locale),
            "OR": lambda items: format_list(items.texts(self._locale), "or", self._locale),
            "JOIN": lambda items, by: by.join(items.texts(self._locale)),
            "COUNT": lambda items: FluentInt(len(items.items)),
            "TIME": self.duration,
        }

    def _keywords(self, words: str | Items) -> str | Items:
        if isinstance(words, Items):
            return Items(map(self.keyword, words.items))
        return self.keyword(words)

    def _command(self, spelling: Spelling, words: str, then: object = "") -> str | Items:
        if isinstance(then, Items):
            return Items(self._command(spelling, words, each) for each in then.items)
        shown = self._tappable(words) if spelling == "slash" else self.keyword(words)
        first, _, rest = shown.partition(" ")
        first = f"{OURS}/{first}" if spelling == "slash" else first.upper()
        return " ".join(filter(None, [first, rest, str(then)]))


def _bundle(locale: str, resources: list[ast.Resource], functions: dict[str, Any]) -> FluentBundle:
    bundle = FluentBundle([locale], functions, use_isolating=False)
    for resource in resources:
        bundle.add_resource(resource)
    return bundle


def _format(bundle: FluentBundle, pattern: Any, arguments: Mapping[str, object]) -> str:
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise errors[0]
    return str(text)


def read_resources(tag: str) -> list[ast.Resource]:
    return [_read(tag, file.name) for file in folder(tag).iterdir() if file.name.endswith(".ftl")]


@cache
def _read(tag: str, name: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(folder(tag).joinpath(name).read_text("utf-8"))


@cache
def language(tag: str) -> Language:
    """What is for the operator, or is a legal text, it has from English.

    A language that has been taken out since it was stored is English.
    """
    if tag not in languages():
        return english()
    resources = [each for own in dict.fromkeys((tag, ENGLISH)) for each in read_resources(own)]
    return Language(tag, resources)


def english() -> Language:
    return language(ENGLISH)


def excerpt(tag: str, *files: str) -> Language:
    """Only table.ftl and these files, which spares parsing a language that nobody may read."""
    return Language(tag, [_read(tag, name) for name in ("table.ftl", *files)])


def command_menus() -> dict[str, dict[str, str]]:
    """English is for whoever has none of the other languages."""
    return {"" if tag == ENGLISH else tag: excerpt(tag).command_menu() for tag in languages()}
