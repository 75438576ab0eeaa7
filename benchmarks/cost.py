"""What whole games cost for each SMS seat at list prices, played by scripted friends.

This counts messages and times nothing, so it runs in one process on a clock moved by hand.
"""

import argparse
import re
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import structlog
from redis import Redis

from benchmarks.cast import phone_numbers, seat_friends, table_of
from benchmarks.figures import listed
from bridge.announce.presenters import PRESENTERS
from bridge.conversation import joining
from bridge.media.pool import MediaPool
from bridge.work.records import StoredTable
from bridge.work.services import DOLLAR
from engine.catalog import GAMES
from engine.games.gifboss.notices import VerdictWanted
from engine.store.store import Store
from partyline.sandbox.friends.lines import PhoneLine, Place
from partyline.sandbox.standins.telegram import Request
from partyline.sandbox.standins.twilio import Accepted, billing
from tests.support.party import Party
from tests.support.programs import RedisServer
from tests.support.seats import BrowserClient

MESSAGES = ("group", "MMS", "segments")
QUICK = [("quick", [6]), ("gift quick", [6])]  # always played: the aim is under a dollar a phone
SECONDS_A_STEP = 2
LONGEST_GAME = 6 * 3600


class LinkedLine(PhoneLine):
    """A phone that joins by text, sends WEB, and then plays with its page in sight."""

    def __init__(self, party: Party, number: str) -> None:
        super().__init__(party.twilio, number)
        self._party, self._page = party, None

    def look(self, stored: StoredTable | None) -> None:
        if self._page is None and stored and stored.seated(self.address):
            self._party.twilio.text(self.number, "WEB")
            self._party.wait(SECONDS_A_STEP)
            link = re.search(r"/w/\w+", self._party.twilio.received(self.number)[-1].body)[0]
            self._page = BrowserClient(self._party.app, "")
            self._page.http.get(link)
            self._page.post(link)
        if self._page:
            self._page.look()

    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        return True

    def say(self, words: str, place: Place = "private") -> None:
        (self._page or super()).say(words)

    def send(self, picture: bytes, stored: StoredTable, place: Place) -> None:
        self._page.send(picture)


def play(
    redis: Redis, pool: MediaPool, game: str, players: int, seed: int, *, on_pages: bool = False
) -> dict[str, float]:
    """`game` follows NEW. Money is for the whole game and one phone; messages are for a round."""
    redis.flushall()
    joining.make_seed = lambda: f"{seed}"
    with closing(Party(redis, pool, browser_seats=True)) as party:
        table = seat_friends(party, phone_numbers(), game, seed=seed, players=players)
        began, rounds = party.now, _count_by_round(party, table.friends[0].line.group)
        extra, linked = _extra_singly(party), []
        for friend in table.friends:
            if on_pages and isinstance(friend.line, PhoneLine):
                friend.line = LinkedLine(party, friend.line.number)
                linked.append(friend.line)
        while not table.games_finished:
            assert party.now < began + LONGEST_GAME, "the game never ended"
            for friend in table.friends:  # in turn, so that no two answers share a message by luck
                for line in linked:
                    line.look(table_of(party.store, line.address))
                if table.step([friend]):
                    party.wait(SECONDS_A_STEP)
            party.wait(SECONDS_A_STEP)
        ended, phones = party.stored.table, players // 2
        prices = party.program.services.channels["sms"].can.prices
        traffic = PRESENTERS[ended.options.game].traffic_a_round(ended.options, players)
        # Without the lobby's round, or the farewell's if there is any other.
        whole = [rounds[number] for number in range(2, max(3, ended.round))]
        figures = {
            "rounds": ended.round,
            "dollars": party.twilio.cost() / phones / DOLLAR,
            "singly": (party.twilio.cost() + extra.total()) / phones / DOLLAR,
            "GO says": prices.of(traffic) * ended.likely_rounds / DOLLAR,
        }
        for kind in MESSAGES:
            counts = [[n for (_, of), n in each.items() if of == kind] or [0] for each in whole]
            figures[kind] = mean(map(sum, counts)) / (1 if kind == "group" else phones)
            figures[f"most {kind}"] = max(map(max, counts))
        return figures


def _count_by_round(party: Party, group: int) -> dict[int, Counter[tuple[object, str]]]:
    rounds: dict[int, Counter[tuple[object, str]]] = defaultdict(Counter)

    def count(to: object, kind: str, amount: int) -> None:
        rounds[party.stored.table.round][to, kind] += amount

    def on_telegram(call: Request) -> None:
        if call.method.startswith("send") and call.parameters["chat_id"] == group:
            count(group, "group", 1)

    def on_twilio(news: object) -> None:
        if isinstance(news, Accepted):
            count(news.to, "MMS" if news.media_urls else "segments", news.segments)

    party.telegram.listen(on_telegram)
    party.twilio.listen(on_twilio)
    return rounds


def _extra_singly(party: Party) -> Counter[tuple[str, int]]:
    """With no boards, each entry but the phone's own is an MMS, and the call to judge a text."""
    extra: Counter[tuple[str, int]] = Counter()

    def on_twilio(news: object) -> None:
        if not (isinstance(news, Accepted) and news.media_urls):
            return
        table, seat = party.stored.table, party.stored.seat_of(f"sms:{news.to}")
        prompt = table.current and table.current.prompt(table, seat)
        if isinstance(prompt, VerdictWanted) and any(tile.media for tile in prompt.tiles):
            call = news.to, table.timer.serial
            if call not in extra:
                others = [] if prompt.tie else [t for t in prompt.tiles if t.number != prompt.yours]
                extra[call] = len(others) * billing.MMS_OUT + billing.SEGMENT
            extra[call] -= billing.MMS_OUT

    party.twilio.listen(on_twilio)
    return extra


def prepared_media() -> None:
    """Decode each file and draw each kind of picture once. Downloads and storing go on as ever."""
    run, done = MediaPool.run, {}

    def run_once(pool: MediaPool, function: str, /, *args: Any, **kwargs: Any) -> Any:
        if function.endswith("same_as") and len(args[1]) > 1:
            return [run_once(pool, function, args[0], (other,))[0] for other in args[1]]
        whole = [tuple(each) if isinstance(each, list) else each for each in args]
        key = (function, args[1]) if isinstance(args[0], list) else (function, *whole)
        if key not in done:
            done[key] = run(pool, function, *args, **kwargs)
        return done[key]

    MediaPool.run = run_once


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="*", choices=GAMES, default=list(GAMES))
    parser.add_argument("--players", nargs="+", type=int, default=[4, 8])
    parser.add_argument("--seeds", type=int, default=2, help="games to average over")
    options = parser.parse_args(argv)
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    prepared_media()
    print("\nA whole game, for each SMS seat; messages are for a round")
    with TemporaryDirectory() as folder, closing(MediaPool()) as pool, ExitStack() as stack:
        server = RedisServer(folder, "--appendonly", "no")
        stack.callback(server.kill)
        redis = Redis.from_url(server.url)
        for game, sizes in [*((game, options.players) for game in options.games), *QUICK]:
            for players in sizes:
                games = [play(redis, pool, game, players, seed) for seed in range(options.seeds)]
                figures = {
                    name: (max if "most" in name else mean)(each[name] for each in games)
                    for name in games[0]
                }
                paged = play(redis, pool, game, players, 0, on_pages=True)
                figures["with WEB"] = paged["dollars"]
                print(f"  {game} of {players}: {listed(figures, '.2f')}", flush=True)


if __name__ == "__main__":
    main()
