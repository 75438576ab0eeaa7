"""One sender or table sends slow files, and the media children still serve everybody else."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge.media.refusals import TooHeavy
from bridge.work.records import Debt, Job
from engine.store import keys
from tests.support.clips import clip
from tests.support.programs import until
from tests.support.wording import worded
from workers.fairness.intake import LARGE
from workers.fairness.turns import Turns

EIGHT = "Ana Ben Cy Di Ed Flo Gus Hal Ida"  # and their Boss
SLOW = b"slow"


class Children:
    """Three of them. A file that starts with SLOW holds one until released, and costs 15 s."""

    def __init__(self, party, monkeypatch):
        self.calls, self.held, self.downloads, self.release = [], [], [], threading.Event()
        self._party, self._used = party, threading.local()
        pool, channel = party.program.pool, party.program.services.channels["telegram"]
        self._run, fetch = pool.run, channel.fetch

        async def noted_fetch(file, limit):
            self.downloads.append(file.source)
            return await fetch(file, limit)

        monkeypatch.setattr(channel, "fetch", noted_fetch)
        monkeypatch.setattr(pool, "size", 3)
        monkeypatch.setattr(pool, "run", self.run)
        monkeypatch.setattr(pool, "cpu_used", lambda: getattr(self._used, "seconds", 0))

    def run(self, function, *args, **details):
        self.calls.append(function.partition(":")[2])
        if isinstance(args[0], bytes) and args[0].startswith(SLOW):
            self.held.append(args[0][:8])
            self.release.wait()
            self._used.seconds = getattr(self._used, "seconds", 0) + 15
            raise TooHeavy
        return self._run(function, *args, **details)

    def work_until(self, condition):
        """Unlike `settle`, this does not wait for the work that is held."""

        def worked():
            self._party.now += 0.01
            for job in self._party.program.worker.jobs.values():
                job()
            return condition()

        until(worked, 60)

    def finish(self):
        self.release.set()
        until(lambda: not self._party.store.agenda.held())
        self._party.idle = set()
        self._party.settle()


@pytest.fixture
def children(party, monkeypatch):
    children = Children(party, monkeypatch)
    yield children
    children.release.set()


def answering(party, friends="Ana Ben Cy"):
    """A new table in a group of its own, whose Boss has played. Returns the group and everybody."""
    party.group = None
    boss, *entrants = party.table("wait 3600", friends=friends, phones="")
    boss.say("/draw")
    return party.group, boss, entrants


def reached(party):
    return {limit: n for limit, n in party.store.restrictions.reached_today().items() if n}


def has_board(group):
    return group.last.media and "1" in group.last.labels


def test_one_tables_slow_files_hold_one_child_and_another_table_plays_on(party, children):
    _, _, loud = answering(party, EIGHT)
    group, _, quiet = answering(party)
    party.idle = {"media"}
    for player in loud * 3:
        player.send(SLOW + player.name.encode(), where=player)
    for seed, player in enumerate(quiet):
        player.gif(seed)

    children.work_until(lambda: has_board(group) and children.held)

    assert len(children.held) == 1
    assert len(children.downloads) <= len(loud) + len(quiet)
    children.finish()


def test_a_board_is_drawn_while_many_tables_decode(party, children):
    noisy = [answering(party) for _ in range(4)]
    group, _, (ben, cy) = answering(party)
    ben.gif(1)
    party.idle = {"media"}
    cy.gif(2)
    party.program.worker.jobs["media"]()
    until(lambda: not party.store.agenda.held())  # the board is due, and not begun
    boards = party.store.agenda.due("media", 10)
    party.store.transact(lambda t: [t.schedule("media", name, party.now + 30) for name in boards])
    for _, _, entrants in noisy:
        for player in entrants:
            player.send(SLOW, where=player)
    children.work_until(lambda: len(children.held) == 2)

    party.store.transact(lambda t: [t.schedule("media", name, party.now) for name in boards])
    children.work_until(lambda: has_board(group))

    assert len(children.held) == 2
    children.finish()


def test_a_sender_holds_one_child_however_many_tables_and_decks_they_use(party, children):
    _, _, (ben, _) = answering(party)
    group, _, quiet = answering(party)
    party.idle = {"media"}
    ben.send(SLOW, where=ben)
    for number in range(30):
        ben.send(SLOW, "document", f"{number}.json", where=ben)
    for seed, player in enumerate(quiet):
        player.gif(seed)

    children.work_until(lambda: has_board(group) and children.held)

    assert len(children.held) == 1
    assert len(children.downloads) == 2 + len(quiet)
    children.finish()


def test_a_table_has_only_two_large_files_in_memory(party, children):
    _, _, loud = answering(party, EIGHT)
    group, _, quiet = answering(party)
    party.idle = {"media"}
    for player in loud:
        player.send(SLOW + bytes(LARGE), where=player)
    for seed, player in enumerate(quiet):
        player.gif(seed)

    children.work_until(lambda: has_board(group) and children.held)

    assert len(children.downloads) == 2 + len(quiet)
    children.finish()
    assert all(worded(TooHeavy()) in player.text for player in loud)


def test_tables_are_served_in_turn_and_our_own_clips_first():
    turns, order = Turns(1), []

    def work(table, sender):
        with turns.take(table, file_from=sender):
            order.append(table)

    line = [*(("A", f"a{n}") for n in range(3)), ("B", "b1"), ("B", "b2"), ("C", "c"), ("D", "")]
    with ThreadPoolExecutor(len(line)) as threads, turns.take("A", file_from="a"):
        for place, each in enumerate(line, 1):
            threads.submit(work, *each)
            until(lambda place=place: len(turns._waiting) == place)

    assert "".join(order) == "DBCABAA"


@pytest.mark.parametrize("ending", ["close", "undo", "leave", "skip", "forget me"])
def test_a_file_that_nobody_awaits_is_not_downloaded(party, children, ending):
    _, ana, (ben, _, _) = answering(party, "Ana Ben Cy Di")
    party.idle = {"media"}
    ben.gif(1)
    (ana if ending in ("close", "skip") else ben).say(f"/{ending}")
    party.wait(60)

    children.finish()

    assert not children.downloads
    assert not list(party.store.names(Job))


def test_the_deck_of_somebody_forgotten_is_not_downloaded(party, children):
    ana = party.friend("Ana")
    party.idle = {"media"}
    ana.send(b'["A card"]', "document", "mine.json", where=ana)
    ana.whisper("forget me")
    children.finish()
    assert not children.downloads


def test_files_that_wait_for_a_child_are_not_decoded_after_close(party, children):
    _, ana, loud = answering(party, EIGHT)
    party.idle = {"media"}
    for player in loud:
        player.send(SLOW, where=player)
    children.work_until(lambda: len(children.downloads) == len(loud) and children.held)
    party.idle = set(party.program.worker.jobs)
    ana.say("/close")

    children.finish()

    assert len(children.held) == 1
    assert not list(party.store.names(Job))


@pytest.mark.parametrize(("good", "downloads"), [(True, 1), (False, 2)])
def test_a_replaced_entry_is_fetched_only_if_the_later_one_fails(party, children, good, downloads):
    _, _, (ben, _) = answering(party)
    party.idle = {"media"}
    for data in (clip(1, "mp4"), clip(2, "mp4"), clip(3, "mp4") if good else b"broken"):
        ben.send(data, where=ben)

    children.finish()

    assert len(children.downloads) == downloads
    assert len(party.stage.entries) == 1


@pytest.mark.parametrize("ending", ["/close", "/undo"])
def test_the_picture_of_a_stage_that_has_passed_is_not_drawn(party, children, ending):
    ana, *_ = party.table(phones="Dana")
    party.idle = {"media"}
    for words in ("/draw", ending):
        ana.say(words)

    children.finish()

    assert not children.calls
    assert not party.store.redis.exists(keys.agenda("sends"), keys.agenda("media"))


def test_a_card_played_again_is_drawn_and_so_is_a_picture_that_outlasts_its_stage(party, children):
    ana, *_ = party.table(phones="Dana")
    party.idle = {"media"}
    for words in ("/invite", "/card Again", "/undo", "/card Again"):
        ana.say(words)

    children.finish()

    assert sorted(children.calls) == ["draw_card", "draw_invite"]
    assert party.group.last.media


def test_a_sender_of_slow_files_is_told_reported_and_soon_forgiven(party, children, logs):
    _, _, (ben, cy) = answering(party)
    children.release.set()
    for _ in range(6):
        ben.send(SLOW, where=ben)

    assert len(children.downloads) == 3
    assert ben.text.count(worded("no-time-for-you")) == 3
    assert reached(party) == {"sender_decoding": 3}
    assert [entry["limit"] for entry in logs if "limit" in entry] == ["sender_decoding"]
    cy.gif(1)
    party.wait(150)
    ben.gif(2, where=ben)
    assert len(party.stage.board) == 2


def test_a_table_past_its_share_still_takes_each_players_first_file(party, children):
    _, _, (*loud, last) = answering(party, EIGHT)
    children.release.set()
    for player in loud * 2:
        player.send(SLOW, where=player)
    last.gif(1)

    assert len(children.held) == len(loud)
    assert all(worded("no-time-for-the-table") in player.last.text for player in loud)
    assert reached(party) == {"table_decoding": len(loud)}
    assert len(party.stage.entries) == 1


def test_ordinary_files_cost_nothing_of_a_share(party, children):
    _, _, (ben, _) = answering(party)
    for seed in range(12):
        ben.gif(seed % 2, where=ben)
    assert not reached(party)
    assert not list(party.store.names(Debt))
