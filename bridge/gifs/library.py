"""An operator's own GIFs: a folder of prepared clips, with an index of their tags."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from heapq import heappop, heappush
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import structlog

from bridge.gifs.terms import Search, read_search
from bridge.media.formats import EXTENSIONS, Rendered
from engine.models import Value

log = structlog.get_logger()

T = TypeVar("T")

FORMAT = 1
INDEX, CLIPS = "index.sqlite", "prepared"
ID = re.compile("[0-9a-f]{16}")  # the start of the original file's SHA-256
BUSY_SECONDS = 2


class LibraryGif(Value):
    id: str
    title: str
    whole: bool = True  # whether it matches every word of the search


class UnusableLibrary(Exception):
    """The message is for the operator."""


class Library:
    """Thread-safe: each call opens the index anew, and so also sees what was just added.

    A library that cannot be read counts as empty, so that a game goes on. Only `count` raises.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self._trouble = ""

    def search(self, query: str, limit: int) -> list[LibraryGif]:
        """By how many words match, then how rare those are, then how little else a GIF shows."""
        wanted = read_search(query)
        return self._asking(lambda index: _best(index, wanted, limit))

    def sample(self, seed: int, limit: int) -> list[LibraryGif]:
        """The same for the same seed, while the library stays as it is."""
        rows = self._rows("SELECT id, title FROM gifs ORDER BY number")
        return [LibraryGif(*row) for row in Random(seed).sample(rows, min(limit, len(rows)))]

    def read(self, id: str) -> Rendered | None:
        """None if it has been removed."""
        if not ID.fullmatch(id):
            return None
        for (mime,) in self._rows("SELECT mime FROM gifs WHERE id = ?", id):
            try:
                return Rendered(clip_path(self.folder, id, mime).read_bytes(), mime)
            except OSError as error:
                self._report(f"A clip cannot be read: {error.strerror}. Add its folder again.")
        return None

    def tags(self, id: str) -> list[str]:
        return [tag for (tag,) in self._rows("SELECT DISTINCT tag FROM tags WHERE id = ?", id)]

    def count(self) -> int:
        """Raises `UnusableLibrary`."""
        with self._opened() as index:
            return int(index.execute("SELECT count(*) FROM gifs").fetchone()[0]) if index else 0

    def _rows(self, statement: str, *values: object) -> list[Any]:
        return self._asking(lambda index: index.execute(statement, values).fetchall())

    def _asking(self, ask: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        try:
            with self._opened() as index:
                return ask(index) if index else []
        except UnusableLibrary as error:
            self._report(str(error))
            return []

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection | None]:
        with explained(self.folder):
            if not (self.folder / INDEX).exists():
                yield None
                return
            # "rw" creates nothing, undoes a killed writer's work, and opens a read-only file too.
            address = f"{(self.folder / INDEX).as_uri()}?mode=rw"
            with closing(sqlite3.connect(address, BUSY_SECONDS, uri=True)) as index:
                index.execute("BEGIN")
                yield index if format_of(index, self.folder) else None

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            log.warning("the GIF library is not being used", why=trouble)


def clip_path(folder: Path, id: str, mime: str) -> Path:
    return folder / CLIPS / id[:2] / f"{id}.{EXTENSIONS[mime]}"


def format_of(index: sqlite3.Connection, folder: Path) -> int:
    """0 for an index that is not yet set up."""
    (found,) = index.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise UnusableLibrary(f"The GIF library in {folder} is from a later release. Upgrade.")
    return int(found)


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise UnusableLibrary(f"Cannot use the GIF library in {folder}: {why}.") from None
    except sqlite3.DatabaseError:
        raise UnusableLibrary(
            f"The GIF library's index is damaged. Delete {folder / INDEX} and add the GIFs again."
        ) from None


def _best(index: sqlite3.Connection, wanted: Search, limit: int) -> list[LibraryGif]:
    found: list[LibraryGif] = []
    matches = [_matching(index, ways) for ways in wanted.terms]
    for missed, places in _ranked(matches, wanted.needed):
        rows = index.execute(
            "SELECT id, title FROM gifs WHERE place IN (SELECT value FROM json_each(?))"
            " ORDER BY place",
            (json.dumps(sorted(places)[: limit - len(found)]),),
        )
        found += (LibraryGif(id, title, not missed) for id, title in rows)
        if len(found) >= limit:
            break
    return found


def _matching(index: sqlite3.Connection, ways: Iterable[Sequence[str]]) -> set[int]:
    # Words are only letters and digits, so in quotes none can be taken for FTS5's syntax.
    choices = " OR ".join(" AND ".join(f'"{word}"' for word in way) for way in ways)
    # As one value, since thousands of rows would take most of a search's time.
    rows = index.execute("SELECT json_group_array(rowid) FROM words(?)", (choices,))
    return set(json.loads(rows.fetchone()[0]))


def _ranked(matches: list[set[int]], needed: int) -> Iterator[tuple[int, set[int]]]:
    """The GIFs that miss the same terms, with how many: fewest, then commonest, first.

    A group is split by its next term only when its turn comes, so most never are.
    """
    terms = sorted(matches, key=len)
    # Whatever has enough of the terms has one of the rarest.
    candidates = set[int]().union(*terms[: len(terms) - needed + 1])
    groups: list[tuple[int, tuple[bool, ...], set[int]]] = [(0, (), candidates)]
    while groups:
        missed, lacks, gifs = heappop(groups)
        if not gifs or len(terms) - missed < needed:
            continue
        if len(lacks) == len(terms):
            yield missed, gifs
        else:
            having = gifs & terms[len(lacks)]
            heappush(groups, (missed, (*lacks, False), having))
            heappush(groups, (missed + 1, (*lacks, True), gifs - having))
