"""An RQ job carries nothing: its consumer does whatever is due on its queue when it starts."""

import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from redis import Redis
from rq import Queue as RqQueue
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty
from rq.worker import SimpleWorker

from engine.store.keys import Queue

JOB_NAME = "due"  # never imported, so a job runs whatever an older release called it
JOB_LIFE = 60
WORKER_TTL, HEARTBEAT_SECONDS = 120, 90  # for RQ's own list of workers
STOP_POLL = 0.25
# A job stays to take more work, since each new one costs three writes to disk. RQ takes one that
# has been a minute on its way for lost.
LONGEST_JOB = 45


def rq_queue(queue: Queue, redis: Redis) -> RqQueue:
    return RqQueue(f"partyline-{queue}", connection=redis, serializer=JSONSerializer)


class Wakeup:
    """Lets the scheduler hand more work to a job that is still running, sparing RQ a new one."""

    def __init__(self) -> None:
        self._notified = threading.Event()
        self._answering = False
        # Every process has a scheduler, so its consumers need no connection on which to wait.
        self.enqueued = threading.Event()

    def notify(self) -> bool:
        """Tells whether a job is there. If it is just leaving, the scheduler will try again."""
        self._notified.set()
        return self._answering

    def answer(self, work: Callable[[], bool], stopping: threading.Event) -> None:
        leave_at, self._answering = time.monotonic() + LONGEST_JOB, True
        try:
            while True:
                self._notified.clear()
                if (left := leave_at - time.monotonic()) <= 0 or stopping.is_set():
                    return
                if not work():
                    self._notified.wait(left)
        finally:
            self._answering = False


def enqueue(queues: list[RqQueue]) -> None:
    """Leave a job waiting on each, unless there is one."""
    with queues[0].connection.pipeline() as pipeline:
        for queue in [queue for queue in queues if not queue.count]:
            queue.enqueue_call(
                JOB_NAME, ttl=JOB_LIFE, result_ttl=0, failure_ttl=JOB_LIFE, pipeline=pipeline
            )
        pipeline.execute()


class Consumer(SimpleWorker):
    """An RQ worker that runs in a thread and keeps no records.

    The agenda is the record of what is due, so RQ's own registries would only add a dozen
    durable writes to every message.
    """

    death_penalty_class = TimerDeathPenalty

    def __init__(
        self,
        queue: Queue,
        redis: Redis,
        work: Callable[[], object],
        enqueued: threading.Event,
        stopping: threading.Event,
    ) -> None:
        super().__init__(
            [rq_queue(queue, redis)],
            connection=redis,
            serializer=JSONSerializer,
            worker_ttl=WORKER_TTL,
            prepare_for_work=False,
        )
        self.hostname, self.pid = socket.gethostname(), os.getpid()
        self._work = work
        self._enqueued = enqueued
        self._stopping = stopping
        self._beaten_at = float("-inf")
        self._error: Exception | None = None

    def run(self) -> None:
        """Until we stop, or until an error, which RQ would log in full and swallow."""
        self.work(logging_level="WARNING")
        if self._error:
            raise self._error

    @contextmanager
    def _stopping_on_error(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._error = error
            raise StopRequested from None

    def execute_job(self, job: Job, queue: RqQueue) -> None:
        with self._stopping_on_error():
            try:
                self._work()
            finally:
                with self.connection.pipeline(transaction=False) as pipeline:
                    pipeline.lrem(queue.intermediate_queue_key, 1, job.id)
                    pipeline.delete(job.key)
                    pipeline.execute()

    def dequeue_job_and_maintain_ttl(
        self, timeout: int | None, max_idle_time: int | None = None
    ) -> tuple[Job, RqQueue] | None:
        # Unlike RQ's loop, this lets a Redis error out at once: its backoff is too long for us.
        while not self._stopping.is_set():
            self.heartbeat()
            if self._enqueued.wait(STOP_POLL):
                self._enqueued.clear()
                with self._stopping_on_error():
                    if taken := self.queue_class.dequeue_any(
                        self.queues, None, connection=self.connection, serializer=self.serializer
                    ):
                        return taken
        return None

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        if time.monotonic() - self._beaten_at > HEARTBEAT_SECONDS:
            self._beaten_at = time.monotonic()
            with self._stopping_on_error():
                super().heartbeat(timeout, pipeline)

    def run_maintenance_tasks(self) -> None:
        with self._stopping_on_error():
            super().run_maintenance_tasks()  # type: ignore[no-untyped-call]

    def check_for_suspension(self, burst: bool) -> None:
        """Deadlines cannot be suspended."""

    def subscribe(self) -> None:
        """We take no remote commands."""

    def _install_signal_handlers(self) -> None:
        """Signals belong to the main thread."""
