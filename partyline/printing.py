"""What the operator reads in a terminal."""

import io
import re
import shutil
import textwrap

import segno
import typer

from bridge.channel.contract import Finding

WIDEST = 88
INDENT = " " * 6  # the width of a mark, such as "note  "


def say(text: str = "", mark: str = "", colour: str | None = None) -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    indent = " " * len(mark)
    text = re.sub("`.*?`", lambda command: command[0].replace(" ", "\0"), text)  # on one line
    lines = textwrap.wrap(text, width - len(indent), break_long_words=False, break_on_hyphens=False)
    typer.echo(
        (mark and typer.style(mark, colour, bold=True))
        + f"\n{indent}".join(lines).replace("\0", " ")
    )


def heading(text: str) -> None:
    typer.secho(f"\n{text}", bold=True)


def note(text: str) -> None:
    say(text, "note  ", "yellow")


def complain(text: str) -> None:
    say(text, "no    ", "red")


def show(finding: Finding) -> None:
    if finding.ok and not finding.mend:
        say(finding.text, "ok    ", "green")
    else:
        note(f"{finding.text} {finding.mend}")


def qr_code(address: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=2)
    # segno draws the light modules as ink, for a terminal that is dark.
    rows = drawn.getvalue().splitlines()
    return "\n".join(typer.style(row, fg="bright_white", bg="black") for row in rows)
