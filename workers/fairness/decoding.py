"""Each sender's and table's share of the children's time. Ordinary files cost nothing of it.

What a slow file takes is owed, and is forgiven at a steady rate.
"""

from dataclasses import dataclass

from bridge.work.records import Debt, Job
from bridge.work.unit import UnitOfWork
from engine.store import keys
from engine.store.restrictions import Limit

FREE_SECONDS = 0.5  # of CPU


@dataclass(frozen=True)
class _Share:
    limit: Limit
    seconds: float  # the most that may be owed
    rate: float  # the part of a core that is forgiven


SENDER, TABLE = _Share("sender_decoding", 30, 1 / 10), _Share("table_decoding", 60, 1 / 2)


class OverShare(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


def debts(job: Job) -> list[tuple[type[Debt], str]]:
    """The records that `check` may read."""
    return [(Debt, name) for _, name in _shares(job)]


def check(work: UnitOfWork, job: Job) -> None:
    """Somebody who owes nothing is never refused, whatever the rest of their table has sent."""
    for share, name in _shares(job):
        owed = _owed(work, share, name)
        if not owed:
            return
        if owed > share.seconds:
            raise OverShare(share.limit)


def charge(work: UnitOfWork, job: Job, seconds: float) -> None:
    for share, name in _shares(job):
        life = (_owed(work, share, name) + seconds) / share.rate
        work.transaction.put(name, Debt(until=work.now + life), life + 1)


def _shares(job: Job) -> list[tuple[_Share, str]]:
    return [(SENDER, keys.digest(job.sender)), *([(TABLE, job.code)] if job.code else [])]


def _owed(work: UnitOfWork, share: _Share, name: str) -> float:
    debt = work.transaction.get(Debt, name)
    return max(0, debt.until - work.now) * share.rate if debt else 0
