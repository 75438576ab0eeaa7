"""What marks a card as a prompt or an answer, in every format."""

import json

import pytest

from bridge.decks.reading import read_deck
from bridge.decks.refusals import Reason
from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from tests.decks.test_any_file import workbook
from tests.decks.test_text_decks import table

ANSWERS = ("A sock", "Cold soup", "The goose")
PROMPTS = ("Why is the floor wet?", "Name a fear.")  # no blank gives them away
HEADER = ("Card", "Type")
FORMATS = {
    "csv": lambda header, rows: table([header, *rows]).encode(),
    "csv, kind first": lambda header, rows: table(row[::-1] for row in [header, *rows]).encode(),
    "csv, titled": lambda header, rows: table([("Camp",), header, *rows]).encode(),
    "csv, no header": lambda header, rows: table(rows).encode(),
    "xlsx": lambda header, rows: workbook(Camp=[header, *rows]),
    "json": lambda header, rows: dumped([{"text": text, header[1]: mark} for text, mark in rows]),
    "json, other key": lambda header, rows: dumped(
        {"cards": [dict(zip(header, row, strict=True)) for row in rows]}
    ),
}


def dumped(document):
    return json.dumps(document).encode()


def marked(answer="Answer", prompt="Prompt"):
    return [(card, answer) for card in ANSWERS] + [(card, prompt) for card in PROMPTS]


def piles(data, filename="camp"):
    deck = read_deck(data, filename)
    return deck.answers, deck.prompts


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("field", ["Type", "cardType", "card_kind", "Colour"])
@pytest.mark.parametrize(
    "marks",
    [
        "A Q",
        "w b",
        "R. P.",
        "Ａｎｓｗｅｒ Prompt.",
        "WHITE BLACK",
        "response call",
        "whiteCard blackCard",
    ],
)
def test_every_format_knows_every_mark(form, field, marks):
    data = FORMATS[form](("Card", field), marked(*marks.split()))
    assert piles(data) == (ANSWERS, PROMPTS)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("position", [0, 2, 5])
@pytest.mark.parametrize("odd", [("A hat", "Anwser"), ("Total", "5"), ("A hat", "?")])
def test_a_row_of_no_known_kind_is_reported_and_the_others_keep_theirs(form, position, odd):
    rows = marked()
    rows.insert(position, odd)
    deck = read_deck(FORMATS[form](HEADER, rows), "camp")
    assert (deck.answers, deck.prompts) == (ANSWERS, PROMPTS)
    assert deck.left_out[Reason.UNKNOWN_KIND] == 1
    assert f'("{odd[0]}' in Wording(english()).text(deck.summary())


@pytest.mark.parametrize("total", [("Total: 5", ""), ("", "", "Total", "5")])
def test_a_total_with_no_mark_is_no_card(total):
    deck = read_deck(table([HEADER, *marked(), total]).encode(), "camp")
    assert (deck.answers, deck.prompts) == (ANSWERS, PROMPTS)
    assert deck.left_out[Reason.UNKNOWN_KIND] == 1


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("answer", ["", "noun", "card"])
def test_only_the_prompts_need_be_marked(form, answer):
    assert piles(FORMATS[form](HEADER, marked(answer))) == (ANSWERS, PROMPTS)


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize(
    "column", ["Type A B", "Type food pets", "Rating R PG", "Colour red black", "Notes question ok"]
)
def test_a_column_may_be_a_mere_grouping(form, column):
    field, *groups = column.split()
    assert piles(FORMATS[form](("Card", field), marked(*groups))) == (ANSWERS + PROMPTS, ())


@pytest.mark.parametrize("data", ["\n".join(PROMPTS).encode(), dumped(PROMPTS)])
@pytest.mark.parametrize(
    "name", ["black", "black-camp", "BLACK_camp", "camp.black.v2", "Black cards camp", "Prompts 2b"]
)
def test_a_name_marks_prompts(name, data):
    assert piles(data, f"{name}.txt") == ((), PROMPTS)
    assert piles(workbook(**{name: [[card] for card in PROMPTS]})) == ((), PROMPTS)


@pytest.mark.parametrize("name", ["black-friday", "white-elephant", "call-me-maybe"])
def test_a_name_that_the_cards_do_not_bear_out_marks_nothing(name):
    data = "\n".join([*ANSWERS, "I bought ____."]).encode()
    assert piles(data, f"{name}.txt") == (ANSWERS, ("I bought ____.",))


@pytest.mark.parametrize(
    "document",
    [
        {"black": {"cards": PROMPTS}, "white": {"cards": ANSWERS}},
        [{"type": "Q", "cards": PROMPTS}, {"type": "A", "cards": ANSWERS}],
        [
            {"cardType": mark, "text": text, "numAnswers": picks}
            for mark, picks, texts in [
                ("A", 0, ANSWERS),
                ("Q", 1, PROMPTS),
                ("Q", 2, ["Name two."]),
            ]
            for text in texts
        ],
    ],
)
def test_marks_on_json_packs_and_picks(document):
    assert piles(dumped(document)) == (ANSWERS, PROMPTS)


def test_a_cardcast_export():
    calls = [["It smells of ", "."], ["Why me? ", ""], ["", " wins."], ["", " and ", "."]]
    export = {
        "calls": [{"id": "c", "text": parts, "nsfw": False} for parts in calls],
        "responses": [{"text": ["A sock"]}],
    }
    deck = read_deck(dumped(export), "camp.json")
    assert deck.answers == ("A sock",)
    assert deck.prompts == ("It smells of ____.", "Why me?", "____ wins.")
    assert deck.left_out == {Reason.SEVERAL_ANSWERS: 1}
    assert piles(dumped(export["calls"])) == ((), deck.prompts)
