"""Which of its legal moves a friend makes, and where."""

from collections import Counter
from random import Random

from bridge.announce.presenters import PRESENTERS
from bridge.work.records import StoredTable
from engine.play import Move
from engine.seats import SeatId
from engine.table import Table
from partyline.sandbox.friends.lines import Place


def wanted_moves(table: Table, seat: SeatId) -> list[Move]:
    """Those that the stage is waiting for, rather than what may be done on the side."""
    odds = PRESENTERS[table.options.game].odds
    moves = [move for move in table.legal_moves(seat) if odds(move)]
    return [move for move in moves if move.bound] or moves


def pick(table: Table, moves: list[Move], random: Random) -> Move:
    """A kind of move is no likelier for having many variants."""
    odds, variants = PRESENTERS[table.options.game].odds, Counter(map(type, moves))
    return random.choices(moves, [odds(move) / variants[type(move)] for move in moves])[0]


def place_of(stored: StoredTable, seat: SeatId) -> Place:
    """Where the seat is prompted, and answers."""
    table = stored.table
    secret = table.running and seat in table.awaited and table.running.prompt(table, seat).secret
    return "group" if stored.in_room(seat) and not secret else "private"
