"""What a seat's page has been told lately."""

from collections.abc import Sequence
from typing import Literal

from redis import Redis

from engine.store import keys
from engine.store.record import Record
from engine.store.transaction import Transaction

KEPT, LIFE = 40, keys.DAY
FAREWELL_LIFE = 60

Tone = Literal["reply", "ack", "refusal", "news", "talk"]


class Item(Record):
    kind = "news"

    id: str
    text: str
    tone: Tone = "reply"
    code: str = ""  # of its table


class News:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def add(
        self, transaction: Transaction, address: str, items: Sequence[Item], life: int = LIFE
    ) -> None:
        key = keys.news(address)
        transaction.write("RPUSH", key, *(item.dump() for item in items))
        transaction.write("LTRIM", key, -KEPT, -1)
        transaction.write("EXPIRE", key, life)
        transaction.publish(keys.address_topic(address))

    def read(self, address: str) -> list[Item]:
        """Oldest first."""
        return [Item.load(item) for item in self._redis.lrange(keys.news(address), 0, -1)]  # type: ignore[arg-type]
