"""One idle table against a bare echo bot: message in to reply out, taking turns in one run.

Both poll, so both wait for the stand-in's answer. That wait would hide the difference, so it is
left out: the stand-ins answer at once.
"""

import argparse
import queue
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.cast import NAMES, table_of
from benchmarks.figures import spread
from bridge.telegram.addresses import Chat
from partyline.sandbox.friends.lines import TelegramLine
from partyline.sandbox.standins.telegram import TOKEN, Request, TelegramStandIn
from tests.support.clips import clip
from tests.support.processes import Deployment, Process
from tests.support.programs import until

WARMING = 12
PAUSE = 0.07  # so that each bot is idle again, and nobody sends 60 messages a minute
PLAYERS = 6

Timer = Callable[[], float]


def _timer(telegram: TelegramStandIn, users: list[int], texts: list[str]) -> Timer:
    replies: queue.SimpleQueue[Request] = queue.SimpleQueue()
    telegram.listen(lambda request: request.method == "sendMessage" and replies.put(request))
    turns = cycle([(user, text) for text in texts for user in users])

    def once() -> float:
        user, text = next(turns)
        time.sleep(PAUSE)
        sent = time.monotonic()
        telegram.say(user, text)
        reply = replies.get(timeout=30)
        assert reply.parameters["chat_id"] == user and replies.empty()
        return reply.at - sent

    return once


def _echo(stack: ExitStack) -> Timer:
    telegram = stack.enter_context(TelegramStandIn(limits=False))
    folder = Path(stack.enter_context(TemporaryDirectory()))
    settings = {"telegram_bot_token": TOKEN, "telegram_api_url": telegram.url}
    stack.callback(Process("echo", ["benchmarks.echo_bot"], settings, folder).kill)
    return _timer(telegram, [telegram.add_user("Ana")], ["A"])


def _table(stack: ExitStack, *, webhook: bool) -> Timer:
    """Players change their minds about a card: a real move, committed and answered."""
    folder = stack.enter_context(TemporaryDirectory())
    site = stack.enter_context(Deployment(folder, webhook=webhook))
    site.start(*(("web", "worker") if webhook else ("worker",)))
    telegram = site.telegram
    host, *guests = [telegram.add_user(name) for name in NAMES[: PLAYERS + 2]]

    def prompted(user: int) -> bool:
        stored, line = table_of(site.store, Chat(host).address), TelegramLine(telegram, user, None)
        awaited = stored.seat_of(line.address) in stored.table.awaited
        return awaited and line.shows_prompt(site.store, stored, "private")

    telegram.say(host, "new card")
    code = until(lambda: table_of(site.store, Chat(host).address)).table.code
    for guest in guests:
        telegram.say(guest, code)
    until(lambda: len(site.table(code).seats) > len(guests))
    telegram.say(host, "go")
    until(lambda: prompted(host))
    telegram.say(host, media=telegram.file("animation", clip(0, "mp4")))
    until(lambda: all(map(prompted, guests)))
    return _timer(telegram, guests[:-1], list("ABCDEFGHIJ"))  # the last keeps the stage open


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=120)
    messages = parser.parse_args(argv).messages
    with ExitStack() as stack:
        timers = {
            "echo bot": _echo(stack),
            "polling": _table(stack, webhook=False),
            "webhook": _table(stack, webhook=True),
        }
        turns = [[once() for once in timers.values()] for _ in range(WARMING + messages)]
    samples = dict(zip(timers, zip(*turns[WARMING:], strict=True), strict=True))
    print("\nOne idle table, message in to reply out")
    for name, seconds in samples.items():
        ratio = median(seconds) / median(samples["echo bot"])
        print(f"  {name}: {spread(seconds)}, {ratio:.2f} times the echo bot at p50")


if __name__ == "__main__":
    main()
