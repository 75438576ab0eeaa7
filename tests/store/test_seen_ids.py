from engine.store import transaction
from engine.store.store import Store


def test_a_busy_day_keeps_its_ids_compact_and_still_knows_a_repeat(real_redis, monkeypatch):
    monkeypatch.setattr(transaction, "SEEN_SHARDS", 1)
    store, events = Store(real_redis), [f"event {number}" for number in range(600)]

    def committed(event):
        return store.transact(lambda each: each.once(event) or True)

    assert all(map(committed, events))
    assert not any(map(committed, events))
    assert {real_redis.object("encoding", key) for key in real_redis.scan_iter()} == {b"intset"}
    assert all(real_redis.ttl(key) > 0 for key in real_redis.scan_iter())
