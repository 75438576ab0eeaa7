"""The fault run: whole games while processes are killed and the platforms misbehave.

The seed fixes the players, the order of kills and the stand-ins' dice, but not thread timing.
"""

import argparse
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from redis import RedisError

from benchmarks.audit import PROMISES, Verdict, Witness, audit
from benchmarks.cast import GAMES, Absentminded, phone_numbers, seat_friends
from benchmarks.figures import spread
from benchmarks.launcher import SABOTAGES
from engine.store import keys
from partyline.sandbox.friends import Move, Puppet, Seen, step
from partyline.sandbox.standins.twilio import Chaos, Fault
from tests.support.processes import Deployment
from tests.support.programs import until

ROLES = ("web", "web", "worker", "worker")
SEND_FAULTS = (
    Fault(refuse=429),
    Fault(refuse=500),
    Fault(refuse=503),
    Fault(slow=1),
    Fault(refuse=504, hang=True),
    Fault(drop_answer=True),
)
REPEATED = REORDERED = 0.1
FORGETFUL = 0.06
WAIT = 15  # seconds for a stage
RESTLESS_AFTER = 12  # seconds of quiet at a table, after which its players ask what is going on
DRAINING = 60


@dataclass(frozen=True)
class Plan:
    webhook: bool = True
    seed: int = 1
    tables: int = 52
    points: int = 2
    last_round: int = 4  # G.I.F.T is long, so its host calls FINISH here
    failing: float = 0.06  # the share of calls to the platforms
    kill_after: float = 2  # seconds, on average, with everything running
    patience: float = 600
    sabotage: str = ""
    specs: Path | None = None


def run(plan: Plan, folder: Path) -> Verdict:
    launcher = ("benchmarks.launcher", plan.sabotage) if plan.sabotage else ("partyline",)
    with Deployment(folder, webhook=plan.webhook, latency=0.1, launcher=launcher) as site:
        site.start(*ROLES)
        witness, began = Witness(site), time.monotonic()
        _unsettle_platforms(site, plan)
        killer = Killer(site, plan)
        killer.start()
        try:
            _play(site, witness, plan)
        finally:
            killer.stop()
        seconds = round(time.monotonic() - began)
        with suppress(TimeoutError):  # whatever is stuck shows in the audit
            until(lambda: _drained(site), DRAINING)
        witness.look()
        verdict = audit(witness, plan.tables)
        verdict.counts.update(killer.kills, seconds=seconds)
        if plan.specs:
            calls = len(witness.requests) + site.twilio.counts.calls
            verdict.counts["calls checked against the specs"] = calls
            for problem in witness.off_spec(plan.specs):
                verdict.broken["off spec"].append(problem)
        return verdict


def _unsettle_platforms(site: Deployment, plan: Plan) -> None:
    site.telegram.fail_randomly(plan.failing, seed=plan.seed)
    site.telegram.disorder(duplicates=REPEATED, reorder=REORDERED, seed=plan.seed)
    sends = dict.fromkeys(SEND_FAULTS, plan.failing / len(SEND_FAULTS))
    site.twilio.stir(Chaos(plan.seed, sends, REPEATED, REORDERED, missing_media=plan.failing))


class Killer(threading.Thread):
    """Kills Redis and each process in turn, in a new order each time, and starts it again.

    It waits for each to be back, or on a busy machine nothing would ever be running.
    """

    def __init__(self, site: Deployment, plan: Plan) -> None:
        super().__init__()
        self.kills: Counter[str] = Counter()
        self._site = site
        self._victims = [("Redis", site.redis_server), *((p.role, p) for p in site.processes)]
        self._every, self._random = plan.kill_after, Random(plan.seed)
        self._stopping = threading.Event()

    def run(self) -> None:
        while True:
            for name, victim in self._random.sample(self._victims, len(self._victims)):
                if self._stopping.wait(self._every * self._random.uniform(0.5, 1.5)):
                    return
                victim.kill()
                self.kills[f"kills of {name}"] += 1
                time.sleep(self._random.uniform(1, 2.5))
                victim.start()
                if name != "Redis":
                    self._site.wait_for(victim)

    def stop(self) -> None:
        self._stopping.set()
        self.join()


class Game:
    """One table's players, who do what people do when nothing happens: they try again."""

    def __init__(self, site: Deployment, puppets: list[Puppet], last_round: int) -> None:
        self._site, self._puppets, self._last_round = site, puppets, last_round
        self._moved_at = self._checked_at = time.monotonic()
        self.over = False

    def step(self, now: float) -> None:
        if step(self._puppets, now):
            self._moved_at = now
        if now - self._checked_at > 2 and self._puppets[0].friend.code:
            self._checked_at = now
            with suppress(RedisError):
                self._check(now)

    def _check(self, now: float) -> None:
        table = self._site.table(self._puppets[0].friend.code)
        self.over = table.winners is not None
        host = next(p for p in self._puppets if p.friend.name == table.seat(table.host).name)
        if table.current and table.round >= self._last_round and not table.last_round:
            host.line.do(
                Move("say", "/finish", Seen("", "group" if host.line.group else "private"))
            )
        if not table.running and now - self._moved_at > RESTLESS_AFTER:
            self._moved_at = now
            seated = {seat.name for seat in table.seats}
            for puppet in self._puppets:
                if puppet.friend.name in seated:
                    puppet.friend.ask_again()
                else:
                    puppet.line.do(Move("say", f"{table.code} {puppet.friend.name}"))


def _play(site: Deployment, witness: Witness, plan: Plan) -> None:
    numbers, random, games = phone_numbers(), Random(plan.seed), []
    for number, game in zip(range(plan.tables), cycle(GAMES)):
        points = f"points {plan.points}" * (game != "gift")
        puppets = seat_friends(
            site.telegram,
            site.twilio,
            numbers,
            f"{game} wait {WAIT} {points} {'speed 10' * (number % 3 == 0)}",
            seed=(plan.seed, number),
            in_group=number % 5 != 4,
            pause=0.7,
        )
        for puppet in puppets:
            puppet.line = Absentminded(puppet.line, FORGETFUL, random)
        last_round = plan.last_round // 2 if game == "gift" else plan.last_round
        games.append(Game(site, puppets, last_round))
    end = time.monotonic() + plan.patience
    while games and (now := time.monotonic()) < end:
        for game in games:
            game.step(now)
        games = [game for game in games if not game.over]
        witness.look()
        time.sleep(0.15)


def _drained(site: Deployment) -> bool:
    waiting = site.telegram.pending or site.twilio.next_due()
    return not waiting and not site.redis.exists(keys.agenda("sends"), keys.agenda("media"))


def report(plan: Plan, verdict: Verdict) -> None:
    way = "webhook" if plan.webhook else "polling"
    print(f"\nFaults by {way}, {plan.tables} tables, seed {plan.seed} {plan.sabotage}")
    print("  " + ", ".join(f"{count} {name}" for name, count in verdict.counts.items()))
    print(f"  deadlines, late by: {spread(verdict.lateness)}")
    for promise in dict.fromkeys([*PROMISES, *verdict.broken]):
        problems = verdict.broken.get(promise, [])
        print(f"  {promise}: {len(problems)}", *problems[:3], sep="\n    ", flush=True)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--by", choices=("webhook", "polling"), help="default: each in turn")
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--tables", type=int, default=Plan.tables)
    parser.add_argument("--failing", type=float, default=Plan.failing, help="share of calls")
    parser.add_argument("--patience", type=float, default=Plan.patience, help="seconds for a run")
    parser.add_argument("--sabotage", choices=SABOTAGES, default="", help="should then fail")
    parser.add_argument("--specs", type=Path, help="the folder of both platforms' specs")
    options = vars(parser.parse_args(argv))
    by, failed = options.pop("by"), False
    for way in [by] if by else ["webhook", "polling"]:
        plan = Plan(webhook=way == "webhook", **options)
        with TemporaryDirectory() as folder:
            verdict = run(plan, Path(folder))
        report(plan, verdict)
        failed |= bool(verdict.broken)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
