"""GO and AGAIN, with a first Boss or with other options."""

from dataclasses import replace

from bridge.announce import length
from bridge.announce.announcing import announce
from bridge.announce.options import UnknownOption
from bridge.announce.troubles import offer_private_chat
from bridge.conversation.hosting import decide_as_host, names_a_player, options_in
from bridge.conversation.incoming import Incoming
from bridge.decks.built_in import in_language
from bridge.language.recipient import Wording
from bridge.work.records import StoredTable
from bridge.work.replies import answer
from engine.actions.hosting import Begin
from engine.catalog import GAMES, options_from
from engine.refusals import Refusal


def is_meant(incoming: Incoming) -> bool:
    """ "Go on without me" names nobody, and "go to work" no deck."""
    stored = incoming.stored
    if stored is None or incoming.said.word == "go":
        return names_a_player(incoming)
    try:
        return names_a_player(incoming) or bool(_options(incoming, stored))
    except Refusal:  # an option with a bad value
        return True


def begin(incoming: Incoming, stored: StoredTable) -> None:
    work, values = incoming.work, _options(incoming, stored)
    options = options_from(stored.table.options.values | values)
    bots = range(1, GAMES[options.game].bots_wanted(options) + 1)
    wording = Wording(work.services.language(options.language))
    names = tuple(wording.text("bot-name", number=number) for number in bots)
    first = "" if values else incoming.said.argument
    if options.decks:  # only now, since a game's hands are places in its deck
        values = values | {"deck": [in_language(each, options.language) for each in options.decks]}
    outcome = decide_as_host(incoming, stored, Begin(first, names, values, by=None))
    table = outcome.table
    to = replace(incoming.recipient(stored), table=table)
    answer(work, length.cost(work, stored, to), stored)
    announce(work, stored, outcome)
    if table.has_secrets:
        unopened = [seat for seat in table.present if not stored.contacts[seat].private]
        stored.said -= {f"unopened {seat}" for seat in unopened}
        offer_private_chat(work, stored, unopened)


def _options(incoming: Incoming, stored: StoredTable) -> dict[str, object]:
    """A player's name comes first, so with a Card at the table it takes "game card"."""
    if stored.table.current or names_a_player(incoming):
        return {}
    try:
        return options_in(incoming, stored)
    except UnknownOption:
        return {}
