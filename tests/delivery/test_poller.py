"""Who may poll a channel, and how often the lease is written."""

import threading
from types import SimpleNamespace

import pytest

from engine.store import keys
from workers.runtime import poller as polling
from workers.runtime.poller import Poller

LEASE = keys.named("poller", "chat")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(polling, "time", clock)
    return clock


def polls_until_refused(redis, during):
    """Count the polls, of five at most. `during` is called in each, with the poller."""
    stopping, cursors = threading.Event(), []
    stopping.wait = lambda seconds: stopping.set()

    def poll(inbox, cursor):
        cursors.append(cursor)
        during(poller)
        if len(cursors) == 5:
            stopping.set()
        return "next"

    poller = Poller(SimpleNamespace(redis=redis), SimpleNamespace(name="chat", poll=poll), None)
    poller.run(stopping)
    return len(cursors)


def test_a_fresh_lease_is_not_written_again(any_redis, clock):
    renewed = []  # PERSIST says whether there was an expiry to remove
    polls_until_refused(any_redis, lambda poller: renewed.append(any_redis.persist(LEASE)))
    assert renewed == [True, False, False, False, False]


def test_nobody_polls_under_anothers_lease(any_redis, clock):
    any_redis.set(LEASE, "another")
    assert polls_until_refused(any_redis, lambda poller: None) == 0


def test_a_poller_that_stalled_and_lost_its_lease_stops(any_redis, clock):
    def stall(poller):
        clock.now += polling.LEASE_SECONDS
        any_redis.set(LEASE, "another")

    assert polls_until_refused(any_redis, stall) == 1


def test_a_poller_stops_once_a_renewal_is_refused(any_redis, clock):
    def renew_in_vain(poller):
        any_redis.set(LEASE, "another")
        poller.hold()

    assert polls_until_refused(any_redis, renew_in_vain) == 1
