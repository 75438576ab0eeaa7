"""The words that work at any table, whatever its game."""

from collections.abc import Callable
from functools import partial

from bridge.announce import lobby
from bridge.announce.announcing import act
from bridge.channel.messages import Phrase
from bridge.conversation import beginning, questions, transfer, web
from bridge.conversation.hosting import act_as_host, names_a_player, options_in
from bridge.conversation.incoming import Incoming
from bridge.conversation.talking import talk
from bridge.language.names import read_name
from bridge.work.records import StoredTable
from bridge.work.replies import answer, give_receipt
from engine.actions import hosting, seating
from engine.actions.base import HostAction

Handler = Callable[[Incoming, StoredTable], None]


def handler(incoming: Incoming) -> Handler | None:
    """A word that takes nothing after it counts only alone: "close enough" closes no table."""
    said = incoming.said
    if said.text and not said.text.strip("?？¿ "):
        return questions.status
    if " " in said.argument and not said.command:
        if said.word in ("go", "again") and not beginning.is_meant(incoming):
            return None
        if said.word == "kick" and not names_a_player(incoming):
            return None
    if said.word in _WITH_ARGUMENTS:
        return _WITH_ARGUMENTS[said.word]
    return None if said.argument else _ALONE.get(said.word)


def stands_alone(word: str) -> bool:
    return word in _ALONE


def _hosted(action: HostAction) -> Handler:
    return partial(act_as_host, action=action)


def _set(incoming: Incoming, stored: StoredTable) -> None:
    if values := options_in(incoming, stored):
        act_as_host(incoming, stored, hosting.SetOptions(by=None, values=values))
    else:
        questions.options(incoming, stored)


def _kick(incoming: Incoming, stored: StoredTable) -> None:
    act_as_host(incoming, stored, hosting.Kick(by=None, name=incoming.said.argument))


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
    invitation = lobby.invite(incoming.work.services, stored.table, incoming.wording)
    answer(incoming.work, [invitation], stored)


_WITH_ARGUMENTS: dict[str, Handler] = {
    "go": beginning.begin,
    "again": beginning.begin,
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
