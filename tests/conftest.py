import gc
import itertools
import shutil
from contextlib import ExitStack
from functools import cache, partial

import pytest
import structlog
from fakeredis import FakeRedis, FakeServer
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from redis import Redis
from werkzeug.routing import Rule

from bridge.conversation import joining
from partyline.embedded import SERVERS
from partyline.program import COLLECT_EVERY
from partyline.settings import Settings
from tests.support.browser import launched, pages_in
from tests.support.party import Party
from tests.support.pool import RememberingPool
from tests.support.programs import RedisServer


class LazyRule(Rule):
    """Compiling what `url_for` needs, for every route, took half the time of building a party."""

    def _compile_builder(self, append_unknown=True):
        compiled = cache(partial(super()._compile_builder, append_unknown))
        return lambda *args, **values: compiled()(*args, **values)


def pytest_configure():
    Flask.url_rule_class = LazyRule


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "e2e")


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and tests again
    gc.set_threshold(COLLECT_EVERY)


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path_factory):
    """A developer's own credentials and GIFs must never reach a test."""
    for name in (*Settings.model_fields, "partyline_host"):
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setitem(Settings.model_config, "env_file", None)
    monkeypatch.setenv("PARTYLINE_DATA", str(tmp_path_factory.getbasetemp() / "unused"))


@pytest.fixture(scope="session", autouse=True)
def compiled_templates(tmp_path_factory):
    """Each test has an app of its own, which would compile them all again."""
    bytecode = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    Flask.jinja_options = {"bytecode_cache": bytecode}


@pytest.fixture(scope="session")
def shared_pool(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "media"
    folder.mkdir(exist_ok=True)
    pool = RememberingPool(folder)
    yield pool
    pool.close()


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "no")
    yield server
    server.kill()


@pytest.fixture
def real_redis(redis_server):
    with Redis.from_url(redis_server.url) as redis:
        redis.flushall()
        yield redis


@pytest.fixture(params=["fakeredis", "redis"])
def any_redis(request):
    real = request.param == "redis"
    return request.getfixturevalue("real_redis") if real else FakeRedis(server=FakeServer())


@pytest.fixture(scope="session")
def party_server(tmp_path_factory):
    """None where Redis is not installed. With fakeredis, a party takes twice as long."""
    if not any(map(shutil.which, SERVERS)):
        yield None
        return
    server = RedisServer(tmp_path_factory.mktemp("parties"), "--appendonly", "no")
    yield server
    server.kill()


@pytest.fixture
def empty_redis(party_server):
    """Makes a store of its own for each party of a test."""
    databases = itertools.count()

    def make():
        if party_server is None:
            return FakeRedis(server=FakeServer())
        redis = clients.enter_context(Redis.from_url(party_server.url, db=next(databases)))
        redis.flushdb()
        return redis

    with ExitStack() as clients:
        yield make


@pytest.fixture
def logs():
    with structlog.testing.capture_logs() as entries:
        yield entries


@pytest.fixture
def make_party(empty_redis, shared_pool, logs, monkeypatch):
    monkeypatch.setattr(joining, "make_seed", lambda: "game night")
    parties = []

    def make(redis=None, **options):
        parties.append(Party(redis or empty_redis(), shared_pool, **options))
        return parties[-1]

    yield make
    for party in parties:
        party.close()
    assert not [entry for entry in logs if entry.get("exc_info")], "something broke"


@pytest.fixture
def party(make_party):
    return make_party()


@pytest.fixture(scope="module")
def chromium():
    """No longer than a module, since Playwright keeps an event loop running in this thread."""
    with launched() as browser:
        yield browser


@pytest.fixture
def open_page(chromium):
    with pages_in(chromium) as open_page:
        yield open_page
