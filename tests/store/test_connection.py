"""The connection pool, on a real Redis."""

from contextlib import closing

import pytest

from engine.store.connection import connect
from tests.support.programs import RedisServer


@pytest.fixture
def server(tmp_path):
    server = RedisServer(tmp_path)
    yield server
    server.kill()


def test_connections_are_used_again_and_one_that_died_idle_costs_no_command(server):
    with closing(connect(server.url)) as redis, closing(connect(server.url)) as operator:
        first = redis.client_id()
        assert redis.client_id() == first

        operator.client_kill_filter(_id=first)
        assert redis.incr("moves") == 1
        operator.client_kill_filter(_id=redis.client_id())
        assert redis.pipeline().incr("moves").get("moves").execute() == [2, b"2"]
