"""Bringing a folder's files into the library: new ones are prepared, and known ones retagged."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import PurePath

from rich.progress import Progress

from bridge.gifs.folders import Folder, cannot_read
from bridge.gifs.library_writer import LibraryWriter
from bridge.media import refusals
from bridge.media.formats import MAX_MEDIA_BYTES, Prepared
from bridge.media.pool import MediaPool

BATCH = 200  # retagged in one write, for which searches wait

NO_TAG = "no words in its name; rename it, or list it in tags.csv"
REASONS: dict[type[Exception], str] = {
    refusals.EmptyFile: "empty",
    refusals.FileTooLarge: f"over {MAX_MEDIA_BYTES // 2**20} MB",
    refusals.DamagedFile: "damaged or cut short",
    refusals.SoundOnly: "sound with no picture",
    refusals.TooManyPixels: "too many pixels",
    refusals.TooHeavy: "takes too much time or memory to open",
    refusals.MediaFailed: "could not be decoded",
}
OTHER_KIND = "not a GIF, a video or a picture"


@dataclass
class _Gif:
    id: str
    paths: list[PurePath] = field(default_factory=list)  # of files with the same bytes
    tags: list[str] = field(default_factory=list)


class Installation:
    """The counts hold at every moment, so they can be reported after Ctrl-C too."""

    def __init__(self, folder: Folder, writer: LibraryWriter, pool: MediaPool) -> None:
        self._folder, self._writer, self._pool = folder, writer, pool
        self.added = self.stills = self.retagged = self.unchanged = 0

    def run(self, progress: Progress) -> None:
        new: list[_Gif] = []
        known: list[_Gif] = []
        for gif in self._distinct(progress):
            if gif.tags:
                (known if self._writer.holds(gif.id) else new).append(gif)
            else:
                self._leave_out(gif, NO_TAG)
        for start in range(0, len(known), BATCH):
            self._retag(known[start : start + BATCH])
        threads = ThreadPoolExecutor(self._pool.size)
        try:
            jobs = {threads.submit(self._prepared, gif): gif for gif in new}
            for job in progress.track(as_completed(jobs), len(jobs), description="Preparing"):
                gif = jobs.pop(job)  # or every clip would stay in memory
                try:
                    self._add(gif, job.result())
                except (OSError, refusals.UnusableMedia) as error:
                    self._leave_out(gif, _why(error))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _distinct(self, progress: Progress) -> Iterable[_Gif]:
        gifs: dict[str, _Gif] = {}
        for path, tags in progress.track(self._folder.tags.items(), description="Reading"):
            try:
                id = sha256(self._bytes(path)).hexdigest()[:16]
            except (OSError, refusals.UnusableMedia) as error:
                self._folder.leave_out(path, _why(error))
                continue
            gif = gifs.setdefault(id, _Gif(id))
            gif.paths.append(path)
            gif.tags = list(dict.fromkeys(gif.tags + tags))
        return gifs.values()

    def _bytes(self, path: PurePath) -> bytes:
        file = self._folder.root / path
        if file.stat().st_size > MAX_MEDIA_BYTES:
            raise refusals.FileTooLarge(MAX_MEDIA_BYTES // 2**20)
        if not (data := file.read_bytes()):
            raise refusals.EmptyFile
        return data

    def _prepared(self, gif: _Gif) -> Prepared:
        data = self._bytes(gif.paths[0])
        made: Prepared = self._pool.run("bridge.media.prepare:prepare", data, fingerprint=False)
        return made

    def _add(self, gif: _Gif, prepared: Prepared) -> None:
        try:
            self._writer.add(gif.id, prepared, self._folder.root, gif.tags)
        finally:  # Ctrl-C is most likely to come just as the write ends
            if self._writer.holds(gif.id):
                self.added += 1
                self.stills += not prepared.moving
                self._note_copies(gif)

    def _retag(self, gifs: list[_Gif]) -> None:
        with self._writer.together():
            changed = sum(self._writer.tag(gif.id, self._folder.root, gif.tags) for gif in gifs)
        self.retagged += changed
        self.unchanged += len(gifs) - changed
        for gif in gifs:
            self._note_copies(gif)

    def _note_copies(self, gif: _Gif) -> None:
        for path in gif.paths[1:]:
            self._folder.leave_out(path, "a copy of another file, which gets its tags too")

    def _leave_out(self, gif: _Gif, why: str) -> None:
        for path in gif.paths:
            self._folder.leave_out(path, why)


def _why(error: Exception) -> str:
    if isinstance(error, OSError):
        return cannot_read(error)
    return REASONS.get(type(error), OTHER_KIND)
