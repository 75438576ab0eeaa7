"""Limits on one network address, because a browser can come back as a new sender at will.

A whole party may share the address, so these are wider than one sender's.
"""

from bridge.conversation.refusals import TooManyWrongCodes
from engine.refusals import Refusal
from engine.store.keys import digest
from engine.store.record import Record
from engine.store.transaction import Transaction

WRONG_CODES, NEW_SEATS, WINDOW = 20, 40, 600


class TooManySeats(Refusal):
    minutes: int


class ClientLimits(Record):
    kind = "client"

    wrong_codes: list[float] = []
    seats: list[float] = []


class Client:
    """With no address, as on a platform, nothing is limited."""

    def __init__(self, transaction: Transaction, address: str) -> None:
        self._transaction, self._name = transaction, address and digest(address)
        counts = (transaction.get(ClientLimits, self._name) if address else None) or ClientLimits()
        counts.wrong_codes = [at for at in counts.wrong_codes if transaction.now - at < WINDOW]
        counts.seats = [at for at in counts.seats if transaction.now - at < WINDOW]
        self._counts = counts

    def check_guessing(self) -> None:
        if len(self._counts.wrong_codes) >= WRONG_CODES:
            raise TooManyWrongCodes(WINDOW // 60)

    def check_seats(self) -> None:
        if len(self._counts.seats) >= NEW_SEATS:
            raise TooManySeats(WINDOW // 60)

    def guessed_wrong(self) -> None:
        self._count(self._counts.wrong_codes)

    def asks_for_a_seat(self) -> None:
        self.check_seats()
        self._count(self._counts.seats)

    def _count(self, times: list[float]) -> None:
        times.append(self._transaction.now)
        if self._name:
            self._transaction.put(self._name, self._counts, WINDOW)
