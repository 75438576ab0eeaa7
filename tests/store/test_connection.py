"""The connection pool, on a real Redis."""

from contextlib import closing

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
