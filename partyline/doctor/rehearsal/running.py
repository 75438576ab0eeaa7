"""A whole rehearsal: each chat in turn, and each step's result."""

from contextlib import closing

from bridge.media.refusals import UnusableMedia
from engine.store import keys
from engine.store.media import StorageFull
from partyline.doctor.budget import dollars
from partyline.doctor.rehearsal.chat import Chat, Failed, Place, Skipped
from partyline.doctor.rehearsal.console import Console
from partyline.doctor.rehearsal.report import Report, Result
from partyline.doctor.rehearsal.steps import A_BUG, RESTART, Step, cost_of, steps_for
from partyline.printing import INDENT, heading
from partyline.program import Program

COLOURS = {"ok": "green", "FAIL": "red", "skip": "yellow"}
NO_WORKER = "The worker has stopped. Start Partyline, and rehearse again."
RAISE = "Raise it with `partyline budget`, or wait until tomorrow."
OUR_CODES = {
    "opted_out": "This phone has said STOP. Text START from it.",
    "budget": f"Today's budget is used up. {RAISE}",
}


class Rehearsal:
    def __init__(self, program: Program, console: Console, report: Report) -> None:
        self._program, self._console, self._report = program, console, report
        self._services, self._store = program.services, program.store

    def run(self) -> None:
        reached: list[Chat] = []
        for channel in self._services.channels.values():
            if channel.can.page:
                continue
            how = "polling" if channel.polls else "webhook"
            self._report.facts[f"{channel.label} arrives by"] = how
            for room in (False, True) if channel.can.rooms else (False,):
                if chat := self._visit(Place(channel, room)):
                    reached.append(chat)
        if reached:
            self._offer_restart(min(reached, key=lambda chat: chat.channel.can.paid))

    def _visit(self, place: Place) -> Chat | None:
        """Returns its chat, if messages get through to it."""
        heading(place.title)
        steps = steps_for(place)
        if not self._agreed(place, steps):
            return None
        spent = self._spent()
        with closing(Chat(self._program, self._console, place)) as chat:
            for step in steps:
                if not self._take(chat, step) and step.essential:
                    self._console.say("The rest of this chat's steps depend on that one.", INDENT)
                    return None
                if place.channel.can.paid:
                    cost = dollars(self._spent() - spent)
                    self._report.facts[f"{place.title} cost, at list price"] = cost
        if place.channel.can.paid:
            self._console.say(f"That cost {cost}. Compare it with the platform's usage page.")
        return chat

    def _agreed(self, place: Place, steps: list[Step]) -> bool:
        cost, left = cost_of(steps, place, self._services.public_url), self._services.spendable()
        price = f"about {dollars(cost)} at list price, plus carriers' fees"
        if cost > left:
            result = self._report.begin(place.title, "The budget")
            result.fail(f"It would cost {price}. The budget has {dollars(left)} left.", RAISE)
            self._show(result)
            return False
        costing = f" It costs {price}, out of today's {dollars(left)}." if cost else ""
        if self._console.ask(f"Rehearse this, in {len(steps)} steps?{costing}") == "yes":
            return True
        self._report.begin(place.title, "Every step")
        return False

    def _take(self, chat: Chat, step: Step) -> bool:
        result = chat.result = self._report.begin(chat.place.title, step.title)
        before = chat.counts("failures")
        self._attempt(chat, step)
        result.codes += sorted(chat.counts("failures") - before)
        if result.outcome == "FAIL":
            result.advice = self._causes(chat) or result.advice
        self._show(result)
        return result.outcome == "ok"

    def _attempt(self, chat: Chat, step: Step) -> None:
        result = chat.result
        try:
            step.run(chat)
            result.outcome = "ok"
        except Skipped as why:
            result.detail = str(why)
        except Failed as why:
            result.fail(str(why), why.advice or step.advice)
        except StorageFull:
            result.fail("There is no room for a picture.", "Raise MEDIA_QUOTA_MB.")
        except UnusableMedia as why:
            result.fail(f"A sample could not be drawn: {type(why).__name__}.", A_BUG)

    def _causes(self, chat: Chat) -> list[str]:
        """What the server knows, which is better than the step's general advice."""
        restrictions, name = self._store.restrictions, chat.channel.name
        codes = chat.result.codes
        known = [OUR_CODES.get(code) or restrictions.advice(name, code) for code in codes]
        if outage := restrictions.outage(name):
            known += [outage, "Then run `partyline doctor --fix`, which lifts the pause."]
        if not self._store.redis.exists(keys.HEARTBEAT):
            known.append(NO_WORKER)
        return list(dict.fromkeys(filter(None, known)))

    def _show(self, result: Result) -> None:
        self._console.say(result.summary, f"{result.outcome:6}", COLOURS[result.outcome])
        for advice in result.advice:
            self._console.say(advice, INDENT)

    def _offer_restart(self, chat: Chat) -> None:
        heading(RESTART.title)
        chat.result = self._report.begin("The server", RESTART.title)
        cost = cost_of([RESTART], chat.place, "")
        costing = f" It costs about {dollars(cost)}." if cost else ""
        question = f"Optional: see that a waiting message outlives a restart?{costing}"
        if self._console.ask(question) == "yes":
            self._attempt(chat, RESTART)
        self._show(chat.result)

    def _spent(self) -> int:
        return self._store.restrictions.spent_today() + self._store.restrictions.excess_today()
