"""The media job: draw pictures, and fetch the files that players sent."""

import threading
from concurrent.futures import ThreadPoolExecutor

import structlog

from bridge.errand import MEDIA_LIFE, Errand, run
from bridge.failures import Failure
from bridge.loop import Loop
from bridge.media.forms import Rendered, UnusableMedia
from bridge.media.studio import Studio
from bridge.records import Job
from bridge.services import Services
from bridge.speech import Art
from engine.store.agenda import Lease
from engine.store.media import StorageFull
from workers.leases import holding
from workers.uploads import Uploads, end_job

log = structlog.get_logger()

AT_ONCE = 24  # most of these wait on a download; the studio has its own, smaller limit
DOWNLOAD_PAUSES = (1, 2, 3, 5)
UNDRAWN = Rendered(b"", "")  # stored so that senders stop waiting for it


class MediaWork:
    def __init__(self, services: Services, loop: Loop, studio: Studio) -> None:
        self._services = services
        self._store = services.store
        self._studio = studio
        self._uploads = Uploads(services, loop, studio)
        self._threads = ThreadPoolExecutor(AT_ONCE, "media")
        self._progress = threading.Condition()

    def run(self) -> bool:
        """Take on as much as there is room for, and return without waiting for it."""
        agenda = self._store.agenda
        with self._progress:
            room = self._progress.wait_for(lambda: AT_ONCE - len(agenda.held("media")), timeout=1)
        for lease in agenda.lease("media", room) if room > 0 else []:
            self._threads.submit(self._work, lease)
        return False

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _work(self, lease: Lease) -> None:
        with holding(self._store.agenda, lease):
            name, job = lease.item, self._store.get(Job, lease.item)
            if job is None or job.draw:
                if job and job.draw and not self._store.media.read(name, "mime"):
                    self._draw(name, job.draw)
                run(self._services, lambda errand: _wake(errand, name))
            else:
                self._fetch(name, job)
        with self._progress:
            self._progress.notify()

    def _draw(self, name: str, art: Art) -> None:
        media = self._store.media
        clips = media.read_all(art.clips)
        try:
            drawn = self._studio.run(art.painter, clips, art.form, **art.details)
            media.put(name, drawn.mime, drawn.data, MEDIA_LIFE)
        except (UnusableMedia, StorageFull) as problem:
            log.info("not drawn", painter=art.painter, cause=type(problem).__name__)
            media.put(name, UNDRAWN.mime, UNDRAWN.data, MEDIA_LIFE)

    def _fetch(self, name: str, job: Job) -> None:
        try:
            self._uploads.receive(name, job)
        except Failure as failure:
            log.info("download failed", code=failure.code, tries=job.tries)
            if job.tries < len(DOWNLOAD_PAUSES):
                run(self._services, lambda errand: _try_later(errand, name))
            else:
                self._uploads.refuse(name, "I could not download that. Please send it again.")


def _wake(errand: Errand, name: str) -> None:
    job = end_job(errand, name)
    for address in job.waiting if job else ():
        errand.transaction.ring("sends", address, errand.now)


def _try_later(errand: Errand, name: str) -> None:
    if job := errand.transaction.get(Job, name):
        pause = DOWNLOAD_PAUSES[min(job.tries, len(DOWNLOAD_PAUSES) - 1)]
        job.tries += 1
        errand.transaction.put(name, job, life=None)
        errand.transaction.schedule("media", name, errand.now + pause)
