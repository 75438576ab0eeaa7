"""Everything that a Redis holds, in a form to compare or search."""


def contents(redis):
    """Each key's value, and whether it expires."""
    read = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    return {key: (read[redis.type(key)](key), redis.ttl(key) > 0) for key in redis.scan_iter()}
