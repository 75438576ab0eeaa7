"""`partyline doctor`: print each check as it is made."""

from typing import Annotated

import typer

from bridge.language.speech import counted
from partyline.doctor.checkup import check_up


def doctor(
    fix: Annotated[
        bool, typer.Option("--fix", help="Register webhooks and menus, and lift mended outages.")
    ] = False,
) -> None:
    """Look for set-up mistakes, and say how to mend each."""
    mistakes = 0
    for finding in check_up(fix=fix):
        mistakes += not finding.ok
        mark, colour = ("note", "yellow") if finding.mend else ("ok  ", "green")
        if not finding.ok:
            mark, colour = "FAIL", "red"
        typer.echo(f"{typer.style(mark, colour, bold=True)}  {finding.text}")
        if finding.mend:
            typer.echo(f"      {finding.mend}")
    typer.echo(f"\n{counted(mistakes, 'thing')} to mend." if mistakes else "\nAll is well.")
    raise typer.Exit(bool(mistakes))
