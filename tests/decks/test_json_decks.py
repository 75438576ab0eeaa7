import json

import pytest

from bridge.decks.reading import read_deck
from bridge.decks.refusals import Reason

ANSWERS = ("Soup & a roll", "A very small horse")
PROMPTS = ("Nobody expected ____.", "Why is the floor wet?")
WHITE = ["Soup & a roll", "A _very_ small\nhorse"]
BLACK = [
    {"text": "**Nobody** expected _.", "pick": 1},
    {"text": "Why is the _floor_ wet?", "pick": 1},
    {"text": "Name two fears.", "pick": 2},
]
PACK = {"name": "Camp", "white": [{"text": text, "pack": 0} for text in WHITE], "black": BLACK}
INDEXES = {"name": "Camp", "white": [0, 1, 1], "black": [0, 1, 2]}
MANY_DECKS = {
    "name": "Camp",
    "calls": [
        [[{"text": "Nobody", "style": "Em"}, " expected ", {"transform": "Capitalize"}, "."]],
        [["Why is the floor wet?"], [{}]],
        [[{}, " and ", {}]],
    ],
    "responses": list(ANSWERS),
}
SHAPES = {
    "full": [PACK],
    "full, keyed": {"camp": PACK},
    "compact": {"white": WHITE, "black": BLACK, "packs": [INDEXES]},
    "compact, keyed": {"white": WHITE, "black": BLACK, "packs": {"camp": INDEXES}},
    "old": {
        "whiteCards": ["Soup &amp; a roll", "A <i>very</i> small<br>horse"],
        "blackCards": BLACK,
        "camp": INDEXES,
        "order": ["camp"],
    },
    "many decks": MANY_DECKS,
    "many decks backup": [MANY_DECKS],
}


def read(document):
    return read_deck(json.dumps(document).encode(), "download.deck.json5")


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_deck(shape):
    deck = read(SHAPES[shape])
    assert (deck.answers, deck.prompts) == (ANSWERS, PROMPTS)
    assert deck.left_out == {Reason.SEVERAL_ANSWERS: 1}
    assert deck.name == ("download" if shape == "old" else "Camp")


def test_packs_are_merged_under_the_name_of_the_file():
    deck = read([PACK, {"name": "More", "white": [{"text": "Rain"}, {"text": WHITE[0]}]}])
    assert (deck.name, deck.answers) == ("download", (*ANSWERS, "Rain"))


def test_json5_in_utf16_under_another_extension():
    text = "// ours\n{name: 'Camp', calls: [[['Why ', {}, '?'],],], /* more */ responses: ['a',],}"
    deck = read_deck(text.encode("utf-16"), "notes.txt")
    assert (deck.name, deck.answers, deck.prompts) == ("Camp", ("a",), ("Why ____?",))


def test_slots_with_one_index_take_one_answer():
    deck = read({"calls": [[[{}, ", always ", {"index": 0}]]], "responses": []})
    assert deck.prompts == ("____, always ____",)


def test_a_broken_card_is_counted_and_the_rest_are_kept():
    deck = read(["Soup", None, {"text": []}, "", "Why _?"])
    assert (deck.answers, deck.prompts) == (("Soup",), ("Why ____?",))
    assert deck.left_out == {Reason.NO_TEXT: 3}
