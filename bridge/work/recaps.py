"""A finished game's own address. It shows the table until that moves on, and then a copy."""

import secrets

from bridge.channel.messages import Address
from bridge.work.records import RECAP_LIFE, TABLE_LIFE, PagePointer, Recap, RecapsOf, StoredTable
from engine.scores import Result
from engine.seats import SeatId
from engine.store.keys import digest
from engine.store.media import Media
from engine.store.transaction import Transaction
from engine.table import Table

MOST_RECAPS, MOST_PICTURES = 20, 120  # of one table; the latest game is always kept


class Recaps:
    def __init__(self, transaction: Transaction, media: Media) -> None:
        self._transaction = transaction
        self._media = media

    def token(self, stored: StoredTable) -> str:
        """Of the game that has just ended."""
        if not stored.recap:
            stored.recap = secrets.token_urlsafe(12)
            self._transaction.put(stored.recap, PagePointer(code=stored.table.code), TABLE_LIFE)
        return stored.recap

    def follow(self, stored: StoredTable, before: Table) -> None:
        """Keep up with a table that is being saved."""
        table = stored.table
        if table.winners is not None and not table.closed:
            self._transaction.prolong(PagePointer, self.token(stored), TABLE_LIFE)
            return
        if not (stored.recap or table.closed):
            return
        kept = {token: recap for token in stored.recaps if (recap := self._get(token))}
        token, stored.recap = stored.recap, ""
        if token:
            self._transaction.delete(PagePointer, token)
        if table.erased:
            for old in list(kept):
                self._erase(old, kept.pop(old))
        elif token:
            kept[token] = self._copy(token, before if table.winners is None else table)
        while len(kept) > MOST_RECAPS or (len(kept) > 1 and _pictures(kept) > MOST_PICTURES):
            oldest = next(iter(kept))
            self._erase(oldest, kept.pop(oldest))
        stored.recaps = list(kept)
        for seat, contact in stored.contacts.items() if kept else ():
            self._list(contact.address, {(name, seat, each.until) for name, each in kept.items()})

    def forget(self, address: Address, tables: list[StoredTable]) -> None:
        """Their `tables` have the games that they played before moving to this address."""
        listed = self._transaction.get(RecapsOf, digest(address)) or RecapsOf()
        places = {(token, seat) for token, seat, _ in listed.places}
        for stored in tables:
            if seat := stored.seat_of(address):
                places |= {(token, seat) for token in stored.recaps}
        for token in {token for token, _ in places}:
            if recap := self._get(token):
                pictures = recap.table.media()
                for seat in (seat for name, seat in places if name == token):
                    recap.table.seat(seat).name = ""
                    recap.table.drop_highlights(seat)
                self._media.keep_for(self._transaction, pictures - recap.table.media(), 0)
                self._transaction.put(token, recap, recap.until - self._transaction.now)
        self._transaction.delete(RecapsOf, digest(address))

    def _get(self, token: str) -> Recap | None:
        recap = self._transaction.get(Recap, token)
        return recap if recap and recap.until > self._transaction.now else None

    def _copy(self, token: str, ended: Table) -> Recap:
        shown = ended.model_dump(include={"code", "options", "seats", "winners", "recap"})
        result = ended.result or Result(rounds=ended.round, scores=ended.scores)
        table = Table(**shown, seed="", result=result)
        recap = Recap(table=table, until=self._transaction.now + RECAP_LIFE)
        self._transaction.put(token, recap, RECAP_LIFE)
        self._media.keep_for(self._transaction, table.media(), RECAP_LIFE)
        return recap

    def _erase(self, token: str, recap: Recap) -> None:
        self._transaction.delete(Recap, token)
        self._media.keep_for(self._transaction, recap.table.media(), 0)

    def _list(self, address: Address, places: set[tuple[str, SeatId, float]]) -> None:
        listed = self._transaction.get(RecapsOf, digest(address)) or RecapsOf()
        live = [place for place in {*listed.places, *places} if place[2] > self._transaction.now]
        self._transaction.put(digest(address), RecapsOf(places=sorted(live)), RECAP_LIFE)


def _pictures(recaps: dict[str, Recap]) -> int:
    return sum(len(recap.table.media()) for recap in recaps.values())
