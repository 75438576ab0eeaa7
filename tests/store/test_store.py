"""The commit, the agenda and the outbox, on fakeredis and on a real Redis."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.store import keys
from engine.store.agenda import LEASE_SECONDS
from engine.store.media import StorageFull
from engine.store.outbox import Finish, Start
from engine.store.record import Record
from engine.store.store import Store


class Tally(Record):
    kind = "tally"
    count: int = 0


class Time:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def store(any_redis, time):
    return Store(any_redis, time, media_quota=100)


def add_one(store, event, source=None):
    def work(transaction):
        transaction.once(event, source)
        tally = transaction.get(Tally, "t") or Tally()
        tally.count += 1
        transaction.put("t", tally, life=60)
        transaction.post("someone", tally, transaction.now)

    store.transact(work)


def post(store, address="someone"):
    store.transact(lambda transaction: transaction.post(address, Tally(), transaction.now))


@pytest.mark.parametrize("source", [None, "sms:+12025550101"])
def test_simultaneous_events_each_count_once_however_often_they_come(store, source):
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda n: add_one(store, f"event {n % 20}", source), range(60)))

    assert store.get(Tally, "t").count == 20
    [waiting] = store.outbox.read(["someone"])
    assert [Tally.load(message).count for message in waiting.messages] == list(range(1, 21))


def test_an_event_is_remembered_for_a_whole_day(store, time):
    add_one(store, "event")
    time.now += keys.DAY
    add_one(store, "event")

    assert store.get(Tally, "t").count == 1


def test_an_endless_sender_fills_nothing_and_a_whole_poll_may_still_come_again(store):
    events = [f"event {number}" for number in range(300)]
    add_one(store, "early", "Ben")
    for event in events + events[-100:]:
        add_one(store, event, "Ana")
    add_one(store, "early", "Ben")

    assert store.get(Tally, "t").count == 301
    assert store.redis.llen(keys.recent("Ana")) == 128
    assert store.redis.ttl(keys.recent("Ana")) > keys.DAY


def test_a_rare_event_leaves_one_key_that_expires(store):
    store.transact(lambda transaction: transaction.once("event"))

    [key] = store.redis.keys()
    assert keys.DAY < store.redis.ttl(key) <= 2 * keys.DAY


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_rare_event_from_before_an_upgrade_is_still_known(store, time, days_later):
    store.redis.sadd("partyline:seen:20833:7", 832637618904673799)  # as format 1 stored "event"
    time.now = (20833.5 + days_later) * keys.DAY
    add_one(store, "event")
    add_one(store, "another")

    assert store.get(Tally, "t").count == 1


def test_a_commit_stores_any_text_and_any_number_exactly(store):
    text, number = '"\\ \n\x00 é 🎉 \u2028', 2**60 + 1
    store.transact(lambda transaction: transaction.write("RPUSH", "k", text, text.encode(), number))

    assert store.redis.lrange("k", 0, -1) == [text.encode(), text.encode(), b"%d" % number]


def test_work_that_fails_writes_nothing(store):
    def work(transaction):
        transaction.put("t", Tally(), life=60)
        raise KeyError

    with pytest.raises(KeyError):
        store.transact(work)
    assert store.redis.keys() == []


def test_an_item_is_leased_when_due_and_again_only_if_its_holder_dies(store, time):
    store.transact(lambda transaction: transaction.schedule("deadlines", "item", time.now + 10))
    rival = Store(store.redis, time).agenda
    time.now += 9.999
    assert store.agenda.lease("deadlines", 5) == []
    time.now += 0.002
    assert len(store.agenda.lease("deadlines", 5)) == 1

    for _ in range(3):
        time.now += LEASE_SECONDS - 1
        store.agenda.renew()
        assert rival.lease("deadlines", 5) == []
    time.now += LEASE_SECONDS
    assert [lease.item for lease in rival.lease("deadlines", 5)] == ["item"]


def test_appending_disturbs_no_lease_and_finishing_strands_nothing(store):
    post(store)
    [lease] = store.agenda.lease("sends", 5)
    post(store)
    assert store.agenda.lease("sends", 5) == []

    store.outbox.finish(Finish(lease, b"", length=1, taken=1))
    [lease] = store.agenda.lease("sends", 5)
    store.outbox.finish(Finish(lease, b"", length=1, taken=1))
    assert store.redis.keys() == []


@pytest.mark.parametrize("hold", [True, False])
def test_a_new_message_cuts_a_wait_short_but_not_a_hold(store, time, hold):
    post(store)
    [lease] = store.agenda.lease("sends", 5)
    store.outbox.finish(Finish(lease, b"", length=1, due=time.now + 30, hold=hold))
    post(store)

    assert store.agenda.next_due() == {"sends": time.now + 30 * hold}


def start(lease, *, urgent=True, airtime=1, cost=0):
    return Start(lease, "sms", b"{}", airtime, 0, 0, urgent, cost, prompts=[])


def test_a_holder_that_lost_its_lease_can_neither_send_nor_finish(store, time):
    post(store)
    [old] = store.agenda.lease("sends", 5)
    time.now += LEASE_SECONDS
    store.agenda.lease("sends", 5)
    store.outbox.finish(Finish(old, b"", length=1, taken=1))

    assert store.outbox.begin([start(old)], budget=0) == [("lost", 0)]
    assert store.outbox.read(["someone"])[0].length == 1


def test_the_shared_rate_counts_segments_and_puts_prompts_first(store, time):
    for address in "abcd":
        post(store, address)
    a, b, c, d = store.agenda.lease("sends", 5)
    starts = [start(a, airtime=3), start(b, urgent=False), start(c), start(d)]
    answers = store.outbox.begin(starts, budget=0)

    assert [status for status, _ in answers] == ["go", "later", "booked", "booked"]
    assert [at - time.now for _, at in answers[2:]] == [3, 4]


def test_the_budget_stops_at_the_limit_until_the_next_day(store, time):
    post(store)

    def send():
        [lease] = store.agenda.lease("sends", 5)
        [(status, _)] = store.outbox.begin([start(lease, airtime=0, cost=40)], budget=100)
        store.outbox.finish(Finish(lease, b"", length=1))
        return status

    assert [send() for _ in range(3)] == ["go", "go", "budget"]
    assert store.restrictions.spent_today() == 80
    time.now += keys.DAY
    assert send() == "go"


def test_a_beginning_whose_answer_was_lost_is_charged_and_booked_once(store, time):
    for address in "abc":
        post(store, address)
    a, b, c = (start(lease, airtime=3, cost=60) for lease in store.agenda.lease("sends", 5))
    first = store.outbox.begin([a, b], budget=150)

    assert store.outbox.begin([a, b], budget=150) == first == [("go", 60), ("booked", time.now + 3)]
    assert store.restrictions.spent_today() == 60
    assert store.outbox.begin([c], budget=150) == [("booked", time.now + 6)]


@pytest.mark.parametrize(("owner", "most"), [("sender", 50), ("table", 75)])
def test_an_owner_past_its_share_leaves_room_for_others(store, time, owner, most):
    store.media.put("a", "image/gif", bytes(most), life=10, **{owner: "greedy"})
    with pytest.raises(StorageFull, match=f"{owner}_storage"):
        store.media.put("b", "image/gif", bytes(1), life=10, **{owner: "greedy"})
    store.media.put("c", "image/gif", bytes(25), life=1000, **{owner: "modest"})

    time.now += 10
    assert store.media.used() == 25
    store.media.put("b", "image/gif", bytes(25), life=10, **{owner: "greedy"})
    assert store.media.used() == 50


def test_files_from_before_owners_count_until_they_go_and_no_owner_is_left_behind(store, time):
    store.redis.hset(keys.MEDIA_SIZES, mapping={"old": 90, "total": 90})
    store.redis.zadd(keys.MEDIA_EXPIRY, {"old": time.now + 10})
    with pytest.raises(StorageFull, match=r"^storage"):
        store.media.put("a", "image/gif", bytes(20), life=10, sender="ana", table="T")
    time.now += 10
    store.media.put("a", "image/gif", bytes(20), life=10, sender="ana", table="T")
    time.now += 10
    store.media.put("b", "image/gif", bytes(5), life=10)

    assert store.redis.hgetall(keys.MEDIA_SIZES) == {b"total": b"5", b"b": b"5", b"owners:b": b""}


def test_media_keeps_to_its_quota_and_expired_files_free_it(store, time):
    store.media.put("a", "image/gif", bytes(60), life=1000)
    store.media.put("a", "image/gif", bytes(70), life=1000)
    with pytest.raises(StorageFull):
        store.media.put("b", "image/gif", bytes(40), life=1000)

    store.transact(lambda transaction: store.media.keep_for(transaction, ["a"], 0))
    store.media.put("b", "image/gif", bytes(100), life=1000)
    assert (store.media.read("a"), store.media.read("b")) == (b"", bytes(100))


def test_the_clock_is_rediss_and_never_ahead_of_it(any_redis):
    store = Store(any_redis)
    for _ in range(50):
        ours, (seconds, microseconds) = store.now(), any_redis.time()
        assert -60 < ours - (seconds + microseconds / 1e6) <= 0.001
