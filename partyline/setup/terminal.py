"""Asking. With nobody there, every question takes its default."""

import re
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.input.typeahead import get_typeahead
from prompt_toolkit.output import create_output

from partyline.envfile import UNSEEN
from partyline.printing import complain

LOCAL_MODES = 3  # their place among a terminal's attributes
_QUOTED = re.compile(r"""["'`“‘<](.*)["'`”’>]""")


def tidied(pasted: str, setting: str = "") -> str:
    """One line, without the quotes or the NAME= that were copied with it."""
    text = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", pasted.translate(UNSEEN)).split())
    text = re.sub(rf"^(export )?{setting} ?= ?", "", text, flags=re.IGNORECASE)
    return (quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text).strip()


class Terminal:
    def __init__(self, *, attended: bool) -> None:
        self.attended = attended

    def ask(self, label: str, default: str = "", *, secret: bool = False) -> str:
        if not self.attended:
            return default
        shown = f" [{'Enter keeps it' if secret else default}]" if default else ""
        # Left to choose its own output, the library would echo secrets on a dumb terminal.
        session: PromptSession[str] = PromptSession(output=create_output())
        termios.tcflush(sys.stdin, termios.TCIFLUSH)  # typed before the question was seen
        typed = session.prompt(f"{label}{shown}: ", is_password=secret)
        # Where a terminal does not mark a paste, its later lines must not answer later questions.
        rest = "".join(key.data for key in get_typeahead(session.input))
        return f"{typed}\n{rest}".strip() or default

    def confirm(self, question: str, *, default: bool) -> bool:
        while True:
            answer = tidied(self.ask(f"{question} [{'Y/n' if default else 'y/N'}]")).lower()
            if answer in ("", "y", "yes", "n", "no"):
                return answer.startswith("y") if answer else default
            complain("Answer y or n.")


@contextmanager
def opened(*, no_input: bool) -> Iterator[Terminal]:
    """Between questions the terminal echoes nothing, since a secret may be pasted early."""
    if no_input or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        yield Terminal(attended=False)
        return
    before, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    quiet[LOCAL_MODES] &= ~termios.ECHO
    termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield Terminal(attended=True)
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)
