"""What a released version stored must open in every later one.

Each sample is all that Redis held in the middle of a round. A sample is written once, when its file
does not exist, and is never edited: a new format gets new samples beside the old.
"""

import json
from base64 import b64decode, b64encode
from pathlib import Path
from random import Random

import pytest

from bridge.games.gift.solver import read_task, write_sentence
from engine.store.record import FORMAT

SAMPLES = Path(__file__).parent / "samples"
FORMATS = range(1, FORMAT + 1)


def encode(value):
    try:
        return value.decode()
    except UnicodeDecodeError:
        return {"base64": b64encode(value).decode()}


def decode(value):
    return b64decode(value["base64"]) if isinstance(value, dict) else value


def dump(party):
    redis, stored = party.store.redis, {}
    for key in sorted(redis.scan_iter()):
        match kind := redis.type(key).decode():
            case "hash":
                value = {name.decode(): encode(data) for name, data in redis.hgetall(key).items()}
            case "zset":
                value = {
                    name.decode(): at for name, at in redis.zrange(key, 0, -1, withscores=True)
                }
            case "set":
                value = sorted(map(encode, redis.smembers(key)))
            case "list":
                value = list(map(encode, redis.lrange(key, 0, -1)))
            case _:
                value = encode(redis.get(key))
        stored[key.decode()] = [kind, value]
    return {"now": party.now, "keys": stored}


def load(party, sample):
    redis, party.now = party.store.redis, sample["now"]
    for key, (kind, value) in sample["keys"].items():
        match kind:
            case "hash":
                redis.hset(key, mapping={name: decode(data) for name, data in value.items()})
            case "zset":
                redis.zadd(key, value)
            case "set" | "list" if ":seen:" in key or ":recent:" in key:
                pass  # new stand-ins number their messages from the start again
            case "set":
                redis.sadd(key, *value)
            case "list":
                redis.rpush(key, *value)
            case _:
                redis.set(key, value)


@pytest.fixture
def resume(make_party, any_redis):
    def resume(name, format, play_half_a_round):
        path = SAMPLES / f"format-{format}-{name}.json"
        if format == FORMAT and not path.exists():
            play_half_a_round(first := make_party())
            path.write_text(json.dumps(dump(first), indent=1), "utf-8")
        party = make_party(any_redis)
        friends = [party.friend(name, opened=True) for name in ("Ana", "Ben")]
        load(party, json.loads(path.read_text("utf-8")))
        party.settle()
        return party, *friends, party.phone("Dana"), party.phone("Eli")

    return resume


def half_a_combo_round(party):
    ana, ben, dana, _ = party.table("combo judge vote points 2 speed 60")
    ana.say("/point Ben +1")
    ana.say("/card A sample worth keeping")
    ben.gif(1)
    party.idle = {"sends"}  # leaves Dana's acknowledgement in the outbox
    dana.gif(2)


@pytest.mark.parametrize("format", FORMATS)
def test_a_stored_round_of_gif_boss_plays_on(resume, format):
    party, ana, ben, dana, eli = resume("gif-boss", format, half_a_combo_round)
    assert dana.last.body == "Got it, your entry is in."
    eli.say("hand")
    assert eli.last.body.count("\n") == 10

    party.time_out()
    assert '"A sample worth keeping"' in dana.last.body
    assert dana.last.media
    for voter in (ana, dana):
        voter.say(party.number_of(ben))
    ben.say(party.number_of(dana))
    assert "Out of time: Eli." in eli.last.body
    assert "Ben wins the game!" in eli.last.body


def write(player):
    while not (task := read_task(player.texts[-1]))[1]:
        player.whisper("redraw")
    player.whisper(write_sentence(*task, Random(player.name)))


def half_a_gift_round(party):
    for player in party.table("gift")[:3]:
        write(player)


@pytest.mark.parametrize("format", FORMATS)
def test_a_stored_round_of_gift_plays_on(resume, format):
    party, _, _, dana, eli = resume("gift", format, half_a_gift_round)
    eli.say("?")
    write(eli)
    while party.sitting.table.round == 1:
        party.time_out()

    assert dana.text.count("got away with") == 4
    assert all(f"{name} 1/5" in dana.text for name in ("Ana", "Ben", "Dana", "Eli"))
