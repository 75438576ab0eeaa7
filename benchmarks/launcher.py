"""`partyline`, altered for a benchmark: python -m benchmarks.launcher PATCH ROLE.

The product has no switch for any of this.
"""

import math
import sys
from contextlib import suppress
from typing import Any

from redis import RedisError

from bridge.announce import reports
from bridge.inbox import Inbox
from bridge.media.pool import MediaPool
from engine.actions.timing import Tick
from engine.step import Step
from engine.store import agenda
from engine.store.transaction import Transaction
from engine.timer import Timer
from partyline import cli
from workers.sending import outcomes

SAME_GIF = "bridge.media.matching.fingerprint:same_gif"


def prepared_media() -> None:
    """Decode each file and draw each kind of picture once. Downloads and storing go on as ever."""
    run, done = MediaPool.run, {}

    def run_once(pool: MediaPool, function: str, /, *args: Any, **kwargs: Any) -> Any:
        if function.endswith("same_as"):
            return [run_once(pool, SAME_GIF, args[0], other) for other in args[1]]
        key = (function, args[1]) if isinstance(args[0], list) else (function, *args)
        if key not in done:
            done[key] = run(pool, function, *args, **kwargs)
        return done[key]

    MediaPool.run = run_once


def _without_check(name: str) -> None:
    commands = Transaction._commands
    Transaction._commands = lambda self: (each for each in commands(self) if each[0] != name)


def no_seen_ids() -> None:
    _without_check("unseen")


def no_version_check() -> None:
    _without_check("unchanged")


def acknowledge_regardless() -> None:
    receive = Inbox.receive

    def carelessly(inbox: Inbox, event: Any) -> None:
        with suppress(RedisError):
            receive(inbox, event)

    Inbox.receive = carelessly


def whole_second_deadlines() -> None:
    """As RQ's own scheduler keeps them."""
    due, perform = Timer.due, Tick.perform

    def roughly(tick: Tick, step: Step) -> None:
        if math.floor(exact := due(step.table.timer)) <= step.now:
            step.now = max(step.now, exact)
        perform(tick, step)

    Timer.due = lambda timer: math.floor(due(timer))
    Tick.perform = roughly


def endless_leases() -> None:
    """Work is taken off the agenda when it starts, as from a plain queue."""
    agenda.LEASE_SECONDS = 10**6


def no_retries() -> None:
    outcomes.MAX_FAILURES = 0
    reports.second_try = lambda *_, **__: []


SABOTAGES = {
    patch.__name__: patch
    for patch in (
        no_seen_ids,
        no_version_check,
        acknowledge_regardless,
        whole_second_deadlines,
        endless_leases,
        no_retries,
    )
}

if __name__ == "__main__":
    (SABOTAGES | {"prepared_media": prepared_media})[sys.argv.pop(1)]()
    cli.main()
