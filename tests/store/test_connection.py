"""The connection pool, on a real Redis."""

import socket
from contextlib import closing

import pytest
from redis import RedisError, ResponseError

from engine.store.connection import connect


def test_connections_are_used_again_and_one_that_died_idle_costs_no_command(
    redis_server, real_redis
):
    with closing(connect(redis_server.url)) as redis:
        first = redis.client_id()
        assert redis.client_id() == first

        real_redis.client_kill_filter(_id=first)
        assert redis.incr("moves") == 1
        real_redis.client_kill_filter(_id=redis.client_id())
        assert redis.pipeline().incr("moves").get("moves").execute() == [2, b"2"]


def test_a_refused_command_leaves_its_connection_in_step(redis_server, real_redis):
    with closing(connect(redis_server.url)) as redis:
        redis.set("word", "party")
        with pytest.raises(ResponseError):
            redis.incr("word")
        assert redis.get("word") == b"party"


def test_a_redis_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}?socket_timeout=0.05"
        with closing(connect(url)) as redis, pytest.raises(RedisError):
            redis.ping()
