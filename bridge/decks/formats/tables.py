"""Find the cards in rows of cells, from CSV or a spreadsheet."""

import re
from collections.abc import Iterator

from bridge.decks.cards import MAX_ENTRIES, Entry, Kind, asks, tidy
from bridge.decks.formats import labels
from bridge.decks.formats.lists import read_list, strip_markers
from bridge.decks.refusals import Reason, TooManyCards, TooManyColumns, UnclearColumns

MAX_COLUMNS = 64
_HEADER_ROWS = 10
_NUMBER = re.compile(r"#?\d+(?:\.0?|\))?")
_TOTAL = re.compile(r"(?:grand )?totals?:?[ \d,.]*", re.I)
_MASTER_SHEET_ANSWERS = 6  # column G

Row = dict[int, str]  # the filled cells, by column
Columns = dict[int, Kind | None]


def read_table(cells: list[list[str]]) -> Iterator[Entry]:
    if sum(map(any, cells)) > MAX_ENTRIES:
        raise TooManyCards
    rows = [
        {at: text for at, cell in enumerate(row) if cell and (text := tidy(cell))} for row in cells
    ]
    used = {at for row in rows for at in row}
    if len(used) > MAX_COLUMNS:
        raise TooManyColumns(MAX_COLUMNS)
    if all(len(row) <= 1 for row in rows):
        yield from read_list(["".join(row.values()) for row in rows])
        return

    rows = [row for row in rows if row]
    start = _body_start(rows)
    header = rows[start - 1] if start else {}
    yield from (Entry(next(iter(row.values())), Reason.HEADING) for row in rows[:start])
    body = [row for row in rows[start:] if row != header]
    kinds_at, kinds = _kind_column(body, header)
    columns = _labelled_columns(header, body, kinds_at) or _guess_columns(body, kinds_at)
    picks_at = [at for at in header if labels.PICK_FIELD.fullmatch(labels.words(header[at]))]
    if kinds and _TOTAL.fullmatch(total := " ".join(body[-1].values())):
        yield Entry(total, Reason.UNKNOWN_KIND)
        body.pop()
    for at, column_kind in columns.items():
        filled = [row for row in body if at in row and row[at] != header.get(at)]
        for row, text in zip(filled, strip_markers([row[at] for row in filled]), strict=True):
            kind = kinds.get(row.get(kinds_at, "")) or column_kind
            yield Entry(text, kind, _pick(row, picks_at))


def _is_header(row: Row) -> bool:
    others = [cell for cell in row.values() if not labels.names_cards(cell)]
    named = len(row) - len(others)
    sure = named > 1 or any(map(labels.is_label, row.values()))
    return sure and not any(_NUMBER.fullmatch(cell) or asks(cell) for cell in others)


def _tops_a_table(row: Row, above: list[Row]) -> bool:
    """Whether the rows above can be given up: they are only titles, or this is surely a header."""
    known = all(labels.names_cards(cell) or labels.is_other_column(cell) for cell in row.values())
    return all(len(title) < len(row) for title in above) or (known and len(row) > 1)


def _body_start(rows: list[Row]) -> int:
    """The position of the first row under any title and header."""
    kinds_at, _ = _kind_column(rows, {})
    top = rows[:_HEADER_ROWS]
    for at, row in enumerate(top):  # "white" in that column is a card's kind, not a header
        marked = labels.kind_of_mark(row.get(kinds_at, ""))
        if marked and not all(map(labels.names_cards, row.values())):
            top = top[:at]
            break
    headers = [at for at, row in enumerate(top) if _is_header(row) and _tops_a_table(row, top[:at])]
    if headers:  # the widest, since a title may be just "Cards"
        return max(headers, key=lambda at: len(top[at])) + 1
    # Whatever stands above the first number of an index column is no card, in any language.
    index_at = min(at for row in rows for at in row)
    numbered = [bool(_NUMBER.fullmatch(row.get(index_at, ""))) for row in rows]
    first = numbered.index(True) if True in numbered else 0
    if 0 < first < _HEADER_ROWS and sum(numbered) * 2 > len(rows) - first:
        return first if rows[first][index_at].strip("#.)") in ("0", "1") else 0
    lone = len(rows) > 2 and len(rows[0]) == 1 and len(rows[1]) > 1 and len(rows[2]) > 1
    return 1 if lone and re.search(r"deck|cards", "".join(rows[0].values()), re.I) else 0


def _column(rows: list[Row], at: int) -> list[str]:
    return [row[at] for row in rows if at in row]


def _kind_column(rows: list[Row], header: Row) -> tuple[int, dict[str, Kind | Reason | None]]:
    """The column that says "white" or "black", or -1, and what each of its marks means."""
    wide = [row for row in rows if len(row) > 1]
    used = sorted({at for row in wide for at in row})
    for at in sorted(used, key=lambda at: not labels.names_kinds(header.get(at, ""))):
        if kinds := labels.read_marks([row.get(at, "") for row in wide], header.get(at, "")):
            return at, kinds
    return -1, {}


def _is_index(cells: list[str]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) >= 0.8 * len(cells)


def _labelled_columns(header: Row, body: list[Row], kinds_at: int) -> Columns:
    columns = {
        at: labels.kind_of_label(name)
        for at, name in header.items()
        if labels.names_cards(name) and at != kinds_at
    }
    if labels.words(header.get(0, "")) == "prompt cards" and len(columns) == 1:
        columns[_MASTER_SHEET_ANSWERS] = Kind.ANSWER
    # "Card" may head the numbers beside "Text".
    worded = {at: kind for at, kind in columns.items() if not _is_index(_column(body, at))}
    return worded or (columns if len(columns) == len(header) else {})


def _guess_columns(body: list[Row], kinds_at: int) -> Columns:
    used = sorted({at for row in body for at in row} - {kinds_at})
    texts = {at: cells for at in used if not _is_index(cells := _column(body, at))}
    # A column that keeps repeating itself holds set names or categories.
    varied = {at: cells for at, cells in texts.items() if len(set(cells)) * 2 > len(cells)}
    texts = varied or texts
    if len(texts) <= 1:
        return dict.fromkeys(texts)
    asking = [at for at, cells in texts.items() if _are_prompts(cells)]
    if len(texts) == 2 and len(asking) == 1:
        return {at: Kind.PROMPT if at in asking else Kind.ANSWER for at in texts}
    raise UnclearColumns(len(texts))


def _are_prompts(cells: list[str]) -> bool:
    return sum(map(asks, cells)) * 2 >= len(cells)


def _pick(row: Row, picks_at: list[int]) -> int | None:
    for at in picks_at:
        if found := re.search(r"(?:^|pick )(\d{1,2})\b", row.get(at, ""), re.I):
            return int(found[1])
    return None
