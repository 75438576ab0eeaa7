"""One step: ask until the answers pass, or are skipped."""

from enum import IntEnum

from bridge.channel.contract import Finding
from bridge.channel.failures import Failure, Outage
from bridge.channel.loop import Loop
from bridge.channel.questions import Given, Question, Step, Way
from partyline.printing import INDENT, complain, note, say, show
from partyline.settings import SetupError, complaint_about
from partyline.setup.answers import SECRETS
from partyline.setup.terminal import Terminal, tidied

CHECK_SECONDS = 120  # each of a check's calls has its own, shorter limit
SKIP = "skip"


class Exit(IntEnum):
    WRONG = 1
    MISSING = 2
    NO_ANSWER = 3
    INTERRUPTED = 130


class Stopped(SetupError):
    def __init__(self, code: Exit, text: str) -> None:
        super().__init__(text)
        self.code = code


class Skipped(Exception):
    pass


class Asker:
    def __init__(self, terminal: Terminal, loop: Loop, *, checking: bool) -> None:
        self.terminal, self._loop, self.checking = terminal, loop, checking
        self.shown: list[Finding] = []
        self._latest: list[Finding] = []

    def step(self, step: Step, given: Given, way: Way | None = None) -> dict[str, str]:
        """The answers. A platform's questions can be `Skipped`."""
        values: dict[str, str] = {}
        for question in step.questions:
            if question.hint and self.terminal.attended:
                say(question.hint)
        while True:
            for question in step.questions:
                values[question.setting] = self._answer(question, {**given, **values}, way)
            if way is None:
                return values
            try:
                self._check(step, {**given, **values})
                return values
            except (Outage, ValueError) as wrong:
                self.refuse(Exit.WRONG, _cause(way, wrong))
                values = {name: value for name, value in values.items() if name not in SECRETS}
            except Failure as failure:
                self.refuse(Exit.NO_ANSWER, _cause(way, failure))
                if self.terminal.confirm("Keep the answer without a check?", default=False):
                    return values
            say(f"Try again, or type {SKIP} to leave {way.label} for later.")

    def _check(self, step: Step, given: Given) -> None:
        self._latest = []
        if step.check and self.checking:
            self._latest = self._loop.run(step.check(given, self._loop), CHECK_SECONDS)
        for finding in self._latest:
            show(finding)
        self.shown += self._latest

    def check_until_mended(self, step: Step, given: Given, way: Way) -> None:
        """Some things, such as privacy mode, are mended at the platform while we wait."""
        while not all(finding.ok for finding in self._latest):
            if not self.terminal.confirm("You can mend that later. Check again?", default=False):
                return
            try:
                self._check(step, given)
            except (Failure, ValueError) as trouble:
                note(_cause(way, trouble))

    def refuse(self, code: Exit, cause: str) -> None:
        if not self.terminal.attended:
            raise Stopped(code, cause)
        complain(cause)

    def _answer(self, question: Question, given: Given, way: Way | None) -> str:
        name, choices = question.setting, self._choices(question, given)
        default = given.get(name) or (choices[0] if len(choices) == 1 else "")
        for place, choice in enumerate(choices, 1):
            say(choice, f"{place:3}  ")
        numbered = {str(place): choice for place, choice in enumerate(choices, 1)}
        while True:
            typed = tidied(self.terminal.ask(question.label, default, secret=name in SECRETS), name)
            if typed.lower() == SKIP:
                if way:
                    raise Skipped
                typed = default
            if not typed and question.optional:
                return ""
            if not typed and self.terminal.attended:
                complain(f"That is needed{f', unless you type {SKIP}' if way else ''}.")
            elif not typed:
                self.refuse(
                    Exit.MISSING, f"{name} is needed. Give it in the environment, or --set."
                )
            else:
                try:
                    value = _checked(question, numbered.get(typed, typed), given)
                    if value != typed and name not in SECRETS:
                        say(f"Taken as {value}", INDENT)
                    return value
                except ValueError as wrong:
                    named = "" if self.terminal.attended else f"{name}: "
                    self.refuse(Exit.WRONG, f"{named}{wrong}")

    def _choices(self, question: Question, given: Given) -> list[str]:
        if not (question.choices and self.checking):
            return []
        try:
            choices = self._loop.run(question.choices(given, self._loop), CHECK_SECONDS)
        except Failure:
            return []  # the step's check will say why
        if not choices:
            note("The account has none yet.")
        return choices


def _checked(question: Question, typed: str, given: Given) -> str:
    secrets = filter(None, (given.get(name) for name in SECRETS))
    if question.setting not in SECRETS and any(secret in typed for secret in secrets):
        raise ValueError("That is one of your secrets, which does not belong here.")
    value = question.tidy(typed)
    if complaint := complaint_about(question.setting, value):
        raise ValueError(f"{complaint[0].upper()}{complaint[1:]}.")
    return value


def _cause(way: Way, trouble: Failure | ValueError) -> str:
    if isinstance(trouble, Outage):
        return trouble.advice
    if isinstance(trouble, Failure):
        finding = way.explain(trouble)
        return f"{finding.text} {finding.mend}"
    return str(trouble)
