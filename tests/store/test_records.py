"""Migrations, and fields that only a later release knows."""

import json

import pytest
from pydantic import BaseModel

import partyline.program  # noqa: F401 (defines every record)
from bridge.work.records import StoredTable
from engine.store import record
from engine.store.record import FORMAT, NewerFormat, Record
from tests.store.test_samples import load, read


class Renamed(Record):
    kind = "renamed"
    migrations = {
        FORMAT - 1: lambda fields: fields.update(total=fields.pop("count")),
        FORMAT: lambda fields: fields.update(total=fields["total"] * 2),
    }

    total: int


class Holder(Record):
    kind = "holder"

    inner: Renamed


def test_a_record_is_migrated_from_its_format_and_saved_in_the_present_one():
    loaded = Renamed.load(b'{"format": %d, "count": 3}' % (FORMAT - 1))

    assert json.loads(loaded.dump()) == {"format": FORMAT, "total": 3}
    assert Renamed.load(loaded.dump()) == loaded


def test_migrations_run_in_turn_and_within_other_records(monkeypatch):
    monkeypatch.setattr(record, "FORMAT", FORMAT + 1)
    old = {"format": FORMAT, "inner": {"format": FORMAT - 1, "count": 3}}

    assert Holder.load(json.dumps(old).encode()).inner.total == 6


@pytest.mark.parametrize("total", [1, "a lot"])
def test_a_later_format_is_refused(total):
    with pytest.raises(NewerFormat, match=f"format {FORMAT + 1}"):
        Renamed.load(json.dumps({"format": FORMAT + 1, "total": total}).encode())


def models_in(value):
    if isinstance(value, BaseModel):
        return [value, *models_in(list(vars(value).values()))]
    items = value.values() if isinstance(value, dict) else value
    return (
        [m for each in items for m in models_in(each)]
        if isinstance(value, dict | list | tuple)
        else []
    )


@pytest.mark.parametrize("sample", ["gif-boss", "gift"])
def test_what_a_later_release_added_anywhere_in_a_table_outlives_a_move(party, sample):
    ana, *_ = load(party, read(sample))
    stored = party.stored
    for model in models_in(stored):
        model.__pydantic_extra__["later"] = "kept"
    party.store.transact(lambda t: t.put(stored.table.code, stored, None))

    ana.say("/lock")

    assert party.stored.table.locked
    assert [model.later for model in models_in(party.stored)] == ["kept"] * len(models_in(stored))


def test_every_model_of_ours_keeps_unknown_fields():
    def every(kind):
        return [each for child in kind.__subclasses__() for each in (child, *every(child))]

    ours = [kind for kind in every(BaseModel) if kind.__module__.startswith(("engine", "bridge"))]
    stored = [kind for kind in ours if not kind.__module__.endswith((".settings", ".backup"))]

    assert StoredTable in stored
    assert not [kind for kind in stored if kind.model_config.get("extra") != "allow"]


@pytest.mark.parametrize("options", ["gif", "gift"])
def test_no_python_path_is_stored(party, options):
    party.idle = {"media", "sends"}
    ana = party.friend("Ana")
    for text in f"/new {options}", "/invite":
        ana.say(text)
    for name in "Dana", "Eli":
        party.phone(name).say(f"{party.code} {name}")
    for text in "/go", "/draw":
        ana.say(text)
    redis = party.store.redis

    jobs = [redis.hget(key, "json").decode() for key in redis.scan_iter("*:job:*")]
    assert len(jobs) >= 2
    assert not [job for job in jobs if "bridge." in job or "engine." in job]
