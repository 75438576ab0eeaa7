"""The deadline job: ring each table whose alarm is due, or whose prompts have just gone out."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bridge.announcing import act
from bridge.errand import Errand, run
from bridge.records import Sitting
from bridge.services import Services
from bridge.troubles import restore_cut_off
from engine.actions.timing import Tick
from engine.store import prompts
from engine.store.agenda import Lease
from workers.leases import holding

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
            run(self._services, partial(_ring, lease))


def _ring(lease: Lease, errand: Errand) -> None:
    code = lease.item.partition(":")[0]
    transaction, sitting = errand.transaction, errand.sitting(code)
    transaction.unschedule("deadlines", lease.item)
    if sitting is None:
        return
    alarm = sitting.table.alarm()
    if alarm <= errand.now:
        lateness = errand.now - alarm
        transaction.count(f"lateness:{next(b for b in LATENESS_BUCKETS if lateness <= b)}")
        transaction.count("lateness:microseconds", round(lateness * 1e6))
    progress = prompts.read(errand.services.store.redis, code)
    all_out = progress.all_out(sitting.table.timer.serial)
    act(errand, sitting, Tick(all_out, _unprompted(sitting, progress)))
    if not sitting.table.closed:
        restore_cut_off(errand, sitting)
        transaction.schedule("deadlines", code, sitting.table.alarm())


def _unprompted(sitting: Sitting, progress: prompts.Progress) -> frozenset[int]:
    # Somebody who never opened the private chat was told how to in the room; that is their doing.
    return frozenset(
        seat
        for seat, contact in sitting.contacts.items()
        if progress.failed(sitting.audience(seat))
        or (contact.private and progress.failed(str(seat)))
    )
