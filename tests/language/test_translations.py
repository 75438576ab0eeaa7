"""Each language's folder against the English one."""

import re
import tomllib
from collections import Counter

import pytest
from babel import Locale
from fluent.runtime import FluentResource
from fluent.syntax import ast

from bridge.announce.options import kinds
from bridge.announce.presenters import PRESENTERS
from bridge.decks.built_in import editions, in_language
from bridge.language.catalogue import english, language
from bridge.language.folders import ENGLISH, folder, languages, named
from bridge.language.tokens import fold
from bridge.language.vocabulary import vocabulary
from bridge.sms.encoding import is_gsm, normalise, without_accents
from engine.deck import MAX_CARD
from engine.games.gifboss.options import STARTER
from engine.options import OneOf
from tests.language.fluent import Catalogue, within

pytestmark = pytest.mark.parametrize("tag", [tag for tag in languages() if tag != ENGLISH])

SOURCE = Catalogue(ENGLISH)
ENGLISH_ONLY = {
    entry.id.name
    for name in ("legal.ftl", "rehearsal.ftl")
    if (file := folder(ENGLISH) / name).is_file()
    for entry in FluentResource(file.read_text("utf-8")).body
    if isinstance(entry, ast.Message)
}
TRANSLATED = [each for name, each in SOURCE.messages.items() if name not in ENGLISH_ONLY]
ALWAYS_GIVEN = {"terse", "buttons", "rooms", "page"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# In the United States and Canada.
RESERVED = {"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout", "start"}
RESERVED |= {"yes", "unstop", "help", "info", "arret", "aide", "alto"}


def literals(catalogue, node):
    calls = catalogue.reached(node, ast.FunctionReference)
    words = (c.arguments.positional[0] for c in calls if c.id.name in ("CMD", "WORD"))
    return {each.value for each in words if isinstance(each, ast.StringLiteral)}


def written(catalogue, message):
    """The variables that show in the text, and do not only choose between wordings."""
    choosing = [each.selector for each in catalogue.reached(message, ast.SelectExpression)]
    hidden = {id(each) for each in within(choosing, ast.VariableReference)}
    every = catalogue.reached(message, ast.VariableReference)
    return {each.id.name for each in every if id(each) not in hidden}


def keys(catalogue, message):
    variants = catalogue.reached(message, ast.Variant)
    return {each.key.name for each in variants if isinstance(each.key, ast.Identifier)}


def test_it_has_each_message_once_and_no_other(tag):
    own = Catalogue(tag)
    names = Counter(each.id.name for each in own.entries if isinstance(each, ast.Message))

    assert not [each.content for each in own.entries if isinstance(each, ast.Junk)]
    assert not [name for name, times in names.items() if times > 1]
    assert not SOURCE.messages.keys() - ENGLISH_ONLY - names.keys(), "missing"
    assert not names.keys() - (SOURCE.messages.keys() - ENGLISH_ONLY), "unknown"
    assert language(tag).attributes("command-menu").keys() == (
        english().attributes("command-menu").keys()
    )


def test_its_placeholders_commands_and_choices_are_the_english_ones(tag):
    own, faults = Catalogue(tag), []
    for name in own.messages.keys() & SOURCE.messages.keys():
        ours, theirs = own.messages[name], SOURCE.messages[name]
        wrong = {
            "unknown variable": own.variables(ours) - SOURCE.variables(theirs) - ALWAYS_GIVEN,
            "variable": written(own, ours) ^ written(SOURCE, theirs),
            "command": literals(own, ours) ^ literals(SOURCE, theirs),
            "choice": keys(own, ours) - keys(SOURCE, theirs) - PLURALS - {"yes", "no"},
        }
        faults += [(name, kind, found) for kind, found in wrong.items() if found]

    assert faults == []


def test_every_variant_can_be_worded(tag):
    assert not [name for name, text in Catalogue(tag).every_variant() if "{" in text]


def test_a_plural_has_the_forms_of_its_language(tag):
    needed = {Locale.parse(tag).plural_form(number) for number in range(2, 100)} & {"few"}
    for name, message in Catalogue(tag).messages.items():
        for choice in within(message, ast.SelectExpression):
            forms = {getattr(each.key, "name", "") for each in choice.variants}
            assert "one" not in forms or needed <= forms, name


def test_latin_letters_can_be_texted_cheaply(tag):
    """Or none can, in another script."""

    def cheap(text):
        return is_gsm(without_accents(normalise(text)))

    own = Catalogue(tag)
    texted = [
        name
        for name, message in SOURCE.messages.items()
        if name in own.messages and all(is_gsm(e.value) for e in within(message, ast.TextElement))
    ]
    dear = [
        name
        for name in texted
        if not all(cheap(each.value) for each in within(own.messages[name], ast.TextElement))
    ]

    assert dear == [] if cheap(languages()[tag].name) else len(dear) > len(texted) / 2


def english_words():
    """Every word that is typed as a command, an option or a value."""
    options = kinds("gif")
    values = {word for kind in options.values() if isinstance(kind, OneOf) for word in kind.words}
    shown = {word for each in literals(SOURCE, TRANSLATED) for word in each.split()}
    commands = {word for each in PRESENTERS.values() for word in each.commands}
    every = {*options, *values, *shown, *commands, *english().attributes("command-menu")}
    return {word for word in every if word.isalpha()} - RESERVED - {"me", "forget"}


def test_every_word_has_aliases_that_can_mean_nothing_else(tag):
    keywords, words = languages()[tag].keywords, english_words()
    aliases = [(fold(alias), id) for id, each in keywords.items() for alias in each.split("|")]
    meanings = Counter(alias for alias, _ in set(aliases))
    numbers = {" ".join(n) for k in range(21) for n in vocabulary(tag).numerals(k)[:1]}
    numbers |= {" ".join(n) for k in range(21) for n in vocabulary(ENGLISH).numerals(k)}
    taken = {*words, *numbers, *"abcdefghijwxyz", "scores", "options", "pick", "play", "okay"}

    assert not {*words, "forget me", "seconds", "minutes", "hours"} - keywords.keys(), "missing"
    assert not [alias for alias, count in meanings.items() if count > 1], "two meanings"
    assert not [alias for alias, _ in aliases if alias in RESERVED], "carriers reserve it"
    assert not [alias for alias, id in aliases if alias in taken and alias != id], "released"
    assert not [id for id in words if " " in keywords[id].partition("|")[0]], "one word is shown"


def test_what_is_shown_is_read_back(tag):
    keywords = vocabulary(tag).keywords
    for words in literals(SOURCE, TRANSLATED):
        shown = keywords.shown(words)
        for typed in shown, shown.upper(), fold(shown), without_accents(shown.upper()):
            assert keywords.in_english(typed.casefold()) == words


def lists(tag):
    files = (f for f in folder(tag).iterdir() if f.name.endswith(".toml"))
    read = [tomllib.loads(f.read_text("utf-8")) for f in files if f.name != "language.toml"]
    intents = {f"intents.{name}" for each in read for name in each.get("intents", {})}
    return {name for each in read for name in each} | intents


def test_it_has_every_word_list(tag):
    assert lists(tag) == lists(ENGLISH)
    assert all(len(vocabulary(tag).numerals(number)) > 2 for number in range(1, 21))


def test_its_names_are_its_own(tag):
    about = languages()[tag]

    assert {named(name) for name in (about.name, *about.other_names)} == {tag}


def test_its_menu_fits_telegram(tag):
    menu = language(tag).command_menu()

    assert len(menu) == len(english().command_menu())
    assert all(re.fullmatch("[a-z0-9_]{1,32}", name) for name in menu)


def test_it_has_a_starter_deck_that_its_code_page_can_hold(tag):
    deck = in_language(STARTER[0], tag)
    cards = editions()[deck.id]

    assert deck.id.startswith(tag)
    assert len(set(map(fold, cards))) == len(cards) >= 150
    assert all(card == card.strip() and 0 < len(card) <= MAX_CARD / 2 for card in cards)
    assert "\n".join(cards).encode(languages()[tag].code_page)
