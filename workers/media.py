"""The media job: draw pictures, and fetch the files that players sent."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import structlog

from bridge.announce.presenters import PAINTERS
from bridge.channel.failures import Failure
from bridge.channel.loop import Loop
from bridge.language.art import Art
from bridge.media.formats import Rendered
from bridge.media.pool import MediaPool
from bridge.media.refusals import DownloadFailed, UnusableMedia
from bridge.work import shares
from bridge.work.records import Job
from bridge.work.services import Services
from bridge.work.unit import MEDIA_LIFE, UnitOfWork, run
from engine.store.agenda import Lease
from engine.store.media import StorageFull
from engine.store.transaction import Transaction
from workers.runtime.leases import apart, holding
from workers.uploads import Uploads, end_job

log = structlog.get_logger()

AT_ONCE = 24  # most of these wait on a download; the pool has its own, smaller limit
DOWNLOAD_PAUSES = (1, 2, 3, 5)
UNDRAWN = Rendered(b"", "")  # stored so that senders stop waiting for it


class MediaWork:
    def __init__(self, services: Services, loop: Loop, pool: MediaPool) -> None:
        self._services = services
        self._store = services.store
        self._pool = pool
        self._uploads = Uploads(services, loop, pool)
        self._fetching = ThreadPoolExecutor(AT_ONCE, "fetch")
        self._drawing = ThreadPoolExecutor(pool.size, "draw")  # so that they keep their order
        self._progress = threading.Condition()

    def run(self) -> bool:
        """Take on as much as there is room for, and return without waiting for it."""
        agenda = self._store.agenda
        with self._progress:
            room = self._progress.wait_for(lambda: AT_ONCE - len(agenda.held("media")), timeout=1)
        taken = self._read_jobs(agenda.lease("media", room) if room > 0 else [])
        for lease, job in sorted(taken.items(), key=lambda pair: not _is_slow_to_draw(pair[1])):
            threads = self._fetching if job and not job.draw else self._drawing
            threads.submit(self._work, lease, job)
        return False

    def close(self) -> None:
        for threads in (self._fetching, self._drawing):
            threads.shutdown(wait=False, cancel_futures=True)

    def _read_jobs(self, leases: list[Lease]) -> dict[Lease, Job | None]:
        jobs, reading = {}, Transaction(self._store.redis, 0)
        try:
            reading.read_ahead(*((Job, lease.item) for lease in leases))
            for lease in leases:
                with apart(lease):
                    jobs[lease] = reading.get(Job, lease.item)
        finally:
            for lease in set(leases) - jobs.keys():
                self._store.agenda.let_go(lease)
        return jobs

    def _work(self, lease: Lease, job: Job | None) -> None:
        name = lease.item
        with holding(self._store.agenda, lease):
            if job and not job.draw:
                self._fetch(name, job)
            else:
                if job and job.draw and not self._store.media.read(name, "mime"):
                    self._draw(name, job.draw, job.code)
                run(self._services, lambda work: _wake(work, name))
        with self._progress:
            self._progress.notify()

    def _draw(self, name: str, art: Art, code: str) -> None:
        media = self._store.media
        clips = media.read_all(art.clips)
        try:
            drawn = self._pool.run(PAINTERS[art.painter], clips, art.form, **art.details)
            media.put(name, drawn.mime, drawn.data, MEDIA_LIFE, table=code)
        except (UnusableMedia, StorageFull) as problem:
            log.info("not drawn", painter=art.painter, cause=type(problem).__name__)
            media.put(name, UNDRAWN.mime, UNDRAWN.data, MEDIA_LIFE)
            if isinstance(problem, StorageFull):
                run(self._services, partial(shares.report, limit=problem.limit))

    def _fetch(self, name: str, job: Job) -> None:
        try:
            self._uploads.receive(name, job)
        except Failure as failure:
            log.info("download failed", code=failure.code, tries=job.tries)
            if job.tries < len(DOWNLOAD_PAUSES):
                run(self._services, lambda work: _try_later(work, name))
            else:
                self._uploads.refuse(name, DownloadFailed())


def _is_slow_to_draw(job: Job | None) -> bool:
    """A round's MP4 takes as long as its two GIFs, so starting with it ends all three soonest."""
    return bool(job and job.draw and job.draw.form == "mp4")


def _wake(work: UnitOfWork, name: str) -> None:
    job = end_job(work, name)
    for address in job.waiting if job else ():
        work.transaction.make_due("sends", address, work.now)


def _try_later(work: UnitOfWork, name: str) -> None:
    if job := work.transaction.get(Job, name):
        pause = DOWNLOAD_PAUSES[min(job.tries, len(DOWNLOAD_PAUSES) - 1)]
        job.tries += 1
        work.transaction.put(name, job, life=None)
        work.transaction.schedule("media", name, work.now + pause)
