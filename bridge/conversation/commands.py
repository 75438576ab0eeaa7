"""The words that work at any table, whatever its game."""

from collections.abc import Callable
from dataclasses import replace

from bridge.announce import lobby
from bridge.announce.announcing import BATCHING, act, announce, decide, listeners
from bridge.announce.options import read_options
from bridge.announce.presenters import PRESENTERS
from bridge.announce.troubles import offer_private_chat
from bridge.conversation import questions, transfer
from bridge.conversation.incoming import Incoming
from bridge.language.reading import read_name
from bridge.language.speech import Reply
from bridge.work.records import StoredTable
from engine.actions import hosting, seating
from engine.actions.base import HostAction, NotHost
from engine.apply import Outcome
from engine.refusals import Refusal

MAX_TALK = 300

Handler = Callable[[Incoming, StoredTable], None]


def handler(incoming: Incoming) -> Handler | None:
    """A word that takes nothing after it counts only alone: "close enough" closes no table."""
    said = incoming.said
    if said.text and not said.text.strip("?？¿ "):
        return questions.status
    if said.word in _WITH_ARGUMENTS:
        return _WITH_ARGUMENTS[said.word]
    return None if said.argument else _ALONE.get(said.word)


def talk(incoming: Incoming, stored: StoredTable, text: str) -> None:
    work, seat = incoming.work, incoming.seat(stored)
    if not text:
        raise Refusal(f"Put your words after it, as in: {incoming.word('say hello')}")
    if len(text) > MAX_TALK:
        raise Refusal(f"Table talk is at most {MAX_TALK} characters, and that is {len(text)}.")
    line = [Reply(f"{stored.table.seat(seat).name}: {text}")]
    for to, _ in listeners(stored):
        if to not in (incoming.sender, incoming.message.room):
            work.post(to, line, stored, not_before=work.now + BATCHING)
    if incoming.addressed and not incoming.channel.traits.paid:
        work.answer("Passed on.", stored, "ack")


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
    outcome = _as_host(incoming, stored, hosting.Begin(by=None, first=incoming.said.argument))
    channels = (work.services.channel(stored.contacts[seat].address) for seat in table.present)
    if paid := sum(1 for channel in channels if channel and channel.traits.paid):
        cost = paid * PRESENTERS[table.options.game].sms_cost(table.options, len(table.present))
        left = work.services.dollars_left(work.services.store.standing.spent_today())
        work.answer(f"Texts for this game may cost about ${cost:.2f} (${left:.2f} left today).")
    announce(work, stored, outcome)
    if table.rules.has_secrets(table.options):
        unopened = [seat for seat in table.present if not stored.contacts[seat].private]
        stored.said -= {f"unopened {seat}" for seat in unopened}
        offer_private_chat(work, stored, unopened)


def _set(incoming: Incoming, stored: StoredTable) -> None:
    def decks() -> dict[str, str]:
        return incoming.work.services.decks.available(incoming.person.decks)

    if values := read_options(incoming.said.argument, decks):
        _hosted(hosting.SetOptions(by=None, values=values))(incoming, stored)
    else:
        questions.options(incoming, stored)


def _kick(incoming: Incoming, stored: StoredTable) -> None:
    _hosted(hosting.Kick(by=None, name=incoming.said.argument))(incoming, stored)


def _rename(incoming: Incoming, stored: StoredTable) -> None:
    name = read_name(incoming.said.rest)
    act(incoming.work, stored, seating.Rename(incoming.seat(stored), name))
    incoming.person.name = name
    incoming.work.give_receipt("")


def _leave(incoming: Incoming, stored: StoredTable) -> None:
    act(incoming.work, stored, seating.Leave(incoming.seat(stored)))
    if stored.table.play is None or incoming.message.room is None:
        incoming.work.give_receipt("You left the table.")


def _invite(incoming: Incoming, stored: StoredTable) -> None:
    incoming.work.answer([lobby.invite(incoming.work.services, stored.table.code)], stored)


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
    "move": transfer.give_pass,
    "skip": _hosted(hosting.Skip(by=None)),
    "finish": _hosted(hosting.Finish(by=None)),
    "pause": _hosted(hosting.Pause(by=None)),
    "resume": _hosted(hosting.Resume(by=None)),
    "lock": _hosted(hosting.Lock(by=None, locked=True)),
    "unlock": _hosted(hosting.Lock(by=None, locked=False)),
    "close": _hosted(hosting.Close(by=None)),
}
