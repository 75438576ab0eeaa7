"""A finished game's own address. It shows the table until that moves on, and then a copy."""

import secrets
from math import ceil

from bridge.channel.messages import Address
from bridge.work.records import RECAP_LIFE, TABLE_LIFE, PagePointer, Recap, RecapsOf, StoredTable
from engine.scores import Result
from engine.seats import SeatId
from engine.store.keys import digest
from engine.store.media import SHARE, Media
from engine.store.transaction import Transaction
from engine.table import QUIET_LIFE, Table

MOST_RECAPS, PART_OF_QUOTA = 100, SHARE / 2  # for one table and those that it replaced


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
        kept = self._live([*stored.inherited, *stored.recaps])
        token, stored.recap = stored.recap, ""
        if token:
            self._transaction.delete(PagePointer, token)
        expired = table.closed and table.active_at + QUIET_LIFE <= self._transaction.now
        if token and not (table.erased or expired):
            kept[token] = self._copy(token, before if table.winners is None else table)
        for old in list(kept) if table.erased else list(kept)[:-MOST_RECAPS]:
            self._transaction.delete(Recap, old)
            self._media.keep_for(self._transaction, kept.pop(old).table.media(), 0)
        self._make_room(list(kept.values()))
        stored.recaps = [name for name in kept if name not in stored.inherited]
        for seat, contact in stored.contacts.items() if stored.recaps else ():
            self._list(contact.address, {(name, seat, kept[name].until) for name in stored.recaps})

    def hand_over(self, replaced: StoredTable, successor: StoredTable) -> None:
        """So that there is still a table whose CLOSE erases them."""
        successor.inherited += self._live([*replaced.inherited, *replaced.recaps])
        if replaced.recap:
            successor.inherited.append(replaced.recap)

    def forget(self, address: Address, tables: list[StoredTable], linked: list[str]) -> None:
        """Their `tables` have the games that they played before moving to this address.

        `linked` are the digests of any others that are theirs.
        """
        places: set[tuple[str, SeatId]] = set()
        for theirs in {digest(address), *linked}:
            listed = self._transaction.get(RecapsOf, theirs) or RecapsOf()
            places |= {(token, seat) for token, seat, _ in listed.places}
            self._transaction.delete(RecapsOf, theirs)
        for stored in tables:
            if seat := stored.seat_of(address):
                places |= {(token, seat) for token in stored.recaps}
        for token, recap in self._live([token for token, _ in places]).items():
            pictures = recap.table.media()
            for seat in (seat for name, seat in places if name == token):
                recap.table.seat(seat).name = ""
                recap.table.drop_highlights(seat)
            self._media.keep_for(self._transaction, pictures - recap.table.media(), 0)
            self._transaction.put(token, recap, ceil(recap.until - self._transaction.now))

    def _live(self, tokens: list[str]) -> dict[str, Recap]:
        self._transaction.read_ahead(*((Recap, token) for token in tokens))
        found = {token: self._transaction.get(Recap, token) for token in tokens}
        return {token: r for token, r in found.items() if r and r.until > self._transaction.now}

    def _copy(self, token: str, ended: Table) -> Recap:
        shown = ended.model_dump(include={"code", "seats", "winners", "recap"})
        table = Table(**shown, seed="", options=ended.played_with or ended.planned)
        table.result = ended.result or Result(rounds=ended.round, scores=ended.scores)
        recap = Recap(table=table, until=self._transaction.now + RECAP_LIFE)
        self._transaction.put(token, recap, RECAP_LIFE)
        self._media.keep_for(self._transaction, table.media(), RECAP_LIFE)
        return recap

    def _make_room(self, recaps: list[Recap]) -> None:
        """The oldest lose their pictures, so that recaps never cost a new game its own."""
        room = self._media.quota * PART_OF_QUOTA
        for recap in reversed(recaps):
            room -= self._media.size(pictures := recap.table.media())
            if room < 0 and recap is not recaps[-1]:
                self._media.keep_for(self._transaction, pictures, 0)

    def _list(self, address: Address, places: set[tuple[str, SeatId, float]]) -> None:
        listed = self._transaction.get(RecapsOf, digest(address)) or RecapsOf()
        live = [place for place in {*listed.places, *places} if place[2] > self._transaction.now]
        self._transaction.put(digest(address), RecapsOf(places=sorted(live)), RECAP_LIFE)
