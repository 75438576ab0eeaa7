import csv
import io
import unicodedata

import pytest

from bridge.decks.reading import read_deck
from bridge.decks.refusals import OnlyLabels, Reason
from bridge.language.catalogue import english
from bridge.language.recipient import Wording

CARDS = (
    "A café with one chair",
    "Well, well, well",
    '"Fine," she said; it was not',
    "3 missed calls from Grandma",
    "It’s 1,000 degrees in here",
    "The goose is back",
)
CLEAN = "\n".join(CARDS) + "\n"
PROMPTS = ("Nobody expected ____.", "Why is the floor wet?")


def lines(template):
    return "".join(template.format(n=n, card=card) + "\n" for n, card in enumerate(CARDS, 1))


def table(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def read(text, filename="party.txt"):
    return read_deck(text.encode(), filename)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, newline):
    assert read_deck(CLEAN.replace("\n", newline).encode(encoding), "party.txt").answers == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_other_scripts_survive(encoding):
    cards = ("月曜日の朝", "一番好きな猫", "Опять дождь", "👩‍🚀")
    assert read_deck("\n".join(cards).encode(encoding), "x").answers == cards


@pytest.mark.parametrize(
    "cards",
    [("🇫🇷", "½ price"), ("¿Sark?",), ("ÄÖÜäöü", "Ça va?"), ("CAFÉ…",), ("coding: cp1252", "æ")],
)
def test_utf8_is_utf8_however_odd_it_looks(cards):
    assert read("\n".join(cards)).answers == cards


def test_a_deck_pasted_together_from_two_encodings():
    data = "Café\n".encode("cp1252") + "Crème\n£5\nYes 😂".encode()
    assert read_deck(data, "x").answers == ("Café", "Crème", "£5", "Yes 😂")


NUMBERED = list(enumerate(CARDS, 1))
SAVED = {
    "blank rows": "\n\n" + lines("{card}\n  "),
    "numbered": lines("{n}. {card}"),
    "numbered with brackets": lines("{n}) {card}"),
    "numbered with dashes": lines("{n} - {card}"),
    "numbered bare": lines("{n} {card}"),
    "numbered by a word processor": lines("{n}.\t{card}"),
    "dashes": lines("- {card}"),
    "bullets": lines("•\t{card}"),
    "indented": lines("\t{card}  "),
    "repeats": CLEAN + CLEAN.upper(),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "encoded twice": CLEAN.encode().decode("cp1252"),
    "header": "Caption\n" + CLEAN,
    "title": "Our Party Deck\n" + CLEAN,
    "title and gap": "Summer Camp 2031\n\n" + CLEAN,
    "underlined title": "Camp cards\n=====\n" + CLEAN,
    "title and header": "Camp\nmade in June\n\ntext\n" + CLEAN,
    "title over numbers": "Camp\n" + lines("{n}. {card}"),
    "markdown": "# Camp\n\n" + lines("* {card}"),
    "comments over a header": "# Camp\n# June\ntext\n" + CLEAN,
    "code fence": "```csv\n" + table([("id", "text"), *NUMBERED]) + "```\n",
    "terminal colours": lines("\x1b[32m{card}\x1b[0m"),
    "no prompts yet": table([("White Cards", "Black Cards"), *((card, "") for card in CARDS)]),
    "one column": table([card] for card in CARDS),
    "all quoted": table(([card] for card in CARDS), quoting=csv.QUOTE_ALL),
    "line breaks in cells": table([card.replace(" ", "\n", 1)] for card in CARDS),
    "empty columns": table(["", card, ""] for card in CARDS),
    "index": table(NUMBERED),
    "index, unquoted": "id,text\n" + lines("{n},{card}"),
    "unknown header": table([("Nr", "Spruch"), *NUMBERED], delimiter=";"),
    "unnamed index": table([("", "card"), *NUMBERED]),
    "sep line": "sep=;\n" + table([("#", "Text"), *NUMBERED], delimiter=";"),
    "sep line, one column": "sep=,\n" + CLEAN,
    "tabs": table([("Camp",), (), ("Card", "Text"), *NUMBERED], delimiter="\t"),
    "other columns": table([("Author", "Card"), *((f"Kim {n}x", c) for n, c in NUMBERED)]),
    "category": table((card, "misc") for card in CARDS),
    "markdown table": "| # | Card |\n|---|---|\n" + lines("| {n} | {card} |"),
}


@pytest.mark.parametrize("filename", ["party.txt", "party.csv", "party.xlsx"])
@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_give_the_clean_cards(form, filename):
    deck = read(SAVED[form], filename)
    assert (deck.name, deck.answers, deck.prompts) == ("party", CARDS, ())


@pytest.mark.parametrize("position", [0, 1, 3])
@pytest.mark.parametrize(
    "card",
    [
        "Cards on the table",
        "White cards are overrated",
        "Text, don't call",
        "Questions, questions",
        "Answers?",
        "Black",
        "House of cards",
        "Not playing with a full deck",
        "1. Panic",
        "2020: the sequel",
        "42",
        "-5 degrees",
        "#1 dad",
        "[screams quietly]",
        "{insert joke}",
        '"Unclosed speech',
        '"Trust me"',
        "GIF of the year",
        "My user name is cool_kid_9",
        "C:\\new folder",
    ],
)
def test_real_cards_are_never_mistaken_for_clutter(card, position):
    cards = (*CARDS[:position], card, *CARDS[position:])
    assert read("\n".join(cards)).answers == cards


@pytest.mark.parametrize("filename", ["a.txt", "a.csv"])
def test_one_line_like_a_header_makes_no_table(filename):
    cards = ("Soup", "Rain", "Ready,text", "Fog")
    assert read("\n".join(cards), filename).answers == cards


@pytest.mark.parametrize("filename", ["a.txt", "a.csv"])
def test_a_comma_in_every_card_makes_no_table(filename):
    cards = ("Well, no", "Dad, dancing", "Up, up, away", "Owing 1,000 apologies")
    assert read("\n".join(cards), filename).answers == cards


@pytest.mark.parametrize("blank", ["_", "___", "________", "\\BLANK", "\\_\\_"])
def test_a_line_with_one_blank_is_a_prompt(blank):
    deck = read(f"Soup\nNobody expected {blank}.\n{blank} and {blank}\n")
    assert (deck.answers, deck.prompts) == (("Soup",), PROMPTS[:1])
    assert deck.left_out == {Reason.SEVERAL_ANSWERS: 1}


@pytest.mark.parametrize(
    ("filename", "is_prompt"),
    [
        ("black.txt", True),
        ("camp_Black_cards (1).txt", True),
        ("white.txt", False),
        ("Black Friday.txt", False),
        ("white and black.txt", False),
    ],
)
def test_the_file_name_gives_the_kind(filename, is_prompt):
    deck = read("Why is the\\nfloor wet?", filename)
    assert (deck.prompts if is_prompt else deck.answers) == PROMPTS[1:]


def test_headings_give_the_kind():
    deck = read("Black cards:\n" + "\n".join(PROMPTS) + "\n\nWhite cards:\n" + CLEAN)
    assert (deck.answers, deck.prompts) == (CARDS, PROMPTS)


SIDE_BY_SIDE = list(zip(CARDS, ["Nobody expected _____.", PROMPTS[1], *[""] * 4], strict=True))
LONG_HEADER = ("White Cards (things, mostly)", "Black Cards - write _____ for a blank")
MASTER_PROMPTS = [*PROMPTS, "Make a haiku.", "_ and _", "Name two fears.", ""]
LAYOUTS = {
    "side by side": [LONG_HEADER, *SIDE_BY_SIDE],
    "under a title": [("Camp Against Boredom", ""), LONG_HEADER, *SIDE_BY_SIDE],
    "no header": SIDE_BY_SIDE,
    "swapped": [("Prompt", "Answer"), *(row[::-1] for row in SIDE_BY_SIDE)],
    "kind column": [("white", c) for c in CARDS] + [("black", p) for p in PROMPTS],
    "kind column and header": [
        ("Type", "Text"),
        *(("Answer", card) for card in CARDS),
        *(("Prompt", prompt) for prompt in PROMPTS),
    ],
    "master sheet": [
        ("Prompt Cards", "Special", "Set", "Sheet", "Source", "", "Response Cards", "Set"),
        *(
            (prompt, "PICK 2" if "two" in prompt else "", "Camp", "Main", "", "", card, "Camp")
            for prompt, card in zip(MASTER_PROMPTS, CARDS, strict=True)
        ),
    ],
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_table_layouts(layout, delimiter):
    deck = read(table(LAYOUTS[layout], delimiter=delimiter), "camp.csv")
    assert (deck.answers, deck.prompts) == (CARDS, PROMPTS)


def test_the_summary_counts_what_was_taken_and_left():
    worded = Wording(english()).text
    assert worded(read("Soup").summary()) == "Took 1 card and left none out."
    deck = read("\n".join(["Soup", "soup", "SOUP", "Why _?", "x" * 200, "y" * 201]))
    assert worded(deck.summary()) == (
        "Took 3 cards (1 prompt for GIFs to answer among them) "
        "and left out 2 repeats and 1 card over 200 characters."
    )


def test_a_table_whose_cards_are_missing_does_not_yield_its_kinds():
    with pytest.raises(OnlyLabels):
        read_deck(b"Type,Card\nwhite,\nwhite,\nblack,\n", "deck.csv")
