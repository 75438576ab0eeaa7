"""Spreadsheets, refusals, limits and fuzzing."""

import io
import json
import pickle
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.decks import refusals as why
from bridge.decks.cards import MAX_BYTES
from bridge.decks.reading import read_deck
from bridge.decks.refusals import Reason, UnreadableDeck
from bridge.language.catalogue import english
from bridge.language.recipient import Wording

worded = Wording(english()).text


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Drafts" else "visible"
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def numbered_cards(count):
    return "".join(f"Card number {n}\n" for n in range(count)).encode()


BOOK = workbook(Camp=[["Camp"], [], ["No.", "Card"], [1, "Hot_x000D_\nsoup"], [2, 404], [3, "Sun"]])


def test_a_sheet_with_a_title_an_index_and_a_number_for_a_card():
    assert read_deck(BOOK, "camp.csv").answers == ("Hot soup", "404", "Sun")


def test_sheets_are_read_by_their_names():
    data = workbook(
        Notes=[["Add yours by Friday"]],
        White=[["Soup"], ["#NAME?"]],
        Black=[["Why me?"]],
        Drafts=[["Not ready"]],
    )
    deck = read_deck(data, "camp.xlsx")
    assert (deck.answers, deck.prompts) == (("Soup",), ("Why me?",))
    assert deck.left_out == {Reason.SHEET: 1, Reason.NO_TEXT: 1}


REFUSED = [
    (why.NoCards(()), b""),
    (why.NoCards(()), b"\xef\xbb\xbf \r\n"),
    (why.NoCards(()), workbook(Camp=[])),
    (why.OtherFile("pdf"), b"%PDF-1.7\n"),
    (why.OtherFile("rtf"), b"{\\rtf1 Soup}"),
    (why.OtherFile("office"), b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    (why.OtherFile("picture"), b"\x89PNG\r\n\x1a\n"),
    (why.OtherFile("picture"), b"GIF89a\x01\x00"),
    (why.OtherFile("markup"), b"<!DOCTYPE html><p>Sign in"),
    (why.OtherFile("word"), zipped({"word/document.xml": ""})),
    (why.OtherFile("opendocument"), zipped({"content.xml": ""})),
    (why.OtherFile("slides"), zipped({"ppt/presentation.xml": ""})),
    (why.OtherFile("iwork"), zipped({"Index/Document.iwa": ""})),
    (why.OtherFile("xlsb"), zipped({"xl/workbook.bin": ""})),
    (why.OtherFile("video"), b"\0\0\0 ftypisom"),
    (why.OtherFile("archive"), b"\x1f\x8b\x08"),
    (why.OtherFile("zip"), zipped({"white.txt": "Soup"})),
    (why.WorkbookTooLarge(40), zipped({"xl/workbook.xml": bytes(41 * 2**20)})),
    (why.WorkbookDamaged(), BOOK[:-100]),
    (why.NotText(), bytes(range(256))),
    (why.NotText(), "Soup\nRain".encode("utf-16-le")),
    (why.NotText(), "It’s soup".encode("mac-roman")),
    (why.NotText(), "Опять дождь".encode("cp1251")),
    (why.NotText(), "Soup".encode("utf-16")[:-1]),
    (why.JsonCutShort(), b'{"white": ["Soup", "Ra'),
    (why.JsonMistake(2), b'{"white": ["Soup",\n"Rain" "Sun"]}'),
    (why.JsonNotStrict(1, 100), b"{responses: [" + b"'Soup'," * 20_000 + b"]}"),
    (why.JsonTooDeep(), b"[" * 5000),
    (why.JsonWithoutCards(), b'{"volume": 11, "tags": ["a"]}'),
    (why.TooManyColumns(64), b"a,b\n" + b"a," * 65),
    (why.UnclearColumns(2), b"Kim,Leeds\nAli,York\nBo,Hull\n"),
    (why.NoCards((why.LeftOut(Reason.TOO_LONG, 1),)), b"x" * 201),
    (why.DeckTooLarge(5), b"x" * (MAX_BYTES + 1)),
    (why.TooManyCards(50_000), b"Soup\n" * 150_001),
    (why.TooManyCards(50_000), json.dumps(["Soup"] * 150_001).encode()),
    (why.TooManyCards(50_000), numbered_cards(50_001)),
]


@pytest.mark.parametrize(("cause", "data"), REFUSED, ids=[repr(cause) for cause, _ in REFUSED])
def test_a_refusal_names_its_cause(cause, data):
    with pytest.raises(UnreadableDeck) as refusal:
        read_deck(data, "deck.txt")
    assert repr(pickle.loads(pickle.dumps(refusal.value))) == repr(cause)
    assert worded(cause).endswith(".")


def test_each_other_kind_of_file_has_its_own_sentence():
    kinds = {cause.kind for cause, _ in REFUSED if isinstance(cause, why.OtherFile)}
    assert len({worded(why.OtherFile(kind)) for kind in kinds}) == len(kinds)


def test_the_largest_deck_is_taken():
    assert len(read_deck(numbered_cards(50_000), "big.txt").answers) == 50_000


def check_sound_or_refused(data, filename="deck"):
    try:
        deck = read_deck(data, filename)
    except UnreadableDeck as refusal:
        assert worded(refusal).endswith(".")
        return
    cards = deck.answers + deck.prompts
    assert cards
    assert len(set(deck.answers)) == len(deck.answers)
    for text in (*cards, deck.name, worded(deck.summary())[:200].strip()):
        assert 0 < len(text) <= 200
        assert text.encode().decode() == " ".join(text.split())
    assert pickle.loads(pickle.dumps(deck)) == deck


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
WORDS = ["text", "white", "black", "calls", "responses", "pick", "name", "packs", "index", "cards"]
PIECES = [*WORDS, *',;\t|"\n\n\n\r _#-[]{}é\0', "sep=", "1", "2. ", "Prompt Cards", "Soup", "\\n"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
CELLS = st.sampled_from([*WORDS, "", "", "1", "2", "Soup", "Why _?", "Prompt Cards", "My deck"])
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | TEXTS | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=12,
)


@seeded
@given(st.binary(), st.text())
def test_any_bytes_under_any_name(data, filename):
    check_sound_or_refused(data, filename)


@seeded
@given(TEXTS, st.sampled_from(["utf-8", "utf-16-le", "cp1252"]), st.sampled_from(["a", "a.csv"]))
def test_any_text(text, encoding, filename):
    check_sound_or_refused(text.encode(encoding), filename)


@seeded
@given(st.lists(st.lists(CELLS, max_size=4), max_size=6))
def test_any_table(rows):
    check_sound_or_refused("\n".join(map(",".join, rows)).encode())


@seeded
@given(JSON)
def test_any_json(document):
    check_sound_or_refused(json.dumps(document).encode())


@settings(seeded, max_examples=60)
@given(st.data())
def test_any_damage_inside_a_workbook(data):
    with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = data.draw(st.sampled_from(sorted(members)))
    at = data.draw(st.integers(0, 1000))
    members[name] = members[name][:at] + data.draw(st.binary(max_size=3)) + members[name][at + 1 :]
    check_sound_or_refused(zipped(members))
