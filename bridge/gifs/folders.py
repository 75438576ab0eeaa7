"""What an operator's folder holds: its files, the tags of each, and what was passed over."""

import os
import stat
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path, PurePath

from bridge.gifs import tag_lists
from bridge.gifs.file_names import tags_in
from bridge.gifs.library import CLIPS, INDEX
from bridge.gifs.tag_lists import UnreadableList, read_list

MAX_TAGS, MAX_TAG = 100, 200  # for one file; characters
_SYSTEM = {"thumbs.db", "desktop.ini", "__macosx", "@eadir", "$recycle.bin", "icon\r"}
_LIKE_A_LIST = {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers", ".json"}

# Names, under the words that tell the operator what became of them.
Notes = defaultdict[str, list[str]]


class Folder:
    """Raises `UnreadableList`, for to go on without one would take its tags from the library."""

    def __init__(self, root: Path, library: Path) -> None:
        self.root = root.resolve()
        self.left_out: Notes = defaultdict(list)
        self.remarks: Notes = defaultdict(list)  # on the lists
        self.tags: dict[PurePath, list[str]] = {}  # by each file's path below the root
        self._ours = {library.resolve() / name for name in (CLIPS, INDEX, f"{INDEX}-journal")}
        lists = []
        for path in sorted(self._walk()):
            if tag_lists.NAME.fullmatch(path.name):
                lists.append(path)
            elif path.suffix.lower() in _LIKE_A_LIST:
                self.leave_out(path, "not a GIF; a list of tags must be tags.csv, .txt or .xlsx")
            else:
                self.tags[path] = []
        for path in lists:
            self._read_list(path)
        for path, tags in self.tags.items():
            self.tags[path] = [_printable(tag)[:MAX_TAG] for tag in tags[:MAX_TAGS] + tags_in(path)]

    def leave_out(self, path: PurePath, why: str) -> None:
        self.left_out[why].append(str(path))

    def _walk(self) -> Iterator[PurePath]:
        """Links are followed last, and never to a folder that was seen or is above the root."""
        seen = set(self.root.parents)
        waiting = deque([self.root])
        while waiting:
            path = waiting.popleft()
            below = path.relative_to(self.root)
            try:
                mode, real = path.stat().st_mode, path.resolve()
                if real in self._ours:
                    continue
                if stat.S_ISREG(mode):
                    yield below
                elif not stat.S_ISDIR(mode):
                    self.leave_out(below, "not an ordinary file")
                elif real in seen:
                    self.leave_out(below, "a link to a folder that is read already, or lies above")
                else:
                    seen.add(real)
                    for name in sorted(filter(_is_visible, os.listdir(path))):  # noqa: PTH208
                        entry = path / name
                        (waiting.append if entry.is_symlink() else waiting.appendleft)(entry)
            except OSError as error:
                self.leave_out(below, cannot_read(error))

    def _read_list(self, path: PurePath) -> None:
        home = path.parent
        files = [file.relative_to(home) for file in self.tags if file.is_relative_to(home)]
        try:
            with (self.root / path).open("rb") as opened:
                found = read_list(opened.read(tag_lists.MAX_BYTES + 1), files)
        except (OSError, UnreadableList) as error:
            why = error.strerror if isinstance(error, OSError) else error
            raise UnreadableList(f"Cannot read {path}: {why}. Nothing was changed.") from None
        for file, tags in found.tags.items():
            self.tags[home / file] += tags
        if not any(found.tags.values()):
            self.remarks["Lists that tag nothing; a row needs a file's name and its tags"].append(
                str(path)
            )
        for remark, names in (
            ("rows that name no file here", found.unknown),
            ("names that several sub-folders have; write them as folder/name", found.ambiguous),
            ("columns that were not read; put the word tags in a title", found.unread_columns),
        ):
            if names:
                self.remarks[f"In {path}, {remark}"] = names


def cannot_read(error: OSError) -> str:
    return f"cannot be read: {error.strerror}"


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _SYSTEM


def _printable(tag: str) -> str:
    return "".join(char for char in tag if char.isprintable() or char == "\u200d")
