"""Getting updates to the bot: by webhook, by a callable in its place, or through getUpdates."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from yarl import URL

from bridge.channel.loop import Loop
from partyline.sandbox.standins.client import Client
from partyline.sandbox.standins.faults import Dice
from partyline.sandbox.standins.telegram.faults import Fault, Refusal
from partyline.sandbox.standins.telegram.state import Json, Pending
from partyline.sandbox.standins.telegram.world import World

# Takes an update and its headers, and returns the HTTP status.
Deliver = Callable[[Json, dict[str, str]], int]

# Telegram's pauses grow to a minute or two; nobody wants to wait that long here.
FIRST_PAUSE, LONGEST_PAUSE = 0.05, 2.0
PATIENCE = 60
ANY_HOST = "https://webhook.invalid"  # the registered address gives only the path
WEBHOOK_ACTIVE = "can't use getUpdates method while webhook is active; use deleteWebhook first"
RIVAL = "terminated by other getUpdates request; make sure that only one bot instance is running"


class Delivery:
    def __init__(self, world: World, loop: Loop, client: Client) -> None:
        self.deliver: Deliver | None = None
        self.duplicates = self.reorder = 0.0
        self.dice = Dice(0)
        self._world = world
        self._loop = loop
        self._client = client
        self._busy: set[str] = set()
        self._poller: asyncio.Event | None = None

    def flush(self) -> None:
        """Set going whatever waits. With `deliver`, try each queue now, on this thread."""
        if self.deliver is None:
            self.wake()
            return
        with self._world.lock:
            names = list(self._world.state.queues)
        for name in names:
            if self._claim(name):
                self._hand_over(name, self.deliver)

    def wake(self) -> None:
        with self._world.lock:
            state = self._world.state
            if self._poller:
                self._loop.submit(_set(self._poller))
            if state.webhook.url and self.deliver is None:
                for name in filter(self._claim, state.queues.keys() - self._busy):
                    self._loop.submit(self._drain(name))

    def _claim(self, name: str) -> bool:
        with self._world.lock:
            free = name not in self._busy
            self._busy.add(name)
            return free

    def _next(self, name: str, *, by_webhook: bool) -> Pending | None:
        """Gives the queue up if there is nothing to do, in the same breath as finding so."""
        with self._world.lock:
            waiting = self._world.sift(name)
            withdrawn = by_webhook and (self.deliver or not self._world.state.webhook.url)
            if withdrawn or not waiting:
                self._busy.discard(name)
                return None
            return self.dice.choice(waiting) if self.dice.happens(self.reorder) else waiting[0]

    def _headers(self) -> dict[str, str]:
        secret = self._world.state.webhook.secret
        return {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}

    def _conclude(self, name: str, pending: Pending, error: str) -> None:
        with self._world.lock:
            if error:
                hook = self._world.state.webhook
                hook.error, hook.error_at = error, self._world.now()
            else:
                self._world.sift(name, lambda each: each is pending)
            self._world.changed()

    def _hand_over(self, name: str, deliver: Deliver) -> None:
        pending = None
        try:
            while pending := self._next(name, by_webhook=False):
                error = _complaint(deliver(pending.update, self._headers()))
                if not error and self.dice.happens(self.duplicates):
                    deliver(pending.update, self._headers())
                self._conclude(name, pending, error)
                if error:
                    break
        finally:
            if pending:
                with self._world.lock:
                    self._busy.discard(name)

    async def _drain(self, name: str) -> None:
        pause = 0.0
        if self.dice.happens(self.reorder):
            await asyncio.sleep(FIRST_PAUSE)  # lets later updates catch up
        while pending := self._next(name, by_webhook=True):
            error = await self._post(pending.update)
            if not error and self.dice.happens(self.duplicates):
                await self._post(pending.update)
            self._conclude(name, pending, error)
            if error:
                await asyncio.sleep(pause)
            pause = min(max(pause * 2, FIRST_PAUSE), LONGEST_PAUSE) if error else 0

    async def _post(self, update: Json) -> str:
        url, body = ANY_HOST + URL(self._world.state.webhook.url).raw_path, json.dumps(update)
        headers = self._headers() | {"Content-Type": "application/json"}
        try:
            status, _, _ = await self._client.request("POST", url, PATIENCE, headers, body.encode())
        except TimeoutError:
            return "Read timeout expired"
        except ConnectionError:
            return "Connection refused"
        return _complaint(status)

    async def get_updates(self, given: Json) -> list[Json]:
        world, offset, mine = self._world, given.get("offset", 0), asyncio.Event()
        with world.lock:
            if world.state.webhook.url:
                raise Refusal(Fault(409, WEBHOOK_ACTIVE))
            world.state.allowed_updates = given.get("allowed_updates", world.state.allowed_updates)
            for name in list(world.state.queues):
                world.sift(name, lambda each: each.update["update_id"] < offset)
            if self._poller:
                self._poller.set()
            self._poller = mine
        with suppress(TimeoutError):
            async with asyncio.timeout(given.get("timeout", 0)):
                while self._poller is mine and not world.state.queues:
                    await mine.wait()
                    mine.clear()
        with world.lock:
            if self._poller is not mine:
                raise Refusal(Fault(409, RIVAL))
            self._poller = None
            return self._batch(given.get("limit", 100))

    def _batch(self, limit: int) -> list[Json]:
        waiting = [each.update for queue in self._world.state.queues.values() for each in queue]
        batch = sorted(waiting, key=lambda update: update["update_id"])[:limit]
        batch += [update for update in batch if self.dice.happens(self.duplicates)]
        if self.dice.happens(self.reorder):
            self.dice.shuffle(batch)
        return batch


async def _set(event: asyncio.Event) -> None:
    event.set()


def _complaint(status: int) -> str:
    return "" if 200 <= status < 300 else f"Wrong response from webhook: {status}"
