"""Tell CSV and TSV from plain text, and split either into rows of cells.

The csv module is not used: it drops the quotation marks of a card that opens with speech, and
lets one unclosed quote swallow the rest of the file.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bridge.decks.cards import MAX_ROWS
from bridge.decks.formats import labels
from bridge.decks.refusals import TooManyCards

_QUOTED = r'"((?:[^"]++|"")*+)"'
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t]*\n', re.I)
# In prose a comma or semicolon has a space after it, or stands inside a number or a wink.
_BETWEEN_CELLS = {
    "\t": re.compile(r"\S *\t|^\t"),
    ";": re.compile(r'(?<!&amp);(?![ )]|-\))|" ?; |; "(?:[;\n]|$)'),
    ",": re.compile(r',(?![ "”’\']|\d{3}\b)|,"(?! |$)|" ?, +"'),
    "|": re.compile(r"\|"),
}
_SAMPLE_LINES = 200
_MAX_CELLS = 2_000_000


def split_rows(text: str, named_csv: bool) -> list[list[str]]:
    """Rows of cells; plain text gives rows of one. The file's name only settles doubt on quotes."""
    if text.count("\n") > MAX_ROWS:
        raise TooManyCards
    if declared := _SEP_LINE.match(text):
        text, named_csv = text[declared.end() :], True
    delimiter = _find_delimiter(text, declared[1] if declared else None)
    if delimiter is None:
        return [[line] for line in _one_column(text, named_csv)]
    if text.count(delimiter) > _MAX_CELLS:
        raise TooManyCards
    rows = list(split_cells(text, delimiter))
    if delimiter == "|":  # a Markdown table has a rule under its header
        rows = [row for row in rows if "".join(row).strip(" :-")]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    header = next(filter(_is_header, rows[:10]), None)
    width = len(header) if header else min(widths, default=1)
    if header and all(map(labels.is_other_column, header[:-1])):
        # The card is the last column and the only free text, so any overflow belongs to it.
        return [_with_joined_tail(row, width, delimiter) for row in rows]
    return [_rejoin(row, delimiter) if len(row) > width else row for row in rows]


def split_cells(text: str, delimiter: str) -> Iterator[list[str]]:
    mark = re.escape(delimiter)
    cell = re.compile(rf"(?: *+{_QUOTED} *+|([^{mark}\n]*+))({mark}|\n|\Z)")
    row: list[str] = []
    for found in cell.finditer(text):
        quoted, bare, end = found.groups()
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if end != delimiter:
            yield row
            row = []


def _find_delimiter(text: str, declared: str | None) -> str | None:
    sample = "\n".join(islice(filter(str.strip, text.split("\n")), _SAMPLE_LINES))[:100_000]
    # What is inside a quoted cell says nothing about the delimiter.
    masked = re.sub(rf"(?:^|(?<=[,;\t|])){_QUOTED}(?=[,;\t|]|$)", '"x"', sample, flags=re.M)
    lines = masked.split("\n")
    candidates = [declared] if declared else list(_BETWEEN_CELLS)
    for delimiter in candidates:
        top = list(islice(split_cells(sample, delimiter), 10))
        # One line alone makes a table only if every cell of it is a known column name.
        several = sum(len(row) > 1 and not row[1].startswith(" ") for row in top) > 1
        if any(_is_header(row) and (several or _all_known(row)) for row in top):
            return delimiter
    for delimiter in candidates:
        pattern = _BETWEEN_CELLS.get(delimiter) or re.compile(re.escape(delimiter))
        split = [bool(pattern.search(line)) for line in lines]
        # Columns of different lengths may leave only the opening rows with two cells.
        opening = (*split, False).index(False)
        side_by_side = opening == sum(split) and all("_" in line for line in lines[:opening])
        if sum(split) >= 2 and (sum(split) * 2 > len(lines) or side_by_side):
            return delimiter
    return None


def _is_header(row: list[str]) -> bool:
    cells = [cell for cell in row if cell.strip()]
    named = [cell for cell in cells if labels.names_cards(cell)]
    if len(row) < 2 or not named:
        return False
    if not any(cell.startswith(" ") for cell in cells):
        return any(map(labels.is_label, named)) or len(named) > 1
    # With spaces it may be prose: "Text, don't call", "Questions, questions".
    return _all_known(cells) and len(set(map(labels.words, cells))) == len(cells)


def _all_known(row: list[str]) -> bool:
    return all(labels.names_cards(cell) or labels.is_other_column(cell) for cell in row if cell)


def _with_joined_tail(row: list[str], width: int, delimiter: str) -> list[str]:
    if len(row) <= width:
        return row
    return [*row[: width - 1], delimiter.join(row[width - 1 :]).rstrip(delimiter + " ")]


def _rejoin(row: list[str], delimiter: str) -> list[str]:
    """Mend a row that is too long because a card's own comma was not quoted."""
    if delimiter not in ",;":
        return row
    cells = [[row[0]]]
    for cell in row[1:]:
        before = cells[-1][-1]
        in_number = re.match(r"\d{3}\b", cell) and before[-1:].isdigit() and not before.isdigit()
        if before and (in_number or (cell.startswith(" ") and not before.isdigit())):
            cells[-1].append(cell)
        else:
            cells.append([cell])
    return [delimiter.join(parts) for parts in cells]


def _one_column(text: str, named_csv: bool) -> list[str]:
    """The lines, unquoted if a spreadsheet put the quotes there rather than the author."""
    records = re.findall(rf"^(?: *+{_QUOTED} *+|(.*))$", text, re.M)
    quoted = [inside for inside, _ in records if inside]
    bare = [line for _, line in records if line.strip()]
    if any('""' in cell for cell in quoted):
        by_spreadsheet = True
    elif named_csv:
        needed = any(re.search("[,;\n]", cell) for cell in quoted)
        by_spreadsheet = needed or not any('"' in line for line in bare)
    else:
        by_spreadsheet = not bare or (
            not any(re.search('[",]', line) for line in bare)
            and all(re.search("[,;\n]", cell) for cell in quoted)
        )
    if by_spreadsheet:
        return [inside.replace('""', '"') or line for inside, line in records]
    return text.split("\n")
