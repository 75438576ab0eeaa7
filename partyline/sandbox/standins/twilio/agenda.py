"""Carrying out jobs as they fall due on a clock that the caller may control."""

import asyncio
import heapq
import itertools
from collections.abc import Awaitable, Callable

import structlog

from partyline.sandbox.standins.twilio.records import Job, Post
from partyline.sandbox.standins.twilio.world import World, new_sid

LONGEST_SLEEP = 0.25  # real seconds, since the clock may jump


class Agenda:
    """Used only on the stand-in's loop. A job stays in the state until it is done."""

    def __init__(
        self, world: World, perform: Callable[[Job], Awaitable[object]], *, manual: bool
    ) -> None:
        self._world = world
        self._perform = perform
        self._manual = manual
        self._order = itertools.count()
        self._waiting: list[tuple[float, int, str]] = []
        self._lanes: dict[str, asyncio.Task[None]] = {}  # the last job started in each
        self._timer: asyncio.TimerHandle | None = None
        self._error: Exception | None = None  # the first since the last `settle`

    def add(self, job: Job, due: float) -> None:
        key = new_sid("")
        with self._world.lock:
            self._world.state.jobs[key] = (due, job)
        heapq.heappush(self._waiting, (due, next(self._order), key))
        if self._waiting[0][2] == key:
            self._set_timer()

    def reload(self) -> None:
        jobs = self._world.state.jobs
        self._waiting = sorted((due, next(self._order), key) for key, (due, _) in jobs.items())
        self._set_timer()

    async def settle(self) -> None:
        self._start_due()
        while self._lanes:
            await asyncio.gather(*self._lanes.values())
            self._start_due()
        error, self._error = self._error, None
        if error:
            raise error

    def stop(self) -> None:
        self._waiting.clear()
        self._manual = True
        self._set_timer()
        for task in self._lanes.values():
            task.cancel()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._waiting and not self._manual:
            wait = min(self._waiting[0][0] - self._world.now(), LONGEST_SLEEP)
            self._timer = asyncio.get_running_loop().call_later(wait, self._start_due)

    def _start_due(self) -> None:
        while self._waiting and self._waiting[0][0] <= self._world.now():
            key = heapq.heappop(self._waiting)[2]
            job = self._world.state.jobs[key][1]
            lane = "" if self._manual else _lane(job)  # one at a time, a test repeats exactly
            self._lanes[lane] = asyncio.create_task(
                self._run(key, job, lane, self._lanes.get(lane))
            )
        self._set_timer()

    async def _run(self, key: str, job: Job, lane: str, ahead: asyncio.Task[None] | None) -> None:
        if ahead:
            await ahead
        try:
            await self._perform(job)
        except Exception as error:  # from a transport or a listener
            self._error = self._error or error
            structlog.get_logger().error("twilio_stand_in_job_failed", error=type(error).__name__)
        with self._world.changing() as state:
            state.jobs.pop(key, None)
        if self._lanes[lane] is asyncio.current_task():
            del self._lanes[lane]


def _lane(job: Job) -> str:
    """Jobs in one lane keep their order, so that only an injected fault reorders texts."""
    if isinstance(job, Post):
        return job.form["MessageSid" if job.url else "From"]
    return f"to {job.message.to}"
