"""The questions in order. Each answer is saved as soon as it has passed."""

import re
from contextlib import suppress
from dataclasses import dataclass
from zoneinfo import ZoneInfoNotFoundError

from tzlocal import get_localzone_name

from bridge.channel.questions import Step, Way
from partyline.printing import heading, note, say
from partyline.settings import Settings, SetupError, complaint_about
from partyline.setup import questions
from partyline.setup.answers import Answers
from partyline.setup.asking import Asker, Exit, Skipped
from partyline.setup.questions import NOWHERE, TUNNEL
from partyline.setup.terminal import tidied
from partyline.tunnel.cloudflared import find_program

WAYS = sorted(
    filter(None, (kind.model_construct().way for kind in Settings.kinds())),
    key=lambda way: len(way.settings),
)
NAMES = ", ".join(way.label.lower() for way in WAYS)
ASKED = {"PUBLIC_URL"} | {
    question.setting
    for steps in (*(way.steps for way in WAYS), questions.operator(optional=True), questions.BUDGET)
    for step in steps
    for question in step.questions
}


@dataclass
class Plan:
    ways: list[Way]
    tunnel: bool


def ways_named(typed: str) -> list[Way]:
    words = set(re.findall(r"\w+", typed.lower())) - {"and"}
    if words == {"all"}:
        return WAYS
    known = {word: way for n, way in enumerate(WAYS, 1) for word in (str(n), way.label.lower())}
    words = {each for word in words for each in (word if word.isdecimal() else [word])}
    if not words or words - known.keys():
        raise ValueError(f"Choose any of {NAMES}, by name or number.")
    return [way for way in WAYS if any(known[word] is way for word in words)]


class Interview:
    def __init__(self, answers: Answers, asker: Asker) -> None:
        self._answers, self._asker, self._terminal = answers, asker, asker.terminal

    def run(self, play: str, *, tunnel: bool) -> Plan:
        chosen = self._ways(play)
        kept = [way for way in WAYS if way not in chosen and self._stays_on(way)]
        # First, so that a channel is never saved without the address that it needs.
        where = self._address([*chosen, *kept], tunnel=tunnel)
        chosen = [way for way in chosen if self._channel(way)]
        paid = any(way.paid for way in (*chosen, *kept))
        if paid or where not in (TUNNEL, NOWHERE):
            self._section("Terms and privacy")
            self._explain(
                "Partyline serves /terms and /privacy, which show anybody these two answers. "
                + ("Carriers demand them." if paid else "You may leave them empty.")
            )
            self._ask(questions.operator(optional=not paid))
        if paid:
            self._section("Budget")
            self._explain("Texts cost money both ways. Sending stops when a day's budget is spent.")
            default = f"{Settings.model_fields['sms_daily_budget'].default:g}"
            self._ask(questions.BUDGET, SMS_DAILY_BUDGET=default, SMS_BUDGET_TIMEZONE=_local_zone())
        return Plan([*chosen, *kept], where == TUNNEL)

    def _ways(self, play: str) -> list[Way]:
        given = self._answers.given
        begun = [way for way in WAYS if way.page or self._is_on(way)]
        default = play or ", ".join(way.label.lower() for way in begun)
        if not play:
            self._section("How will your friends play?")
            for place, way in enumerate(WAYS, 1):
                state = "set up" if self._is_on(way) else way.pitch
                if not self._is_on(way) and any(map(given.get, way.settings)):
                    state = "off; your earlier answers are kept"
                self._explain(f"{way.label:9} {state}", f"{place:3}  ")
        while True:
            try:
                return ways_named(play or self._terminal.ask("Any or all of them", default))
            except ValueError as wrong:
                self._asker.refuse(Exit.WRONG, str(wrong))
                play = default = ""

    def _is_on(self, way: Way) -> bool:
        return any(map(self._answers.in_force.get, way.settings))

    def _stays_on(self, way: Way) -> bool:
        if not self._is_on(way):
            return False
        if not self._terminal.confirm(f"{way.label} is set up. Switch it off?", default=False):
            return True
        self._switch_off(way.settings)
        return False

    def _switch_off(self, names: list[str]) -> None:
        in_force = self._answers.in_force
        if values := {name: in_force[name] for name in names if name in in_force}:
            self._answers.save(values, off=True)
            note(f"Switched off, and kept as a comment: {', '.join(values)}.")

    def _address(self, ways: list[Way], *, tunnel: bool) -> str:
        callers = [self._answers.given[way.caller] for way in ways if way.caller]
        where = TUNNEL if tunnel else NOWHERE
        if not tunnel and (callers or any(way.page for way in ways)):
            where = self._ask_address(callers)
            if where == NOWHERE:
                self._switch_off(["PUBLIC_URL"])
        if where == TUNNEL:
            self._switch_off(["PUBLIC_URL"])
            try:
                find_program()
            except SetupError as absent:
                note(str(absent))
        elif where != NOWHERE:
            self._answers.save({"PUBLIC_URL": where})
        return where

    def _ask_address(self, callers: list[str]) -> str:
        self._section("Where will they reach you?")
        if not callers:
            self._explain("everybody is on this Wi-Fi", f"  {NOWHERE:12} ")
        self._explain("free, through cloudflared; a new name at each start", f"  {TUNNEL:12} ")
        self._explain("your own lasting address, which forwards here", f"  {'https://...':12} ")
        if callers:
            self._explain("A tunnel carries texts, but US registration needs a lasting address.")
        default = self._answers.in_force.get("PUBLIC_URL", "")
        if not (default or self._terminal.attended) and callers:
            self._asker.refuse(Exit.MISSING, "SMS needs PUBLIC_URL or --tunnel.")
        default = default or (TUNNEL if callers else NOWHERE)
        while True:
            typed = tidied(self._terminal.ask("Address", default), "PUBLIC_URL")
            try:
                where = questions.address(typed, callers=callers)
                if where in (TUNNEL, NOWHERE) or not (why := complaint_about("PUBLIC_URL", where)):
                    return where
                raise ValueError(f"PUBLIC_URL: {why}.")
            except ValueError as wrong:
                self._asker.refuse(Exit.WRONG, str(wrong))

    def _channel(self, way: Way) -> bool:
        """Whether it will run. Half a channel would stop every command, so that is saved as off."""
        answers, whole = self._answers, self._answers.are_written(way.settings)
        values: dict[str, str] = {}
        if way.steps:
            self._section(way.label)
        if not whole:
            self._explain(way.advice)
        for step in way.steps:
            try:
                values |= self._asker.step(step, answers.given, way)
            except Skipped:
                if not whole:
                    self._switch_off(way.settings)
                note(f"{way.label} {'stays as it was' if whole else 'is left for later'}.")
                return whole
            answers.save(values, off=not whole and step is not way.steps[-1])
            self._asker.check_until_mended(step, answers.given, way)
        return True

    def _ask(self, steps: list[Step], **defaults: str) -> None:
        for step in steps:
            self._answers.save(self._asker.step(step, defaults | self._answers.given))

    def _section(self, title: str) -> None:
        if self._terminal.attended:
            heading(title)

    def _explain(self, text: str, mark: str = "") -> None:
        if text and self._terminal.attended:
            say(text, mark)


def _local_zone() -> str:
    with suppress(ZoneInfoNotFoundError, ValueError):
        return get_localzone_name() or "UTC"
    return "UTC"
