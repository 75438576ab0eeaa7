"""Keeps a tunnel open: waits until its name answers, and replaces it when it is lost."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import aiohttp

from bridge.channel.loop import Loop
from partyline.settings import SetupError
from partyline.tunnel.cloudflared import Cloudflared

LOOK_SECONDS = 0.25
CONNECT_SECONDS = 45
# Also before the first try: a resolver that is asked too soon remembers that there is no such name.
PROBE_PAUSE = 2
PROBE_TIMEOUT = aiohttp.ClientTimeout(total=5)
ANSWER_SECONDS = 60
WATCH_SECONDS = 1
# It reconnects by itself and keeps its name, but also tries for ever once that has been withdrawn.
LOST_SECONDS = 90
FIRST_RETRY, LONGEST_RETRY = 2, 60


class Keeper:
    """Each method returns an empty address if we are stopped meanwhile."""

    def __init__(
        self, program: str, port: int, stopping: threading.Event, say: Callable[[str], object]
    ) -> None:
        self._program, self._port = program, port
        self._stopping = stopping
        self._say = say
        self._current: Cloudflared | None = None

    def open(self) -> str:
        """A new address. Something must be answering `/healthz` on the port."""
        with ExitStack() as unless_kept:
            fresh = unless_kept.enter_context(closing(Cloudflared(self._program, self._port)))
            if not (address := self._connected(fresh)):
                return ""
            self.close()
            self._current = fresh
            unless_kept.pop_all()
        self._wait_for_answer(address)
        return "" if self._stopping.is_set() else address

    def next_address(self) -> str:
        """Returns once the tunnel has been lost and replaced."""
        while not self._stopping.wait(WATCH_SECONDS):
            if self._is_up():
                continue
            self._say("The tunnel is down, so friends elsewhere cannot reach you. Reopening it...")
            if address := self._mend():
                return address
            if not self._stopping.is_set():
                self._say("The tunnel is back, at the same address.")
        return ""

    def close(self) -> None:
        if self._current:
            self._current.close()
            self._current = None

    def _is_up(self) -> bool:
        return bool(self._current and self._current.address())

    def _mend(self) -> str:
        """The old one stays until there is another, since its name may yet come back."""
        assert self._current
        old, lost_at = self._current, time.monotonic()
        retry_at, pause, said = lost_at, FIRST_RETRY, False
        while not (self._stopping.wait(LOOK_SECONDS) or self._is_up()):
            now = time.monotonic()
            if now < retry_at or (old.running and now < lost_at + LOST_SECONDS):
                continue
            try:
                return self.open()
            except SetupError as error:
                if not said:
                    self._say(f"{error} We keep trying.")
                    said = True
                retry_at, pause = time.monotonic() + pause, min(2 * pause, LONGEST_RETRY)
        return ""

    def _connected(self, fresh: Cloudflared) -> str:
        patience = time.monotonic() + CONNECT_SECONDS
        while not self._stopping.wait(LOOK_SECONDS):
            if address := fresh.address():
                return address
            if not fresh.running or time.monotonic() > patience:
                raise SetupError(
                    f"cloudflared could not open a tunnel ({fresh.complaint()}). It needs the "
                    "internet, and a firewall that lets it out on port 7844."
                )
        return ""

    def _wait_for_answer(self, address: str) -> None:
        patience = time.monotonic() + ANSWER_SECONDS
        with closing(Loop("tunnel")) as loop:
            while not (self._stopping.wait(PROBE_PAUSE) or loop.run(_answers(loop, address))):
                if time.monotonic() > patience or not self._is_up():
                    self._say(
                        f"{address} does not answer from this computer yet. It may for others: "
                        "some networks filter such names, or are slow to learn them."
                    )
                    return


async def _answers(loop: Loop, address: str) -> bool:
    """Until the name leads to us, Cloudflare answers with a page of its own."""
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        asking = loop.session.get(
            f"{address}/healthz", timeout=PROBE_TIMEOUT, allow_redirects=False
        )
        async with asking as answer:
            report = await answer.json()
            return isinstance(report, dict) and report.get("service") == "partyline"
    return False
