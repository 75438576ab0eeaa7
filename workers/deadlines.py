"""The deadline job: tick each table whose alarm is due, or whose prompts have just gone out.

It also erases a held message whose question was never answered, and resumes messages to
players who have looked away from their page.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bridge.announce import club_news, cut_off, linked_pages
from bridge.announce.announcing import act
from bridge.work.club_records import REMINDERS
from bridge.work.records import HELD, HELD_LIFE, UNWATCHED, StoredTable
from bridge.work.services import Services
from bridge.work.unit import UnitOfWork, run
from engine.actions.timing import Tick
from engine.store import prompts
from engine.store.agenda import Lease
from workers.runtime.leases import holding

BATCH = 20
AT_ONCE = 8  # on a busy machine each table mostly waits for Redis
LATENESS_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 5, 30, float("inf"))


class Deadlines:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._threads = ThreadPoolExecutor(AT_ONCE, "deadline")

    def run(self) -> bool:
        """Tells whether more may be due."""
        leases = self._services.store.agenda.lease("deadlines", BATCH)
        list(self._threads.map(self._work, leases))
        return len(leases) == BATCH

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _work(self, lease: Lease) -> None:
        with holding(self._services.store.agenda, lease):
            run(self._services, partial(_tick, lease))


def _tick(lease: Lease, work: UnitOfWork) -> None:
    code, _, name = lease.item.partition(":")
    transaction = work.transaction
    transaction.unschedule("deadlines", lease.item)
    if code == HELD:
        person = work.person(name)
        if person.held and person.held.at + HELD_LIFE <= work.now:
            person.held = None
        return
    if code == REMINDERS:
        club_news.remind(work, name)
        return
    if code == UNWATCHED:
        if stored := work.table(name):
            linked_pages.check_awaited(work, stored)
        return
    if (stored := work.table(code)) is None:
        return
    alarm = stored.table.alarm()
    if alarm <= work.now:
        lateness = work.now - alarm
        transaction.count(f"lateness:{next(b for b in LATENESS_BUCKETS if lateness <= b)}")
        transaction.count("lateness:microseconds", round(lateness * 1e6))
    progress = prompts.read(work.services.store.redis, code)
    all_out = progress.all_out(stored.table.timer.serial)
    act(work, stored, Tick(all_out, _unprompted(stored, progress)))
    if not stored.table.closed:
        cut_off.restore(work, stored)
        cut_off.follow_budget(work, stored)
        transaction.schedule("deadlines", code, stored.table.alarm())


def _unprompted(stored: StoredTable, progress: prompts.Progress) -> frozenset[int]:
    # Somebody who never opened the private chat was told how to in the room; that is their doing.
    return frozenset(
        seat
        for seat, contact in stored.contacts.items()
        if progress.failed(stored.audience(seat))
        or (contact.private and progress.failed(str(seat)))
    )
