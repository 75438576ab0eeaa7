import gzip
import io
import stat
import threading

import pytest
from fakeredis import FakeRedis, FakeServer
from redis import Redis

from bridge.work.records import StoredTable
from engine.store import keys
from engine.store.backup import STAGING, BackupError, restore_backup, write_backup
from engine.store.store import Store
from partyline.settings import SetupError
from tests.support.stored import contents


def unseen(done, total):
    pass


def saved(redis, progress=unseen):
    file = io.StringIO()
    write_backup(redis, file, progress)
    return file.getvalue()


def restore(redis, text, progress=unseen):
    restore_backup(redis, io.StringIO(text), progress)


def fill(redis):
    redis.set("partyline:text", b"\xff\x00\n", ex=500)
    redis.rpush("partyline:list", *range(2500))
    redis.sadd(keys.OPT_OUTS, "a", "")
    redis.hset("partyline:hash", mapping=dict.fromkeys(range(1500), "é"))
    redis.zadd(keys.MEDIA_EXPIRY, {"deck": float("inf"), "clip": 1_800_000_000.123456})
    redis.hset(keys.media("clip"), mapping={"mime": "image/gif", "data": bytes(range(256))})


@pytest.fixture
def backup_text():
    redis = FakeRedis(server=FakeServer())
    fill(redis)
    return saved(redis)


def test_every_kind_of_key_comes_back_on_another_server(any_redis):
    fill(any_redis)
    before, other = contents(any_redis), FakeRedis(server=FakeServer())
    restore(other, saved(any_redis))
    assert contents(other) == before
    any_redis.flushall()
    restore(any_redis, saved(other))
    assert contents(any_redis) == before
    assert 400 < any_redis.ttl("partyline:text") <= 500


def test_a_game_plays_on_with_its_timer_outbox_and_pictures(
    make_party, real_redis, redis_server, command, tmp_path
):
    party = make_party(real_redis)
    ana, ben, dana, eli = party.table("points 1")
    ana.say("/card Monday again")
    ben.gif(1)
    dana.gif(2)
    party.idle.add("sends")
    ana.say("/say we are saved")
    before, file = contents(real_redis), tmp_path / "night.backup"

    assert "Saved" in command("backup", file, redis_url=redis_server.url).output
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    real_redis.flushall()
    assert "Restored" in command("restore", file, redis_url=redis_server.url).output
    assert contents(real_redis) == before

    party.idle.clear()
    party.wait(20)
    assert eli.text.count("we are saved") == 1
    party.time_out()  # Eli never answers
    assert dana.last.media
    party.all_vote_for(dana, [ana, ben, eli, dana])
    assert party.stored.table.winners == [party.stored.table.find("Dana")]


def test_no_commit_is_half_in_a_backup(real_redis):
    store, stop = Store(real_redis), threading.Event()
    names = [f"partyline:count:{number}" for number in range(300)]

    def raise_all(transaction):
        for name in names:
            transaction.write("INCR", name)

    def play():
        while not stop.is_set():
            store.transact(raise_all)

    store.transact(raise_all)
    player = threading.Thread(target=play)
    player.start()
    try:
        moments = set()
        while len(moments) < 3:
            copy = FakeRedis(server=FakeServer())
            restore(copy, saved(real_redis))
            [count] = set(copy.mget(names))
            moments.add(count)
    finally:
        stop.set()
        player.join()


def test_a_picture_erased_during_a_backup_is_left_out(any_redis):
    fill(any_redis)
    text = saved(any_redis, lambda *_: any_redis.delete(keys.media("clip")))
    before = contents(any_redis)
    any_redis.flushall()
    restore(any_redis, text)
    assert contents(any_redis) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: "", "not a Partyline backup"),
        (lambda text: '["cards"]\n', "not a Partyline backup"),
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text[: text.rindex('{"sha256')], "damaged"),
        (lambda text: text.replace("MTIz", "MTI0", 1), "damaged"),
        (lambda text: text.replace('"list"', '"zset"'), "damaged"),
        (lambda text: text.replace('"keys":6', '"keys":-6'), "damaged"),
        (lambda text: text + text, "damaged"),
        (lambda text: text.replace('"partyline_backup":1', '"partyline_backup":2'), "newer"),
        (lambda text: text.replace('"record_format":', '"record_format":9'), "newer"),
    ],
)
def test_a_damaged_or_newer_backup_changes_nothing(
    real_redis, backup_text, monkeypatch, spoil, words
):
    monkeypatch.setattr("engine.store.backup.BATCH_BYTES", 1)  # so that keys reach Redis early
    with pytest.raises(BackupError, match=words):
        restore(real_redis, spoil(backup_text))
    assert not real_redis.keys()


@pytest.mark.parametrize("key", [keys.named(StoredTable.kind, "KQMXT"), "somebody-elses"])
@pytest.mark.parametrize("midway", [False, True])
def test_a_redis_that_is_not_empty_is_left_alone(real_redis, backup_text, key, midway):
    if not midway:
        real_redis.set(key, "precious")
    with pytest.raises(BackupError, match="not empty"):
        restore(real_redis, backup_text, lambda *_: real_redis.set(key, "precious", nx=True))
    assert contents(real_redis) == {key.encode(): (b"precious", False)}


def test_an_idle_worker_is_not_in_the_way(real_redis, backup_text):
    real_redis.mset({keys.HEARTBEAT: 1, "rq:workers": 1, keys.named("poller", "telegram"): 1})
    restore(real_redis, backup_text)
    assert real_redis.llen("partyline:list") == 2500


def test_a_restore_that_is_cut_short_shows_nothing_and_can_be_run_again(
    real_redis, redis_server, backup_text, monkeypatch
):
    monkeypatch.setattr("engine.store.backup.BATCH_BYTES", 1)
    doomed = Redis.from_url(redis_server.url)

    def die(done, total):
        if done == 3:
            doomed.execute_command = None  # as if killed: it cannot even tidy up
            raise KeyboardInterrupt

    with pytest.raises(TypeError):
        restore(doomed, backup_text, die)
    assert real_redis.keys(f"{STAGING}*")
    assert not real_redis.keys(f"{keys.PREFIX}*")
    restore(real_redis, backup_text)
    assert real_redis.dbsize() == len(real_redis.keys(f"{keys.PREFIX}*")) == 6


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: gzip.compress(text.encode("utf-16-be")),
        lambda text: f"{text}\n\n".encode("utf-8-sig"),
    ],
)
def test_a_backup_that_has_travelled(
    real_redis, redis_server, command, tmp_path, backup_text, resave
):
    (tmp_path / "copy").write_bytes(resave(backup_text))
    assert command("restore", tmp_path / "copy", redis_url=redis_server.url).exit_code == 0
    assert real_redis.dbsize() == 6


def test_a_backup_replaces_only_an_older_one_and_never_with_nothing(
    real_redis, redis_server, command, tmp_path, backup_text
):
    def refusal(file):
        error = command("backup", file, redis_url=redis_server.url).exception
        return str(error) if isinstance(error, SetupError) else error

    older, notes = tmp_path / "older", tmp_path / "notes"
    older.write_text(backup_text)
    notes.write_text("TOKEN=1\n")
    assert "older backup was kept" in refusal(older)
    assert older.read_text() == backup_text
    real_redis.set("partyline:text", 1)
    assert "holds something else" in refusal(notes)
    assert "not an ordinary file" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "nowhere" / "file")
    assert refusal(older) is None
    assert '"keys":1' in older.read_text()
    assert notes.read_text() == "TOKEN=1\n"
    assert sorted(tmp_path.iterdir()) == [notes, older]
