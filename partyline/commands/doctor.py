"""`partyline doctor`: print each check as it is made."""

from typing import Annotated

import typer

from partyline.doctor.checkup import check_up
from partyline.doctor.rehearsal.command import rehearse


def doctor(
    fix: Annotated[
        bool, typer.Option("--fix", help="Register webhooks and menus, and lift mended outages.")
    ] = False,
    rehearsing: Annotated[
        bool,
        typer.Option("--rehearse", help="Try each kind of message on your own chat and phone."),
    ] = False,
) -> None:
    """Look for set-up mistakes, and say how to mend each."""
    if rehearsing:
        raise typer.Exit(not rehearse(fix=fix))
    mistakes = 0
    for finding in check_up(fix=fix):
        mark, colour = ("note", "yellow") if finding.mend else ("ok  ", "green")
        if not finding.ok:
            mark, colour = "FAIL", "red"
            mistakes += 1
        typer.echo(f"{typer.style(mark, colour, bold=True)}  {finding.text}")
        if finding.mend:
            typer.echo(f"      {finding.mend}")
    things = "thing" if mistakes == 1 else "things"
    typer.echo(f"\n{mistakes} {things} to mend." if mistakes else "\nAll is well.")
    raise typer.Exit(bool(mistakes))
