"""What whole games cost for each SMS seat at list prices, played by scripted friends.

This counts messages and times nothing, so it runs in one process on a clock moved by hand.
"""

import argparse
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from statistics import mean
from tempfile import TemporaryDirectory

import structlog
from redis import Redis

from benchmarks.cast import GAMES, phone_numbers, seat_friends
from benchmarks.figures import listed
from benchmarks.launcher import prepared_media
from bridge.announce.presenters import PRESENTERS
from bridge.conversation import joining
from bridge.media.pool import MediaPool
from bridge.work.services import DOLLAR
from partyline.sandbox.friends import step
from partyline.sandbox.standins.telegram import Request
from partyline.sandbox.standins.twilio import Accepted, billing
from tests.support.party import Party
from tests.support.programs import RedisServer

MESSAGES = ("group", "MMS", "segments")
SECONDS_A_STEP = 2
LONGEST_GAME = 6 * 3600


def play(redis: Redis, pool: MediaPool, game: str, players: int, seed: int) -> dict[str, float]:
    """Money is for the whole game and one phone; messages are for a round."""
    redis.flushall()
    joining.make_seed = lambda: f"{seed}"
    with closing(Party(redis, pool)) as party:
        table = seat_friends(
            party.telegram, party.twilio, phone_numbers(), game, seed=seed, players=players
        )
        host, began, rounds = table[0], party.now, _count_by_round(party, table[0].line.group)
        while not host.friend.games_finished:
            assert party.now < began + LONGEST_GAME, "the game never ended"
            for guest in table[1:]:  # in turn, so that no two answers share a message by luck
                if step([host, guest]):
                    party.wait(SECONDS_A_STEP)
            party.wait(SECONDS_A_STEP)
        ended, phones = party.stored.table, players // 2
        # Without the lobby's round, or the farewell's if there is any other.
        whole = [rounds[number] for number in range(2, max(3, ended.round))]
        figures = {
            "rounds": ended.round,
            "dollars": party.twilio.cost() / phones / DOLLAR,
            "singly": (party.twilio.cost() + _extra_singly(party, players)) / phones / DOLLAR,
            "GO says": PRESENTERS[game].sms_cost(ended.options, players),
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


def _extra_singly(party: Party, players: int) -> int:
    """With no boards, each entry but the phone's own is an MMS, and the call to judge a text."""
    pictured = (each.body for each in party.twilio.accepted() if each.media_urls)
    boards = [body for body in pictured if "its number" in body or "is picking" in body]
    calls = [body for body in boards if "board 2 of" not in body]
    entries = sum(players - 1 - ("Yours is" in body) for body in calls if "a tie" not in body)
    return (entries - len(boards)) * billing.MMS_OUT + len(calls) * billing.SEGMENT


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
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
        for game in options.games:
            for players in options.players:
                games = [play(redis, pool, game, players, seed) for seed in range(options.seeds)]
                figures = {
                    name: (max if "most" in name else mean)(each[name] for each in games)
                    for name in games[0]
                }
                print(f"  {game} of {players}: {listed(figures, '.2f')}", flush=True)


if __name__ == "__main__":
    main()
