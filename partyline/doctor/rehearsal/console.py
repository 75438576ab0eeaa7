"""The operator's terminal. Nothing here waits for ever."""

import os
import select
import sys
import termios
from typing import Literal

import typer

from partyline.printing import INDENT, say

Answer = Literal["yes", "no", "skip"]
ANSWERS: tuple[Answer, ...] = ("yes", "no", "skip")
ANSWER_SECONDS = 600


class CutShort(Exception):
    """Worded for the report."""


class Console:
    def say(self, text: str, mark: str = "", colour: str | None = None) -> None:
        say(text, mark, colour)

    def instruct(self, text: str) -> None:
        self._forget_typing()
        self.say(text, "do    ", "cyan")

    def ask(self, question: str) -> Answer:
        """There is no default, since a stray Enter must neither spend money nor pass a step."""
        self._forget_typing()
        self.say(question, "?     ", "cyan")
        while True:
            typer.echo(f"{INDENT}[y/n/s] ", nl=False)
            line = self._line(ANSWER_SECONDS)
            if line is None:
                raise CutShort(f"no answer for {ANSWER_SECONDS // 60} minutes")
            if answer := _understood(line):
                return answer
            self.say("Type y for yes, n for no or s to skip, then Enter.", INDENT)

    def pause(self, seconds: float) -> Answer | None:
        """Returns "no" or "skip", if that was typed meanwhile."""
        if (line := self._line(seconds)) is None:
            return None
        if (answer := _understood(line)) in ("no", "skip"):
            return answer
        self.say("Still waiting. Type n if nothing happens, or s to skip.", INDENT)
        return None

    def _line(self, seconds: float) -> str | None:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return None
        typed = os.read(sys.stdin.fileno(), 4096)  # a buffer would hide lines from select
        if not typed:
            raise CutShort("the terminal's input ended")
        return typed.decode(errors="replace")

    def _forget_typing(self) -> None:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _understood(line: str) -> Answer | None:
    word = line.strip().strip(".!").lower()
    return next((answer for answer in ANSWERS if word in (answer, answer[0])), None)
