"""A library of GIFs, filled without the command and its media children."""

from contextlib import closing
from hashlib import sha256
from pathlib import Path

from bridge.gifs.library import Library
from bridge.gifs.library_writer import LibraryWriter
from bridge.media.formats import Prepared, Rendered


def stocked(folder, gifs):
    """`gifs` maps tags, with commas between them and the title first, to an MP4's bytes."""
    with closing(LibraryWriter(folder)) as writer, writer.together():
        for tags, data in gifs.items():
            prepared = Prepared(Rendered(data, "video/mp4"), True, b"")
            writer.add(sha256(data).hexdigest()[:16], prepared, Path("/gifs"), tags.split(", "))
    return Library(folder)
