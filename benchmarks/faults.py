"""The fault run: whole games beside a noisy neighbour, under kills and platform faults.

The seed fixes the players, the order of kills and the stand-ins' dice, but not thread timing.
"""

import argparse
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.audit import PROMISES, Verdict, Witness, audit
from benchmarks.browsers import Browsers
from benchmarks.cast import Circle, phone_numbers, seat_friends, short
from benchmarks.figures import spread
from benchmarks.launcher import SABOTAGES
from benchmarks.neighbour import Neighbour, huge_gif
from engine.catalog import GAMES
from engine.store import keys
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
DRAINING = 60
BUDGET_A_TABLE = 3  # dollars; a game takes about a third of it
CHATTER_EVERY, UPLOADS_EVERY = 1.5, 10  # seconds, which keeps under the limit on messages


@dataclass(frozen=True)
class Plan:
    webhook: bool = True
    seed: int = 1
    tables: int = 52
    together: int = 1000  # at most; the others open as these finish
    points: int = 2
    last_round: int = 4  # the host calls FINISH here, or halfway here in a game without points
    failing: float = 0.06  # the share of calls to the platforms
    slow_frames: int = 50  # in each of the neighbour's files
    kill_after: float = 2  # seconds, on average, with everything running
    patience: float = 600
    sabotage: str = ""
    specs: Path | None = None


def run(plan: Plan, folder: Path) -> Verdict:
    launcher = ("benchmarks.launcher", plan.sabotage) if plan.sabotage else ("partyline",)
    budget, numbers = BUDGET_A_TABLE * plan.tables, phone_numbers()
    with Deployment(
        folder,
        webhook=plan.webhook,
        latency=0.1,
        launcher=launcher,
        sms_daily_budget=budget,
    ) as site:
        site.start(*ROLES)
        webs = [process.url for process in site.processes if process.role == "web"]
        browsers = Browsers(webs, REPEATED, plan.failing, plan.seed)
        site.callback(browsers.close)
        witness, neighbour = Witness(site, browsers), Neighbour(site, numbers)
        began = time.monotonic()
        _unsettle_platforms(site, plan)
        killer = Killer(site, plan)
        killer.start()
        try:
            _play(site, witness, plan, numbers, _noise(neighbour, plan))
        finally:
            killer.stop()
        neighbour.close()
        seconds = round(time.monotonic() - began)
        with suppress(TimeoutError):  # whatever is stuck shows in the audit
            until(lambda: _drained(site) and browsers.caught_up(site.store), DRAINING)
        witness.look()
        verdict = audit(witness, plan.tables, neighbour)
        verdict.counts.update(killer.kills + browsers.counts, seconds=seconds)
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


def _noise(neighbour: Neighbour, plan: Plan) -> Iterator[None]:
    """Each step does what has fallen due."""
    chatter_at = uploads_at = 0.0
    while True:
        if (now := time.monotonic()) >= chatter_at:
            chatter_at = now + CHATTER_EVERY
            neighbour.chatter()
        if now >= uploads_at:
            uploads_at = now + UPLOADS_EVERY
            neighbour.upload(huge_gif(plan.slow_frames), neighbour.uploaders * 2)
        yield


def _play(
    site: Deployment, witness: Witness, plan: Plan, numbers: Iterator[str], noise: Iterator[None]
) -> None:
    games = []
    for number, game in zip(range(plan.tables), cycle(GAMES)):
        opens, speed = short(game, plan.points), "speed 10" if number % 3 == 0 else ""
        circle = seat_friends(
            site,
            numbers,
            f"{opens} wait {WAIT} {speed}",
            seed=(plan.seed, number),
            in_group=number % 5 != 4,
            pause=0.7,
            others=[witness.browsers.open()],
            searching=0.25,
        )
        games.append((circle, plan.last_round // 2 if opens == game else plan.last_round))
    end = time.monotonic() + plan.patience
    while games and time.monotonic() < end:
        for circle, last_round in games[: plan.together]:
            _step(circle, last_round, plan.seed)
        games = [game for game in games if not game[0].games_finished]
        next(noise)
        witness.look()
        time.sleep(0.15)


def _step(circle: Circle, last_round: int, seed: int) -> None:
    """Now and then a player lets a stage go by, so that deadlines fire."""
    stored, playing = circle.stored, circle.friends
    if stored and (table := stored.table).running:
        dice = Random(f"{seed} {playing[0].line.address} {table.timer.serial}")
        playing = [friend for friend in playing if dice.random() >= FORGETFUL]
        if table.round >= last_round and not table.last_round:
            circle.host.tell("finish", stored, 0)
            playing = [friend for friend in playing if friend is not circle.host]
    circle.step(playing)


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
    parser.add_argument("--together", type=int, default=Plan.together, help="tables at a time")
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
