"""Writing a private file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Only its owner can read the new file."""
    target = path.resolve()  # a link stays a link
    descriptor, draft = tempfile.mkstemp(".part", f"{target.name}.", target.parent)
    try:
        with os.fdopen(descriptor, "w", encoding=encoding) as out:
            yield out
            out.flush()
            os.fsync(descriptor)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
