"""Read the sheets of an xlsx workbook, and name the other things that come as a zip."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from bridge.decks import refusals
from bridge.decks.cards import MAX_ROWS, Entry
from bridge.decks.formats import labels
from bridge.decks.formats.tables import read_table
from bridge.decks.refusals import Reason

_MAX_UNPACKED_MB = 40
_MAX_CELLS = 20_000_000  # counting empty ones, which a sheet can claim at no cost to its size
_LAST_ROW = 1_048_576
_ABOUT_THE_DECK = re.compile(r"notes?|read ?me|instructions|rules|about|info|cover|licen[cs]e")
_OTHER_ZIPS = {
    "word/": "word",
    "ppt/": "slides",
    "content.xml": "opendocument",
    "Index/": "iwork",
    "xl/workbook.bin": "xlsb",
}

Sheet = tuple[str, list[list[str]]]


def read_workbook(data: bytes) -> Iterator[Entry]:
    """The entries of every visible sheet, but for notes that stand beside the cards."""
    sheets = read_sheets(data)
    for name, rows in sheets:
        if len(sheets) > 1 and _ABOUT_THE_DECK.fullmatch(labels.words(name)):
            yield Entry(name, Reason.SHEET)
            continue
        try:
            for entry in labels.under_name(name, read_table(rows)):
                is_error = re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", entry.text)
                yield Entry("", Reason.NO_TEXT) if is_error else entry
        except refusals.UnreadableDeck:
            if len(sheets) == 1:
                raise
            yield Entry(name, Reason.SHEET)


def read_sheets(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _load_sheets(data)
    except refusals.UnreadableDeck:
        raise
    except Exception:  # openpyxl lets through whatever its zip, XML and type checks raise
        raise refusals.WorkbookDamaged from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    names = [member.filename for member in members]
    if "xl/workbook.xml" not in names:
        for prefix, kind in _OTHER_ZIPS.items():
            if any(name.startswith(prefix) for name in names):
                raise refusals.OtherFile(kind)
        raise refusals.OtherFile("zip")
    # zipfile never hands back more than a member's declared size, so the sum is a true bound.
    if sum(member.file_size for member in members) > _MAX_UNPACKED_MB * 1024 * 1024:
        raise refusals.WorkbookTooLarge(_MAX_UNPACKED_MB)


def _load_sheets(data: bytes) -> list[Sheet]:
    import openpyxl  # slow to import, and most decks are text

    book: Any = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    sheets = []
    cells_seen = rows_kept = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs write the wrong size
        rows: list[list[str]] = []
        for number, cells in enumerate(sheet.iter_rows(), 1):
            row = [_as_shown(cell) for cell in cells]
            if any(row) or (rows and any(rows[-1])):
                rows.append(row)
                rows_kept += 1
            cells_seen += len(row) + 1
            if cells_seen > _MAX_CELLS or rows_kept > MAX_ROWS or number > _LAST_ROW:
                raise refusals.TooManyCards
        if rows:
            sheets.append((sheet.title, rows))
    return sheets


def _as_shown(cell: Any) -> str:
    """The cell as its author typed it, as near as the stored value allows."""
    match cell.value:
        case None:
            return ""
        case str(text):
            return re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            return f"{number * 100:.12g}%" if "%" in cell.number_format else f"{number:.15g}"
        case datetime() as moment:
            return str(moment).removesuffix(" 00:00:00")
        case time() as clock:
            return f"{clock.hour}:{clock.minute:02}"
        case other:
            return str(other)
