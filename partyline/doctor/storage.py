"""Is Redis set up to keep games? INFO tells most of it, even on hosts that forbid CONFIG."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis import Redis, RedisError, exceptions

from bridge.channel.contract import Finding
from engine.store import keys

PROBE = keys.named("probe", "write")
OLDEST = (6, 2)
NEARLY_FULL = 0.9
WANTED = "`appendonly yes`, `appendfsync always` and `maxmemory-policy noeviction`"
WHERE = "in redis.conf, or in your host's console"


def redis_trouble(error: RedisError) -> Finding:
    """In our own words, since Redis's may quote a whole command."""
    match error:
        case exceptions.AuthenticationError():
            mend = "Put the right one in REDIS_URL, as in redis://:password@host:6379."
            return Finding(False, "Redis wants a password, or refuses this one.", mend)
        case exceptions.ConnectionError() if "certificate" in str(error).lower():
            mend = "Check the host name. For a private CA, add ?ssl_ca_certs=/path/ca.pem."
            return Finding(False, "The certificate at REDIS_URL is not trusted.", mend)
        case exceptions.ConnectionError() | exceptions.TimeoutError():
            mend = "Check that it runs, and REDIS_URL's host, port and options (rediss:// for TLS)."
            return Finding(False, "Redis cannot be reached.", mend)
        case exceptions.OutOfMemoryError():
            return Finding(False, "Redis is out of memory.", "Raise its `maxmemory`.")
        case exceptions.ReadOnlyError():
            return Finding(False, "Redis is a read-only replica.", "Set REDIS_URL to the primary.")
    mend = "Check REDIS_URL's database number, its user's rights, and Redis's own log."
    return Finding(False, f"Redis refused a command ({type(error).__name__}).", mend)


def check_redis(redis: Redis) -> Iterator[Finding]:
    redis.ping()
    redis.eval("return redis.call('SET', KEYS[1], 1, 'EX', 1)", 1, PROBE)
    yield Finding(True, "Redis answers, runs scripts and takes writes.")
    facts = _facts(redis)
    version = str(facts.get("redis_version", ""))
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST:
        yield Finding(False, f"Redis {version} is too old.", "Use Redis 6.2 or later, or Valkey.")
    if facts.get("cluster_enabled"):
        yield Finding(False, "Redis is in cluster mode.", "Use a single primary.")
    if "aof_enabled" not in facts or "maxmemory_policy" not in facts:
        yield Finding(True, "This host hides Redis's settings.", f"Ask it for {WANTED}.")
        return
    yield _persistence(facts)
    yield _memory(facts)


def _facts(redis: Redis) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    with suppress(exceptions.ResponseError):
        facts |= redis.info()
    with suppress(exceptions.ResponseError):
        facts["appendfsync"] = redis.config_get("appendfsync").get("appendfsync")
    return facts


def _persistence(facts: dict[str, Any]) -> Finding:
    if not facts["aof_enabled"]:
        text = "Redis keeps no append-only file, so a restart loses moves or whole games."
        return Finding(False, text, f"Set `appendonly yes` and `appendfsync always` {WHERE}.")
    if facts.get("appendfsync") == "always":
        return Finding(True, "Redis saves every write before it answers.")
    text = (
        "Redis saves its writes, but a power cut could lose the last moves."
        if facts.get("appendfsync")
        else "Redis saves its writes; this host forbids CONFIG, which would tell how soon."
    )
    return Finding(True, text, f"To lose none, set `appendfsync always` {WHERE}.")


def _memory(facts: dict[str, Any]) -> Finding:
    if (policy := facts["maxmemory_policy"]) != "noeviction":
        text = f"Redis evicts keys when it is full ({policy}), which breaks games."
        return Finding(False, text, f"Set `maxmemory-policy noeviction` {WHERE}.")
    if facts.get("used_memory", 0) > NEARLY_FULL * facts.get("maxmemory", 0) > 0:
        return Finding(False, "Redis is nearly full.", "Raise `maxmemory` or lower MEDIA_QUOTA_MB.")
    return Finding(True, "Redis never evicts.")
