"""What the host's words share."""

from dataclasses import replace

from bridge.announce.announcing import announce, decide
from bridge.announce.options import read_options
from bridge.conversation.incoming import Incoming
from bridge.work.records import StoredTable
from engine.actions.base import HostAction
from engine.apply import Outcome
from engine.refusals import NotHost
from engine.spelling import matching


def decide_as_host(incoming: Incoming, stored: StoredTable, action: HostAction) -> Outcome:
    action = replace(action, by=stored.seated(incoming.message.sender))
    try:
        return decide(incoming.work, stored, action)
    except NotHost:
        if not incoming.is_admin():  # asked only now, because it costs a call to the platform
            raise
        return decide(incoming.work, stored, replace(action, admin=True))


def act_as_host(incoming: Incoming, stored: StoredTable, action: HostAction) -> None:
    announce(incoming.work, stored, decide_as_host(incoming, stored, action))


def options_in(incoming: Incoming, stored: StoredTable) -> dict[str, object]:
    """Those after the first word."""
    game = stored.table.options.game
    return read_options(incoming.said.argument, game, incoming.decks, incoming.vocabulary)


def names_a_player(incoming: Incoming) -> bool:
    """Whether the words after the first begin somebody's name."""
    if incoming.stored is None:
        return False
    table = incoming.stored.table
    seated = {seat: table.seat(seat).name for seat in table.seated}
    return bool(matching(incoming.said.argument, seated, table.names))
