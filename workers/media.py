"""The media job: draw pictures, find GIFs, and fetch the files that players sent."""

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
from bridge.media.refusals import DownloadFailed, NoGifAtLink, UnusableMedia
from bridge.work import shares
from bridge.work.records import Job
from bridge.work.services import Services
from bridge.work.unit import MEDIA_LIFE, UnitOfWork, run
from engine.store.agenda import Lease
from engine.store.media import StorageFull
from workers.fairness.awaiting import awaited_job, end_job
from workers.fairness.intake import Intake
from workers.fairness.turns import Turns
from workers.runtime.leases import holding
from workers.searches import Finder
from workers.uploads import Uploads

log = structlog.get_logger()

LOOK_AGAIN = 0.05  # at the latest, while work is left on the agenda
DOWNLOAD_PAUSES = (1, 2, 3, 5)
UNDRAWN = Rendered(b"", "")  # stored so that senders stop waiting for it


class MediaWork:
    def __init__(self, services: Services, loop: Loop, pool: MediaPool) -> None:
        self._services = services
        self._store = services.store
        self._pool = pool
        self._intake, self._turns = Intake(self._store, pool.size), Turns(pool.size)
        self._uploads = Uploads(services, loop, pool, self._turns)
        self._finder = Finder(services, loop, pool, self._turns)
        self._threads = ThreadPoolExecutor(self._intake.most, "media")
        self._progress = threading.Event()

    def run(self) -> bool:
        """Take on as much as there is room for, and return without waiting for it."""
        self._progress.clear()
        for lease in self._intake.take():
            self._threads.submit(self._work, lease)
        return self._intake.behind and self._progress.wait(LOOK_AGAIN)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _work(self, lease: Lease) -> None:
        name = lease.item
        with holding(self._store.agenda, lease):
            job = run(self._services, lambda work: awaited_job(work, name))
            if job and job.draw:
                if not self._store.media.read(name, "mime"):
                    self._draw(name, job.draw, job.code)
                run(self._services, lambda work: _wake(work, name))
            elif job and job.find_for:
                self._finder.find(name, job)
            elif job:
                self._fetch(name, job)
        self._progress.set()

    def _draw(self, name: str, art: Art, code: str) -> None:
        media = self._store.media
        clips = media.read_all(art.clips)
        try:
            with self._turns.take(code):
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
                self._uploads.refuse(name, NoGifAtLink() if job.linked else DownloadFailed())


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
