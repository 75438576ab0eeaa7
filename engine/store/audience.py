"""The audience's votes. They have keys of their own, so casting one never conflicts with a move."""

from collections import Counter
from typing import Literal

from redis import Redis

from engine.store import keys
from engine.store.transaction import Transaction

LIFE = 7 * keys.DAY  # as long as a table may stand quiet; the end of the round erases them sooner
MOST_VOTERS = 10_000
# For one network address in one round. A whole party may share it.
VOTERS_A_CLIENT, VOTES_A_CLIENT = 40, 200

Verdict = Literal["counted", "limited"]

# ARGV: voter, choice, client, life, and the three limits.
_CAST = """
local votes, clients, voter, client = KEYS[1], KEYS[2], ARGV[1], ARGV[3]
local function count(field) return tonumber(redis.call('HGET', clients, field) or 0) end
local earlier = redis.call('HGET', votes, voter)
if earlier == ARGV[2] then return 'counted' end
if count('votes ' .. client) >= tonumber(ARGV[7]) then return 'limited' end
if not earlier then
  if redis.call('HLEN', votes) >= tonumber(ARGV[5]) then return 'limited' end
  if count('voters ' .. client) >= tonumber(ARGV[6]) then return 'limited' end
  redis.call('HINCRBY', clients, 'voters ' .. client, 1)
end
redis.call('HINCRBY', clients, 'votes ' .. client, 1)
redis.call('HSET', votes, voter, ARGV[2])
redis.call('EXPIRE', votes, ARGV[4])
redis.call('EXPIRE', clients, ARGV[4])
return 'counted'
"""


class AudienceVotes:
    """Each voter's latest choice, under the name of a `ballot`. So a repeat counts once."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._cast = redis.register_script(_CAST)

    def cast(self, ballot: str, voter: str, choice: int, client: str) -> Verdict:
        """For a voter who could come back as another at will."""
        who, where = _hidden(ballot, voter), _hidden(ballot, client)
        limits = MOST_VOTERS, VOTERS_A_CLIENT, VOTES_A_CLIENT
        verdict = self._cast(_keys(ballot), [who, choice, where, LIFE, *limits])
        return "counted" if verdict == b"counted" else "limited"

    def record(self, transaction: Transaction, ballot: str, voter: str, choice: int) -> None:
        """For a voter whom a platform vouches for."""
        votes, _ = _keys(ballot)
        transaction.write("HSET", votes, _hidden(ballot, voter), choice)
        transaction.write("EXPIRE", votes, LIFE)

    def tally(self, ballot: str) -> Counter[int]:
        votes, _ = _keys(ballot)
        return Counter(map(int, self._redis.hvals(votes)))

    def erase(self, transaction: Transaction, ballot: str) -> None:
        transaction.write("DEL", *_keys(ballot))


def _keys(ballot: str) -> tuple[str, str]:
    name = keys.digest(ballot)
    return keys.named("audience", name), keys.named("audience-clients", name)


def _hidden(ballot: str, who: str) -> str:
    return keys.digest(f"{ballot} {who}")[:16]
