"""The words that work at any table, whatever its game."""

from collections.abc import Callable
from dataclasses import replace

from bridge import lobby
from bridge.announcing import BATCHING, act, announce, decide, listeners
from bridge.conversation import moving, questions
from bridge.conversation.turn import Turn
from bridge.games.catalog import WORDS
from bridge.options import read_options
from bridge.reading import read_name
from bridge.records import Sitting
from bridge.speech import Say
from bridge.troubles import offer_private_chat
from engine.actions import hosting, seating
from engine.actions.base import HostAction, NotHost
from engine.apply import Outcome
from engine.refusals import Refusal

MAX_TALK = 300

Handler = Callable[[Turn, Sitting], None]


def handler(turn: Turn) -> Handler | None:
    """A word that takes nothing after it counts only alone: "close enough" closes no table."""
    heard = turn.heard
    if heard.text and not heard.text.strip("?？¿ "):
        return questions.status
    if heard.word in _WITH_ARGUMENTS:
        return _WITH_ARGUMENTS[heard.word]
    return None if heard.argument else _ALONE.get(heard.word)


def talk(turn: Turn, sitting: Sitting, text: str) -> None:
    errand, seat = turn.errand, turn.seat(sitting)
    if not text:
        raise Refusal(f"Put your words after it, as in: {turn.word('say hello')}")
    if len(text) > MAX_TALK:
        raise Refusal(f"Table talk is at most {MAX_TALK} characters, and that is {len(text)}.")
    line = [Say(f"{sitting.table.seat(seat).name}: {text}")]
    for to, _ in listeners(sitting):
        if to not in (turn.sender, turn.message.room):
            errand.post(to, line, sitting, not_before=errand.now + BATCHING)
    if turn.addressed and not turn.channel.traits.paid:
        errand.answer("Passed on.", sitting, "ack")


def _as_host(turn: Turn, sitting: Sitting, action: HostAction) -> Outcome:
    action = replace(action, by=sitting.seated(turn.message.sender))
    try:
        return decide(turn.errand, sitting, action)
    except NotHost:
        if not turn.is_admin():  # asked only now, because it costs a call to the platform
            raise
        return decide(turn.errand, sitting, replace(action, admin=True))


def _hosted(action: HostAction) -> Handler:
    return lambda turn, sitting: announce(turn.errand, sitting, _as_host(turn, sitting, action))


def _go(turn: Turn, sitting: Sitting) -> None:
    errand, table = turn.errand, sitting.table
    outcome = _as_host(turn, sitting, hosting.Begin(by=None, first=turn.heard.argument))
    channels = (errand.services.channel(sitting.contacts[seat].address) for seat in table.present)
    if paid := sum(1 for channel in channels if channel and channel.traits.paid):
        cost = paid * WORDS[table.options.game].sms_cost(table.options, len(table.present))
        left = errand.services.dollars_left(errand.services.store.standing.spent_today())
        errand.answer(f"Texts for this game may cost about ${cost:.2f} (${left:.2f} left today).")
    announce(errand, sitting, outcome)
    if table.rules.has_secrets(table.options):
        unopened = [seat for seat in table.present if not sitting.contacts[seat].private]
        sitting.said -= {f"unopened {seat}" for seat in unopened}
        offer_private_chat(errand, sitting, unopened)


def _set(turn: Turn, sitting: Sitting) -> None:
    def decks() -> dict[str, str]:
        return turn.errand.services.shelf.available(turn.person.decks)

    if values := read_options(turn.heard.argument, decks):
        _hosted(hosting.SetOptions(by=None, values=values))(turn, sitting)
    else:
        questions.options(turn, sitting)


def _kick(turn: Turn, sitting: Sitting) -> None:
    _hosted(hosting.Kick(by=None, name=turn.heard.argument))(turn, sitting)


def _rename(turn: Turn, sitting: Sitting) -> None:
    name = read_name(turn.heard.rest)
    act(turn.errand, sitting, seating.Rename(turn.seat(sitting), name))
    turn.person.name = name
    turn.errand.give_receipt("")


def _leave(turn: Turn, sitting: Sitting) -> None:
    act(turn.errand, sitting, seating.Leave(turn.seat(sitting)))
    if sitting.table.play is None or turn.message.room is None:
        turn.errand.give_receipt("You left the table.")


def _invite(turn: Turn, sitting: Sitting) -> None:
    turn.errand.answer([lobby.invite(turn.errand.services, sitting.table.code)], sitting)


_WITH_ARGUMENTS: dict[str, Handler] = {
    "go": _go,
    "again": _go,
    "set": _set,
    "kick": _kick,
    "name": _rename,
    "say": lambda turn, sitting: talk(turn, sitting, turn.heard.rest),
}
_ALONE: dict[str, Handler] = {
    "status": questions.status,
    "start": questions.status,
    "score": questions.score,
    "scores": questions.score,
    "options": questions.options,
    "invite": _invite,
    "leave": _leave,
    "move": moving.give_pass,
    "skip": _hosted(hosting.Skip(by=None)),
    "finish": _hosted(hosting.Finish(by=None)),
    "pause": _hosted(hosting.Pause(by=None)),
    "resume": _hosted(hosting.Resume(by=None)),
    "lock": _hosted(hosting.Lock(by=None, locked=True)),
    "unlock": _hosted(hosting.Lock(by=None, locked=False)),
    "close": _hosted(hosting.Close(by=None)),
}
