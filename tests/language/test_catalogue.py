"""The English catalogue against the code that uses it."""

import ast as python
import pkgutil
import re
from collections import Counter
from dataclasses import fields
from importlib import import_module
from pathlib import Path

from fluent.syntax import ast

import bridge
import engine
from bridge.language.recipient import message_id
from bridge.sms.encoding import is_gsm
from engine.refusals import Refusal
from tests.language.fluent import Catalogue, within

ROOT = Path(engine.__file__).parent.parent
CATALOGUE = Catalogue("en")
ENTRIES, MESSAGES, variables = CATALOGUE.entries, CATALOGUE.messages, CATALOGUE.variables
SOURCES = [
    path for name in ("bridge", "workers", "partyline") for path in (ROOT / name).rglob("*.*")
]
CODE = "\n".join(path.read_text("utf-8") for path in SOURCES if path.suffix in (".py", ".html"))

for package in bridge, engine:
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


def test_it_parses_and_defines_nothing_twice():
    names = Counter(entry.id.name for entry in ENTRIES if isinstance(entry, ast.Message))

    assert not [entry.content for entry in ENTRIES if isinstance(entry, ast.Junk)]
    assert not [name for name, times in names.items() if times > 1]


def test_every_refusal_is_worded_from_its_own_fields():
    reasons = [kind for kind in subclasses(Refusal) if not kind.__module__.startswith("tests")]
    raised = [kind for kind in reasons if message_id(kind) in MESSAGES or not kind.__subclasses__()]

    assert len({message_id(kind) for kind in raised}) == len(raised) > 100
    for kind in raised:
        known = {field.name for field in fields(kind)} | {"terse", "buttons", "rooms"}
        assert variables(MESSAGES[message_id(kind)]) <= known, kind


def test_every_message_that_the_code_names_exists():
    named = re.findall(r"""(?:\btext|\.button|\bPhrase)\(\s*"([\w-]+)"[,)]""", CODE)

    assert len(named) > 100
    assert not set(named) - MESSAGES.keys()


def test_every_message_is_used():
    referred = {each.id.name for each in within(list(MESSAGES.values()), ast.MessageReference)}
    classes = {
        message_id(kind) for kind in (*subclasses(Refusal), *subclasses(engine.models.Value))
    }
    endings = ("-title", "-pitch", "-rules", "-menu", "-suggestion")
    topics = {name for name in MESSAGES if name.endswith(endings)}

    assert not {
        name for name in MESSAGES.keys() - referred - classes - topics if f'"{name}"' not in CODE
    }


def test_every_variant_of_every_message_can_be_worded():
    assert not [name for name, text in CATALOGUE.every_variant() if "{" in text]


def test_commands_are_spelt_by_the_channel_and_texts_stay_cheap():
    commands = {call.arguments.positional[0] for call in within(ENTRIES, ast.FunctionReference)}
    words = {each.value.split()[0] for each in commands if isinstance(each, ast.StringLiteral)}
    capitals = [word.upper() for word in words - {"gif"}]  # which is also a noun
    spelt = re.compile("|".join([*(rf"/{w}\b" for w in words), *(rf"\b{w}\b" for w in capitals)]))
    for name, message in MESSAGES.items():
        for text in (each.value for each in within(message, ast.TextElement)):
            assert not spelt.search(text), name
            assert is_gsm(text) or name.startswith(("page-", "seat-")), name


def test_the_engine_holds_no_sentence():
    for path in (ROOT / "engine").rglob("*.py"):
        if "store" in path.parts:  # what it says is for the operator
            continue
        tree = python.parse(path.read_text("utf-8"))
        remarks = [n for n in python.walk(tree) if isinstance(n, python.Expr)]
        docstrings = {n.value for n in remarks if isinstance(n.value, python.Constant)}
        for node in set(python.walk(tree)) - docstrings:
            if isinstance(node, python.Constant) and isinstance(node.value, str):
                assert not re.search(r"[A-Z][a-z]+ [a-z]+|[a-z]+ [a-z]+\.", node.value), path
