"""`partyline tables`: what is being played. It shows no name, number or page address."""

from collections import Counter

import typer

from bridge.channel.messages import channel_of
from bridge.language.catalogue import english
from bridge.work.records import StoredTable
from engine.store.store import Store
from engine.table import Table
from partyline.embedded import running_redis
from partyline.settings import load_settings

HEADINGS = ("CODE", "GAME", "STATE", "ROUND", "PLAYERS", "AWAITED", "TIME LEFT", "QUIET FOR")


def tables() -> None:
    """List the open tables, the latest first."""
    store = Store(running_redis(load_settings()))
    found = (store.get(StoredTable, code) for code in set(store.names(StoredTable)))
    tables = sorted(filter(None, found), key=lambda stored: -stored.table.active_at)
    if not tables:
        typer.echo("No table is open.")
        return
    rows = [HEADINGS, *(_row(stored, store.now()) for stored in tables)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(stored: StoredTable, now: float) -> tuple[str, ...]:
    table = stored.table
    contacts = (contact for seat, contact in stored.contacts.items() if seat in table.seated)
    channels = Counter(channel_of(contact.address) for contact in contacts)
    return (
        table.code,
        table.options.game,
        _state(table),
        str(table.round or "-"),
        ", ".join(f"{count} {channel}" for channel, count in channels.items()) or "-",
        str(len(table.awaited)) if table.running else "-",
        english().duration(table.timer.remaining(now)) if table.running else "-",
        english().duration(max(0, now - table.active_at)),
    )


def _state(table: Table) -> str:
    if table.play is None:
        return "lobby"
    return "playing" if table.running else "paused" if table.current else "over"
