"""A command in a real terminal."""

import os
import pty
import re
import select
import sys
from contextlib import suppress

from tests.operator.forked import Forked, environment
from tests.support.programs import until

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class InTerminal:
    def __init__(self, words, folder, settings):
        self._ours, theirs = pty.openpty()
        self.process = Forked(
            [sys.executable, "-m", "partyline", *words.split()],
            env=environment(settings),
            cwd=folder,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
        )
        os.close(theirs)
        self.written, self._read_to = b"", 0

    @property
    def screen(self):
        with suppress(OSError):  # once it has ended
            while select.select([self._ours], [], [], 0)[0]:
                self.written += os.read(self._ours, 65536)
        return " ".join(ESCAPES.sub(" ", self.written.decode(errors="ignore")).split())

    def sees(self, pattern):
        """The next match, after what has been seen."""
        search = re.compile(pattern).search
        with suppress(TimeoutError):
            until(lambda: search(self.screen, self._read_to) or self.process.poll() is not None, 90)
        found = search(self.screen, self._read_to)
        assert found, self.screen[self._read_to :]
        self._read_to = found.end()
        return found

    def types(self, keys):
        os.write(self._ours, keys.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
