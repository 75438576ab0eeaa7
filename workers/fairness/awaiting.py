"""Ending a media job: when it is done, or as soon as nobody awaits it."""

from bridge.work.records import Job, Person, StoredTable
from bridge.work.searches import Search
from bridge.work.unit import UnitOfWork


def end_job(work: UnitOfWork, name: str) -> Job | None:
    """The job, unless another worker has finished it."""
    job = work.transaction.get(Job, name)
    work.transaction.delete(Job, name)
    work.transaction.unschedule("media", name)
    work.origin = job.origin if job else None
    work.services.store.media.keep_for(work.transaction, job.stored_files if job else (), 0)
    return job


def awaited_job(work: UnitOfWork, name: str) -> Job | None:
    """One that nobody awaits is ended instead."""
    job = work.transaction.get(Job, name)
    if job and _is_awaited(work, job, name):
        return job
    end_job(work, name)
    return None


def wants(stored: StoredTable, name: str) -> bool:
    return any(upload.media == name for upload in stored.table.uploads)


def searcher(stored: StoredTable, job: Job, name: str) -> Search | None:
    """The search that this job is for, unless another or a new stage has taken its place."""
    search = stored.searches.by_seat.get(job.find_for or 0)
    return search if search and search.job == name else None


def _is_awaited(work: UnitOfWork, job: Job, name: str) -> bool:
    if job.draw and job.serial is None:
        return True
    if not job.code:
        return work.transaction.get(Person, job.sender) is not None
    if (stored := work.transaction.get(StoredTable, job.code)) is None:
        return False
    if job.draw:
        return stored.table.timer.serial == job.serial
    return wants(stored, name) or searcher(stored, job, name) is not None
