"""Write the present format's samples, once: `python -m tests.store.write_samples`."""

import gzip
import json
import re
from base64 import b64encode
from contextlib import closing

from fakeredis import FakeRedis, FakeServer

from bridge.conversation import joining
from bridge.media.pool import MediaPool
from engine.store.record import FORMAT
from tests.store.test_samples import SAMPLES, browsers, write
from tests.support.party import Party


def half_a_combo_round(party):
    ana, ben, dana, _ = party.table("combo judge vote points 2 speed 60")
    ana.say("/point Ben +1")
    ana.say("/card A sample worth keeping")
    ben.gif(1)
    party.idle = {"sends"}  # leaves Dana's acknowledgement in the outbox
    dana.gif(2)


def half_a_gift_round(party):
    for player in party.table("gift")[:3]:
        write(player)


def a_browser_seat_and_a_linked_page(party):
    ana, _, dana, _ = party.table(go=False)
    bo, linked = browsers(party)
    bo.join(party.code)
    dana.say("web")
    linked.post(re.search(r"/w/\w+", dana.last.body)[0])
    linked.look()
    ana.say("/go")
    ana.say("/card A sample worth keeping")
    ana.say("/say Still here")


def encode(value):
    try:
        return value.decode()
    except UnicodeDecodeError:
        return {"base64": b64encode(value).decode()}


def read_key(redis, key):
    match kind := redis.type(key).decode():
        case "hash":
            return kind, {name.decode(): encode(data) for name, data in redis.hgetall(key).items()}
        case "zset":
            return kind, {
                name.decode(): at for name, at in redis.zrange(key, 0, -1, withscores=True)
            }
        case "set":
            return kind, sorted(map(encode, redis.smembers(key)))
        case "list":
            return kind, list(map(encode, redis.lrange(key, 0, -1)))
    return kind, encode(redis.get(key))


if __name__ == "__main__":
    joining.make_seed = lambda: "game night"
    for name, play in (
        ("gif-boss", half_a_combo_round),
        ("gift", half_a_gift_round),
        ("browsers", a_browser_seat_and_a_linked_page),
    ):
        redis = FakeRedis(server=FakeServer())
        with closing(MediaPool()) as pool, closing(Party(redis, pool)) as party:
            play(party)
            keys = {key.decode(): read_key(redis, key) for key in sorted(redis.scan_iter())}
            with gzip.open(
                SAMPLES / f"format-{FORMAT}-{name}.json.gz", "xt", encoding="utf-8"
            ) as file:
                json.dump({"now": party.now, "keys": keys}, file)
