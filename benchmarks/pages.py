"""One table with a large audience: how soon a move is on every page, and what webhooks pay for it.

Eight friends play Winning GIF in a group while strangers text us, first with no page open and
then with the crowd, which runs in processes of its own.
"""

import argparse
import gc
import json
import math
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import viewers
from benchmarks.cast import NAMES, phone_numbers, table_of
from benchmarks.figures import DiskStalls, Yardstick, percentile, resident_megabytes, spread
from benchmarks.footage import Footage
from bridge.telegram.addresses import Chat
from bridge.work.records import StoredTable
from tests.support.processes import Deployment
from tests.support.programs import until

PLAYERS, CLIP_SECONDS = 8, 3
PAUSE = 0.75  # before each player's vote, so that theirs are spread among the audience's
STRANGERS_PAUSE = 0.1
TARGET = 0.150


class Game:
    def __init__(self, site: Deployment, port: int, clips: list[bytes]) -> None:
        self.site, self.telegram, self.port, self.clips = site, site.telegram, port, clips
        self.moves: list[tuple[float, str]] = []  # when each was sent, and what it led to
        self.own_webhooks: list[float] = []
        self.counted: list[int] = []  # the audience's votes in each round
        self.yardstick = Yardstick()
        self.telegram.deliver_with(self._deliver)
        self.users = [self.telegram.add_user(name) for name in NAMES[:PLAYERS]]
        self.group = self.telegram.add_group("Friends", *self.users)
        self.say(1, "/new points 100 samegif off audience counts")
        for seat in range(2, PLAYERS + 1):
            self.say(seat, "/join")
        self.say(1, "/go")

    @property
    def stored(self) -> StoredTable:
        return table_of(self.site.store, Chat(self.users[0]).address)

    def say(self, seat: int, text: str = "", **how: object) -> None:
        """Returns once its webhook has been answered."""
        self.telegram.say(self.users[seat - 1], text, chat=self.group, **how)

    def play_to_the_vote(self) -> None:
        self.say(self.stored.table.play.boss, "/draw")
        for seat in self.stored.table.awaited:
            self.say(seat, media=self.telegram.file("animation", self.clips[seat - 1]))
        until(lambda: self.stored.table.audience_choices, 60)

    def vote(self) -> None:
        stored = self.stored
        *others, last = stored.table.awaited
        for seat in *others, last:
            time.sleep(PAUSE)
            if seat == last:
                self.counted.append(self.site.store.audience.tally(stored.ballot).total())
            began = time.monotonic()
            self.say(seat, "2" if stored.table.play.stage.number_of(seat) == 1 else "1")
            self.own_webhooks.append(time.monotonic() - began)
            _, frame = self._ask("GET", f"/t/{stored.page}/live")
            self.moves.append((began, viewers.read_page(json.loads(frame)["data"]).moment))
        time.sleep(PAUSE)
        self.yardstick.measure()

    def _deliver(self, update: object, headers: dict[str, str]) -> int:
        return self._ask("POST", "/telegram", body=json.dumps(update), headers=headers)[0]

    def _ask(self, method: str, path: str, **request: object) -> tuple[int, bytes]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, **request)
            answer = connection.getresponse()
            return answer.status, answer.read()


@contextmanager
def strangers(site: Deployment, numbers: Iterator[str], seconds: list[float]) -> Iterator[None]:
    """Each asks for the menu, and the time until that webhook is answered joins `seconds`."""
    stopping = threading.Event()

    def text() -> None:
        while not stopping.wait(STRANGERS_PAUSE):
            began = time.monotonic()
            status = site.twilio.text(next(numbers), "menu").status
            seconds.append(time.monotonic() - began if status == 200 else math.inf)

    thread = threading.Thread(target=text)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def play(game: Game, rounds: int, numbers: Iterator[str], heading: str) -> None:
    game.moves, game.own_webhooks, game.counted, others = [], [], [], []
    for _ in range(rounds):
        game.play_to_the_vote()
        with strangers(game.site, numbers, others):
            game.vote()
    print(f"  {heading}")
    print(f"    a player's webhook: {spread(game.own_webhooks)}")
    print(f"    a stranger's webhook: {spread(others)}")


def delays(moves: list[tuple[float, str]], frames: list[tuple[float, str]]) -> Iterator[float]:
    """Until one page showed each move, or one that came after it."""
    for place, (sent, _) in enumerate(moves):
        later = {moment for _, moment in moves[place:]}
        yield next((at - sent for at, moment in frames if moment in later), math.inf)


def start(part: Callable[[Connection], None]) -> Connection:
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    with theirs:
        spawn.Process(target=part, args=(theirs,), daemon=True).start()
    ours.recv()
    return ours


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=1000)
    parser.add_argument("--voters", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--clips", type=Path, help="a folder of real clips")
    parser.add_argument("--apart", action="store_true", help="a web process for the crowd alone")
    options = parser.parse_args(argv)
    footage, numbers = Footage(options.clips), phone_numbers()
    clips = [footage.from_telegram(CLIP_SECONDS) for _ in range(PLAYERS)]
    with TemporaryDirectory() as folder, Deployment(folder) as site:
        web, _ = site.start("web", "worker")
        for_pages = site.start("web")[0] if options.apart else web
        site.twilio.connect(site.public_url, via=[web.url])
        gc.disable()  # the generator's own pauses would be timed as ours
        game, stalls = Game(site, web.port, clips), DiskStalls(site.redis)
        print(f"\nOne table's pages, over {options.rounds} rounds")
        play(game, options.rounds, numbers, "no page open")

        crowd = viewers.Crowd(for_pages.port, game.stored.page, options.pages, options.voters)
        pipes = [start(crowd.watch), start(crowd.fetch)]
        play(game, options.rounds, numbers, f"{options.pages} pages, {options.voters} voting")
        memory = resident_megabytes(site)["web"]
        game.say(1, "/close")
        seen, clips_seen = (pipe.recv() for pipe in pipes)

        reached = [delay for frames in seen.frames for delay in delays(game.moves, frames)]
        print(f"    a move reaches a page: {spread(reached)}")
        print(f"    an audience vote is answered: {spread(seen.seconds)}; counted {game.counted}")
        print(f"    a page has its clips: {spread(clips_seen.seconds)}")
        print(f"    {clips_seen.megabytes:.0f} MB of clips; the web process takes {memory} MB")
        print(f"  {game.yardstick}; {stalls}")
    met = percentile(reached, 0.95) <= TARGET and set(game.counted) == {options.voters}
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
