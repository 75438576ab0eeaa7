"""A list of tags that stands beside the files: a file's name and its tags in each row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from unicodedata import normalize

from bridge.decks import refusals
from bridge.decks.formats.delimited import split_cells
from bridge.decks.formats.text import read_text
from bridge.decks.formats.workbook import read_sheets
from bridge.gifs.file_names import readable, without_extension
from bridge.gifs.terms import can_be_found, listed, words_in

NAME = re.compile(r"tags(?:\.(?:csv|tsv|txt|xlsx))+", re.I)
MAX_BYTES = 10 * 1024 * 1024
SAMPLE = 20_000  # characters from which the delimiter is told

_BETWEEN_TAGS = re.compile(r"[,;|\t\n#]")
_LINK = re.compile(r"https?://\S+")
# As typed: "happy dog.gif: glad, puppy", or with a dash or only a space.
_TYPED = re.compile(
    r"\s*(?:[-*•] |\d+[.)] )?\"?(.+?\.(?:gif|mp4|mov|web[mp]|png|jpe?g)\b|[^:=]+(?=[:=]))(.*)", re.I
)

Row = list[str]


class UnreadableList(Exception):
    """The message is for the operator."""


@dataclass
class TagList:
    tags: defaultdict[PurePath, list[str]] = field(default_factory=lambda: defaultdict(list))
    unknown: list[str] = field(default_factory=list)  # names of no file
    ambiguous: list[str] = field(default_factory=list)  # names of files in several folders
    unread_columns: list[str] = field(default_factory=list)


def read_list(data: bytes, files: Iterable[PurePath]) -> TagList:
    """`files` are those that it may name, with paths from the list's own folder."""
    if len(data) > MAX_BYTES:
        raise UnreadableList(f"it is over {MAX_BYTES // 2**20} MB. Give each sub-folder its own")
    names, found = _Names(files), TagList()
    try:
        if data.startswith(b"PK\x03\x04"):
            tables = [rows for _, rows in read_sheets(data)]
        else:
            tables = [_split(read_text(data), names)]
    except refusals.UnreadableDeck as refusal:
        cause = {
            refusals.NotText: "its text is in an encoding that cannot be told",
            refusals.OtherFile: "it is neither plain text nor an Excel workbook",
            refusals.WorkbookDamaged: "the workbook is damaged",
        }.get(type(refusal), "the workbook is too large")
        raise UnreadableList(f"{cause}. Save it as CSV UTF-8") from None
    for rows in tables:
        _read_table([row for row in rows if "".join(row).strip(" :-")], names, found)
    return found


class _Names:
    """A file is named by its path or any end of it, in any case, with or without its extension."""

    def __init__(self, files: Iterable[PurePath]) -> None:
        self._whole: defaultdict[str, list[PurePath]] = defaultdict(list)
        self._ends: defaultdict[str, list[PurePath]] = defaultdict(list)
        for file in files:
            parts = _parts("/".join(map(readable, file.parts)))
            for at in range(len(parts)):
                name = "/".join(parts[at:])
                for each in {name, without_extension(name)}:
                    (self._ends if at else self._whole)[each].append(file)

    def find(self, cell: str) -> list[PurePath]:
        parts = _parts(cell)[-20:]
        for at in range(len(parts)):  # the path may be one of another machine
            name = "/".join(parts[at:])
            if found := self._whole.get(name) or self._ends.get(name):
                return found
        return []


def _parts(path: str) -> list[str]:
    parts = re.split(r"[/\\]", normalize("NFKC", path).casefold().strip().strip('"“”'))
    return [" ".join(part.split()) for part in parts]


def _split(text: str, names: _Names) -> list[Row]:
    """In whichever way makes the most cells name a file."""

    def rows(text: str, mark: str) -> Iterator[Row]:
        if mark:
            return split_cells(text, mark)
        return (list(m.groups()) if (m := _TYPED.match(x)) else [x] for x in text.split("\n"))

    def named(mark: str) -> int:
        sample = [row for row in rows(text[:SAMPLE], mark) if len(row) > 1]
        return max(_naming_columns(sample, names).values(), default=0)

    text = re.sub(r"(?im)\A\"?sep=.*|^# .*", "", text)
    return list(rows(text, max(("\t", ";", ",", "|", ""), key=named)))


def _naming_columns(rows: list[Row], names: _Names) -> Counter[int]:
    """A tag may happen to be a file's name too, but one column of tags names few different ones."""
    pairs = {(at, tuple(names.find(cell))) for row in rows for at, cell in enumerate(row)}
    return Counter(sorted(at for at, files in pairs if files))


def _read_table(rows: list[Row], names: _Names, found: TagList) -> None:
    counts = _naming_columns(rows, names)
    column = max(counts, key=counts.__getitem__, default=0)
    rows = [row + [""] * (column + 1 - len(row)) for row in rows]
    start = _header_end(rows, column, names)
    header, rows = rows[start - 1] if start else [], rows[start:]
    unread = _unread(header, column)
    found.unread_columns += (header[at].strip() for at in unread if header[at].strip())
    for row in rows:
        name, files = row[column].strip(), names.find(row[column])
        if not files:
            found.unknown.append(name or ", ".join(filter(None, row)))
        elif len({file.parent for file in files}) > 1:
            found.ambiguous.append(name)
        else:
            cells = (cell for at, cell in enumerate(row) if at != column and at not in unread)
            tags = [tag for cell in cells for tag in _tags(cell)]
            for file in files:
                found.tags[file] += tags


def _header_end(rows: list[Row], column: int, names: _Names) -> int:
    """How many rows come before the first file's, if one of them has the columns' titles."""
    end = 0
    for count, row in enumerate(rows, 1):
        files, tags = _titled(row[column], "file_columns"), _tag_columns(row, column)
        if files and tags:
            return count
        if names.find(row[column]):
            break
        if files or (tags and "." not in row[column]):
            end = count
    return end


def _tag_columns(header: Row, column: int) -> list[int]:
    return [at for at, cell in enumerate(header) if at != column and _titled(cell, "tag_columns")]


def _titled(cell: str, kind: str) -> bool:
    """As in "Tags", "File name" or "keyword 2"."""
    words = words_in(re.sub(r"\d", " ", cell))
    return 0 < len(words) <= 3 and "." not in cell and not listed(kind).isdisjoint(words)


def _unread(header: Row, column: int) -> list[int]:
    """If some columns are titled as tags, those that have other titles hold something else."""
    others = [at for at in range(len(header)) if at != column]
    tagged = _tag_columns(header, column)
    # Tags with commas and no quotes run on into columns without a title.
    return [at for at in others if tagged and at not in tagged and (at < tagged[0] or header[at])]


def _tags(cell: str) -> Iterator[str]:
    for each in _BETWEEN_TAGS.split(_LINK.sub("", cell)):
        if can_be_found(tag := " ".join(each.split()).strip(" \"'“”[]:=>-–—")):
            yield tag
