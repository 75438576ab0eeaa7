"""The words that work at any table, whatever its game."""

from collections.abc import Callable
from dataclasses import replace

from bridge.announce import lobby
from bridge.announce.announcing import BATCHING, act, announce, decide, listeners
from bridge.announce.options import read_options
from bridge.announce.presenters import PRESENTERS
from bridge.announce.troubles import offer_private_chat
from bridge.channel.messages import Phrase
from bridge.conversation import questions, refusals, transfer, web
from bridge.conversation.incoming import Incoming
from bridge.language.names import read_name
from bridge.work.records import StoredTable
from bridge.work.replies import answer, give_receipt, post
from bridge.work.services import DOLLAR
from engine.actions import hosting, seating
from engine.actions.base import HostAction
from engine.apply import Outcome
from engine.refusals import NotHost

MAX_TALK = 300

Handler = Callable[[Incoming, StoredTable], None]


def handler(incoming: Incoming) -> Handler | None:
    """A word that takes nothing after it counts only alone: "close enough" closes no table."""
    said = incoming.said
    if said.text and not said.text.strip("?？¿ "):
        return questions.status
    if said.word in ("go", "again", "kick") and " " in said.argument and not said.command:
        # "Go on without me" names nobody.
        table = incoming.stored.table if incoming.stored else None
        names = [table.seat(seat).name.casefold() for seat in table.seated] if table else []
        if not any(name.startswith(said.argument.casefold()) for name in names):
            return None
    if said.word in _WITH_ARGUMENTS:
        return _WITH_ARGUMENTS[said.word]
    return None if said.argument else _ALONE.get(said.word)


def stands_alone(word: str) -> bool:
    return word in _ALONE


def talk(incoming: Incoming, stored: StoredTable, text: str) -> None:
    work, seat = incoming.work, incoming.seat(stored)
    if not text:
        raise refusals.EmptyTalk
    if len(text) > MAX_TALK:
        raise refusals.LongTalk(MAX_TALK, len(text))
    line = Phrase("named", name=stored.table.seat(seat).name, text=text)
    for to, _ in listeners(stored):
        if to not in (incoming.sender, incoming.message.room):
            post(work, to, line, stored, not_before=work.now + BATCHING, talk=True)
    if incoming.channel.can.page:  # where nothing else shows one's own words
        answer(work, line, stored, talk=True)
    elif incoming.addressed and not incoming.channel.can.paid:
        answer(work, Phrase("passed-on"), stored, "ack")


def _as_host(incoming: Incoming, stored: StoredTable, action: HostAction) -> Outcome:
    action = replace(action, by=stored.seated(incoming.message.sender))
    try:
        return decide(incoming.work, stored, action)
    except NotHost:
        if not incoming.is_admin():  # asked only now, because it costs a call to the platform
            raise
        return decide(incoming.work, stored, replace(action, admin=True))


def _hosted(action: HostAction) -> Handler:
    return lambda incoming, stored: announce(
        incoming.work, stored, _as_host(incoming, stored, action)
    )


def _go(incoming: Incoming, stored: StoredTable) -> None:
    work, table = incoming.work, stored.table
    bots = range(1, table.rules.bots_wanted(table.options) + 1)
    names = tuple(incoming.wording.text("bot-name", number=number) for number in bots)
    outcome = _as_host(incoming, stored, hosting.Begin(incoming.said.argument, names, by=None))
    traffic = PRESENTERS[table.options.game].traffic(table.options, len(table.present))
    addresses = (stored.contacts[seat].address for seat in table.present)
    prices = filter(None, (work.wording(address, stored).can.prices for address in addresses))
    if cost := sum(each.of(traffic) for each in prices) / DOLLAR:
        left = work.services.dollars_left(work.services.store.restrictions.spent_today())
        answer(work, Phrase("cost-estimate", cost=cost, left=left))
    announce(work, stored, outcome)
    if table.has_secrets:
        unopened = [seat for seat in table.present if not stored.contacts[seat].private]
        stored.said -= {f"unopened {seat}" for seat in unopened}
        offer_private_chat(work, stored, unopened)


def _set(incoming: Incoming, stored: StoredTable) -> None:
    def decks() -> dict[str, str]:
        return incoming.work.services.decks.available(incoming.person.decks)

    if values := read_options(
        incoming.said.argument, stored.table.options.game, decks, incoming.vocabulary
    ):
        _hosted(hosting.SetOptions(by=None, values=values))(incoming, stored)
    else:
        questions.options(incoming, stored)


def _kick(incoming: Incoming, stored: StoredTable) -> None:
    _hosted(hosting.Kick(by=None, name=incoming.said.argument))(incoming, stored)


def _rename(incoming: Incoming, stored: StoredTable) -> None:
    name = read_name(incoming.said.rest)
    act(incoming.work, stored, seating.Rename(incoming.seat(stored), name))
    incoming.person.name = name
    give_receipt(incoming.work)


def _leave(incoming: Incoming, stored: StoredTable) -> None:
    act(incoming.work, stored, seating.Leave(incoming.seat(stored)))
    if stored.table.play is None or incoming.message.room is None:
        give_receipt(incoming.work, Phrase("left-toast"))


def _invite(incoming: Incoming, stored: StoredTable) -> None:
    answer(
        incoming.work,
        [lobby.invite(incoming.work.services, stored.table, incoming.wording)],
        stored,
    )


_WITH_ARGUMENTS: dict[str, Handler] = {
    "go": _go,
    "again": _go,
    "set": _set,
    "kick": _kick,
    "name": _rename,
    "say": lambda incoming, stored: talk(incoming, stored, incoming.said.rest),
}
_ALONE: dict[str, Handler] = {
    "status": questions.status,
    "start": questions.status,
    "score": questions.score,
    "scores": questions.score,
    "options": questions.options,
    "invite": _invite,
    "leave": _leave,
    "move": transfer.give_code,
    "web": web.give_link,
    "skip": _hosted(hosting.Skip(by=None)),
    "finish": _hosted(hosting.Finish(by=None)),
    "pause": _hosted(hosting.Pause(by=None)),
    "resume": _hosted(hosting.Resume(by=None)),
    "lock": _hosted(hosting.Lock(by=None, locked=True)),
    "unlock": _hosted(hosting.Lock(by=None, locked=False)),
    "close": _hosted(hosting.Close(by=None)),
}
