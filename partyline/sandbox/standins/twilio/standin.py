"""The stand-in as its callers see it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self, TypeVar

from aiohttp import web

from bridge.channel.loop import Loop
from partyline.sandbox.standins.proxy import Proxy
from partyline.sandbox.standins.twilio.agenda import Agenda
from partyline.sandbox.standins.twilio.api import Api
from partyline.sandbox.standins.twilio.carrier import Carrier
from partyline.sandbox.standins.twilio.faults import Chaos, Fault
from partyline.sandbox.standins.twilio.files import Files
from partyline.sandbox.standins.twilio.phones import Phones
from partyline.sandbox.standins.twilio.records import (
    Accepted,
    Account,
    Answer,
    Arrival,
    Call,
    Counts,
    Job,
    Media,
    Post,
    Release,
    State,
    Text,
)
from partyline.sandbox.standins.twilio.wire import Transport, Wire
from partyline.sandbox.standins.twilio.world import Listener, Setup, World

T = TypeVar("T")


class TwilioStandIn:
    """Twilio, the carriers and any number of phones. Every method is safe on any thread.

        with TwilioStandIn() as twilio:  # give the product twilio.url and its credentials
            twilio.connect("https://games.example", via=["http://127.0.0.1:8000"])
            twilio.text("+12025550101", "new")
            replies = twilio.wait_until(lambda: twilio.received("+12025550101"))

    `per_second` is the segments or MMS that leave the queue in a second of `now` (None: no
    limit), and `latency` the real seconds before each API answer. With `manual`, nothing queued
    moves until `settle`. The last `keep` records of each kind are kept, and `keep_bytes` of media.
    Requests to the product go through `proxy`, if there is one.
    """

    def __init__(
        self,
        *,
        account_sid: str = "AC" + "0" * 32,
        auth_token: str = "sandbox-token",
        number: str = "+12025550100",
        now: Callable[[], float] = time.time,
        per_second: float | None = 1.0,
        latency: float = 0.0,
        port: int = 0,
        manual: bool = False,
        keep: int = 5_000,
        keep_bytes: int = 48_000_000,
        proxy: Proxy | None = None,
    ) -> None:
        self.account_sid, self.auth_token, self.number = account_sid, auth_token, number
        setup = Setup(account_sid, auth_token, number, now, per_second, latency, keep, keep_bytes)
        self._world = world = World(setup)
        self._wire = Wire(proxy)
        self._agenda = Agenda(world, self._perform, manual=manual)
        self._carrier = Carrier(world, self._wire, self._agenda)
        self._phones = Phones(world, self._wire, self._carrier)
        self._runners: list[web.AppRunner] = []
        self._loop = Loop("twilio-stand-in")
        files = Files(world)
        try:
            self.url = self._loop.run(self._serve(Api(world, self._carrier, files).app(), port))
            self.media_url = files.url = self._loop.run(self._serve(files.app(), 0))
        except OSError:
            self.close()
            raise

    def connect(
        self,
        public_url: str,
        *,
        via: Sequence[str] = (),
        transport: Transport | None = None,
        register: bool = True,
    ) -> None:
        """Reach what is under `public_url` through `transport`, or at each of `via` in turn.

        Posts are still signed for `public_url`. `register` sets the number's webhook, with retries.
        """
        public_url = public_url.rstrip("/")
        self._on_loop(lambda: self._wire.aim(public_url, via, transport))
        if register:
            self.account.sms_url = f"{public_url}/sms#rc=3&rp=ct,rt,5xx"

    def text(
        self,
        phone: str,
        body: str = "",
        media: Sequence[Media] = (),
        *,
        copies: int = 1,
        missing: int = 0,
    ) -> Answer | None:
        """A phone texts us. Returns the webhook's answer; None if Twilio does not forward it.

        The webhook is posted `copies` times at once, and the media gives 404 `missing` times.
        """

        async def send() -> Answer | None:
            form = self._phones.send(phone, body, tuple(media), missing, self.url)
            copies_now = max(copies, self._world.faults.copies())
            return await self._forward(Post(form, copies_now)) if form else None

        return self._loop.submit(send()).result()

    def text_later(
        self,
        phone: str,
        body: str = "",
        media: Sequence[Media] = (),
        *,
        copies: int = 1,
        missing: int = 0,
        delay: float = 0,
    ) -> None:
        """Like `text`, but the webhook is posted in the background, after `delay` seconds."""

        def queue() -> None:
            faults, now = self._world.faults, self._world.setup.now()
            if form := self._phones.send(phone, body, tuple(media), missing, self.url):
                post = Post(form, max(copies, faults.copies()))
                self._agenda.add(post, now + delay + faults.hold())

        self._on_loop(queue)

    def repeat(self, answer: Answer) -> Answer:
        """Post the text that got this answer to the webhook once more."""
        return self._loop.submit(self._forward(Post(answer.form))).result()

    def settle(self) -> None:
        """Carry out all that is due by `now`, and raise what a transport or listener raised."""
        self._loop.submit(self._agenda.settle()).result()

    def inject(self, fault: Fault, *, to: str | None = None, times: int = 1) -> None:
        """Make the next sends, to one phone or to any, go wrong. Faults take turns in order."""
        with self._world.lock:
            self._world.faults.plan(fault, to, times)

    def stir(self, chaos: Chaos) -> None:
        with self._world.lock:
            self._world.faults.set_chaos(chaos)

    def calm(self) -> None:
        """End the chaos and drop the faults that are still waiting."""
        with self._world.lock:
            self._world.faults.clear()

    def thread(self, phone: str, *, after: int = 0) -> list[Text]:
        """What the phone's screen shows, both ways, since the text whose serial is `after`."""
        with self._world.lock:
            texts, serials = self._world.state.texts, self._world.threads.get(phone, ())
            return [texts[serial] for serial in serials if serial > after]

    def received(self, phone: str, *, after: int = 0) -> list[Text]:
        return [text for text in self.thread(phone, after=after) if not text.from_phone]

    def cost(self, phone: str | None = None) -> int:
        """Millionths of a dollar spent both ways, on one phone or on all."""
        with self._world.lock:
            costs = self._world.state.costs
            return costs.get(phone, 0) if phone else sum(costs.values())

    def accepted(self, to: str | None = None) -> list[Accepted]:
        with self._world.lock:
            return [message for message in self._world.state.accepted if to in (None, message.to)]

    def answers(self) -> list[Answer]:
        with self._world.lock:
            return list(self._world.state.answers)

    def requests(self) -> list[Call]:
        with self._world.lock:
            return list(self._world.state.calls)

    def next_due(self) -> float | None:
        """When the next piece of work falls due; None when there is none left."""
        with self._world.lock:
            return min((due for due, _ in self._world.state.jobs.values()), default=None)

    @property
    def counts(self) -> Counts:
        return replace(self._world.state.counts)

    @property
    def account(self) -> Account:
        return self._world.state.account

    @property
    def version(self) -> int:
        """Grows with every change."""
        return self._world.version

    def listen(self, listener: Listener) -> None:
        """Hear of each `Text`, `Accepted` and `Answer`.

        Listeners run on the stand-in's own thread: they may read, but not text, settle or wait.
        """
        self._world.listeners.append(listener)

    def wait_until(self, condition: Callable[[], T], timeout: float = 10) -> T:
        """Try `condition` after each change and return its first true value."""
        deadline = time.monotonic() + timeout
        while True:
            seen = self.version
            if value := condition():
                return value
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError(f"The condition did not hold within {timeout} s.")
            with self._world.lock:
                if self.version == seen:
                    self._world.lock.wait(left)

    def snapshot(self) -> str:
        """The state as JSON, without faults or `connect`. Work under way is redone on restoring."""
        with self._world.lock:
            return self._world.state.model_dump_json()

    def restore(self, snapshot: str) -> None:
        """Call it after `connect`. Keep the `port`, if media addresses are to stay good."""
        state = State.model_validate_json(snapshot)

        def load() -> None:
            with self._world.changing():
                self._world.load(state)
            self._agenda.reload()

        self._on_loop(load)

    def close(self) -> None:
        if self._runners:
            self._loop.run(self._stop())
            self._loop.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _on_loop(self, work: Callable[[], None]) -> None:
        async def run() -> None:
            work()

        self._loop.submit(run()).result()

    async def _perform(self, job: Job) -> None:
        match job:
            case Release(message, fault):
                await self._carrier.release(message, fault)
            case Arrival(message, media):
                self._carrier.arrive(message, media)
            case Post(url=""):
                await self._forward(job)
            case Post(form, copies, url):
                await asyncio.gather(*(self._carrier.call_back(url, form) for _ in range(copies)))

    async def _forward(self, post: Post) -> Answer:
        copies = (self._phones.forward(post.form) for _ in range(post.copies))
        return max(await asyncio.gather(*copies), key=lambda answer: answer.ok)

    async def _serve(self, app: web.Application, port: int) -> str:
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        self._runners.append(runner)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
        return f"http://127.0.0.1:{runner.addresses[0][1]}"

    async def _stop(self) -> None:
        self._agenda.stop()
        while self._runners:
            await self._runners.pop().cleanup()
        await self._wire.close()
