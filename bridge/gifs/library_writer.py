"""Changing a library. Each change is whole or not made, so stopping at any point loses nothing."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bridge.gifs import terms
from bridge.gifs.library import FORMAT, INDEX, clip_path, explained, format_of
from bridge.media.formats import Prepared

MAX_TITLE = 80
BUSY_SECONDS = 30

# No write-ahead log: workers may read the folder through a network, or without the right to write.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS gifs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    mime TEXT NOT NULL,
    moving INTEGER NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    place INTEGER UNIQUE  -- its rowid in words, and its order among equal matches
);
-- A GIF that is in two folders has the tags of both.
CREATE TABLE IF NOT EXISTS tags (id TEXT NOT NULL, source BLOB NOT NULL, tag TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS tags_by_id ON tags (id);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (text, tokenize = 'porter ascii');
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class LibraryWriter:
    """For one thread. `source` is the folder that a GIF came from. Raises `UnusableLibrary`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        with explained(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            self._index = sqlite3.connect(self.folder / INDEX, BUSY_SECONDS, isolation_level=None)
            if not format_of(self._index, self.folder):
                self._index.executescript(_SCHEMA)

    def close(self) -> None:
        self._index.close()

    def ids(self, source: Path | None = None) -> set[str]:
        """Of every GIF, or of those that came from that folder."""
        with explained(self.folder):
            if source is None:
                return {id for (id,) in self._index.execute("SELECT id FROM gifs")}
            rows = self._index.execute(
                "SELECT id FROM tags WHERE source = ?", [os.fsencode(source)]
            )
            return {id for (id,) in rows}

    def holds(self, id: str) -> bool:
        """False too if its clip has been lost, so that it is prepared again."""
        with explained(self.folder):
            row = self._index.execute("SELECT mime FROM gifs WHERE id = ?", (id,)).fetchone()
            return bool(row) and clip_path(self.folder, id, row[0]).exists()

    def add(self, id: str, prepared: Prepared, source: Path, tags: Sequence[str]) -> None:
        path = clip_path(self.folder, id, prepared.clip.mime)
        with explained(self.folder):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:  # on disk before the index names it
                file.write(prepared.clip.data)
                file.flush()
                os.fsync(file.fileno())
        with self.together():
            self._index.execute(
                "INSERT OR IGNORE INTO gifs (id, mime, moving) VALUES (?, ?, ?)",
                (id, prepared.clip.mime, prepared.moving),
            )
            self.tag(id, source, tags)

    def tag(self, id: str, source: Path, tags: Sequence[str]) -> bool:
        """In place of those from the same source. Returns whether anything changed."""
        run, key = self._index.execute, (id, os.fsencode(source))
        with self.together():
            old = run("SELECT tag FROM tags WHERE id = ? AND source = ? ORDER BY rowid", key)
            if [tag for (tag,) in old] == list(tags):
                return False
            run("DELETE FROM tags WHERE id = ? AND source = ?", key)
            self._index.executemany("INSERT INTO tags VALUES (?, ?, ?)", [(*key, t) for t in tags])
            self._reindex(id)
            return True

    def remove_source(self, source: Path) -> None:
        """A GIF that another folder has too stays, with that folder's tags."""
        run, name = self._index.execute, os.fsencode(source)
        with explained(self.folder):
            only = run("SELECT id FROM tags GROUP BY id HAVING min(source = ?)", (name,)).fetchall()
        self.remove(id for (id,) in only)
        shared = self.ids(source)
        with self.together():
            run("DELETE FROM tags WHERE source = ?", (name,))
            for id in shared:
                self._reindex(id)

    def remove(self, ids: Iterable[str]) -> None:
        run, paths = self._index.execute, []
        with self.together():
            for id in ids:
                found = run("SELECT place, mime FROM gifs WHERE id = ?", (id,)).fetchall()
                for place, mime in found:
                    run("DELETE FROM words WHERE rowid = ?", (place,))
                    run("DELETE FROM gifs WHERE id = ?", (id,))
                    run("DELETE FROM tags WHERE id = ?", (id,))
                    paths.append(clip_path(self.folder, id, mime))
        with explained(self.folder):
            for path in paths:
                path.unlink(missing_ok=True)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The changes made inside are one write to disk."""
        if self._index.in_transaction:
            yield
            return
        with explained(self.folder), self._index:
            self._index.execute("BEGIN IMMEDIATE")
            yield

    def _reindex(self, id: str) -> None:
        run = self._index.execute
        tags = [tag for (tag,) in run("SELECT tag FROM tags WHERE id = ? ORDER BY rowid", (id,))]
        words, title = terms.indexed(tags), tags[0][:MAX_TITLE]
        row = run("SELECT number, moving, place FROM gifs WHERE id = ?", (id,))
        number, moving, old = row.fetchone()
        # Moving ones first, then those that show the least besides.
        place = (not moving) << 60 | len(words) << 32 | number
        run("UPDATE gifs SET title = ?, place = ? WHERE id = ?", (title, place, id))
        run("DELETE FROM words WHERE rowid = ?", (old,))
        run("INSERT INTO words (rowid, text) VALUES (?, ?)", (place, " ".join(words)))
