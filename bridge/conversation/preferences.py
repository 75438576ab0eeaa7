"""QUIET and CHAT: when and what a person wants us to send. They hold at all of their tables."""

from bridge.announce.announcing import act
from bridge.channel.messages import Phrase
from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.language.clock import DAY, HOUR, read_hours, read_time
from bridge.work.records import Held, Person
from bridge.work.replies import answer
from engine.actions.seating import SetQuietHours
from engine.quiet import QuietHours

LONGEST_QUIET = 16 * HOUR  # the outbox keeps a message for a day
ZONES_APART = 900


def handle(incoming: Incoming) -> bool:
    """Tells whether the message was one of these. "Quiet down" and "chat later" are not."""
    said = incoming.said
    argument = said.argument.casefold().removeprefix("hours").strip()
    asked = said.command or not (argument or said.chatty)
    if said.word == "chat" and (asked or argument in ("on", "off")):
        _chat(incoming, argument)
    elif said.word == "quiet" and (asked or argument in ("on", "off") or _has_hours(argument)):
        _quiet(incoming, argument)
    else:
        return False
    carry(incoming, everywhere=True)
    return True


def carry(incoming: Incoming, *, everywhere: bool = False) -> None:
    """Tables keep a copy, so that writing to a seat reads no other record."""
    work, person = incoming.work, incoming.person
    own = [incoming.stored] if incoming.stored else []
    for stored in work.tables_of(incoming.sender) if everywhere else own:
        if seat := stored.seated(incoming.sender):
            stored.contacts[seat].chat = person.chat
            stored.contacts[seat].language = person.language
            if stored.table.seat(seat).quiet != person.quiet:
                act(work, stored, SetQuietHours(seat, person.quiet))


def inherit(incoming: Incoming, former: Person) -> None:
    """The same person on another phone or app, unless they have chosen otherwise there."""
    person = incoming.person
    person.quiet, person.chat = person.quiet or former.quiet, person.chat and former.chat
    person.language = person.language or former.language
    incoming.work.speak(person.language)


def _has_hours(argument: str) -> bool:
    return argument[:1].isdecimal() or bool(read_hours(argument.partition(" now ")[0]))


def _chat(incoming: Incoming, argument: str) -> None:
    if argument in ("on", "off"):
        incoming.person.chat = argument == "on"
    answer(incoming.work, Phrase("chat-is", on=incoming.person.chat), secret=True)


def _quiet(incoming: Incoming, argument: str) -> None:
    work, person = incoming.work, incoming.person
    if argument == "off":
        person.quiet = None
    elif argument not in ("", "on"):
        span, _, now = argument.partition(" now ")
        hours = read_hours(span.strip(" ,"))
        if hours is None or (hours[1] - hours[0]) % DAY > LONGEST_QUIET:
            raise refusals.BadQuietHours(LONGEST_QUIET // HOUR)
        offset = _offset(incoming, now)
        if offset is None:
            person.held = Held(until="time", text=f"quiet {span}", at=incoming.at)
            question = Phrase("what-time-is-it", again=bool(read_time(now)))
            answer(work, question, secret=True, weight="news")
            return
        person.quiet = QuietHours(start=hours[0], end=hours[1], offset=offset, since=work.now)
    if quiet := person.quiet:
        clock = incoming.wording.language.time_of_day
        there = clock(int(work.now + quiet.offset) % DAY)
        reply = Phrase("quiet-is-on", start=clock(quiet.start), end=clock(quiet.end), now=there)
    else:
        reply = Phrase("quiet-is-off")
    answer(work, reply, secret=True)


def _offset(incoming: Incoming, now: str) -> int | None:
    if not now:
        return incoming.person.quiet.offset if incoming.person.quiet else None
    times = read_time(now)
    if len(times) != 1:
        return None
    return ZONES_APART * round((times[0] - incoming.work.now) % DAY / ZONES_APART) % DAY
