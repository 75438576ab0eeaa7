"""What a game gives the table. The table knows seats and time; a game knows stages."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from engine.deck import Deck
from engine.models import Stored
from engine.notices import Notice
from engine.options import Options
from engine.refusals import NotNow
from engine.seats import SeatId

if TYPE_CHECKING:
    from engine.step import Step
    from engine.table import Table, Upload


@dataclass(frozen=True)
class Move:
    """Something a player does in one game."""

    bound: ClassVar[bool] = True  # belongs to its stage; False for questions and host's fixes
    bare: ClassVar[bool] = False  # a lone number, letter or OK, which could answer any prompt
    host_only: ClassVar[bool] = False


@dataclass(frozen=True)
class ReadyPicture:
    upload: Upload
    moving: bool
    same_as: frozenset[str]  # those of `Play.rivals` that show the same thing


class Play(Stored, ABC):
    """One game in progress. Methods change the step's copy of the table, or raise `Refusal`."""

    max_players: ClassVar[int]

    game: str

    @classmethod
    @abstractmethod
    def min_players(cls, options: Options) -> int: ...

    @classmethod
    @abstractmethod
    def has_secrets(cls, options: Options) -> bool:
        """Whether every player needs a private line."""

    @classmethod
    @abstractmethod
    def set_up(cls, step: Step, first: SeatId) -> Self:
        """Deal a new game. The table then calls `open_round`."""

    @property
    @abstractmethod
    def in_charge(self) -> SeatId:
        """Who leads this round, and may hurry it as the host can."""

    @abstractmethod
    def open_round(self, step: Step) -> None:
        """Open the first stage of `table.round`."""

    @abstractmethod
    def move(self, step: Step, seat: SeatId, move: Move) -> None: ...

    @abstractmethod
    def owing(self, table: Table) -> list[SeatId]:
        """Who has yet to move in this stage. The table leaves out those who are not present."""

    @abstractmethod
    def close(self, step: Step) -> None:
        """Nobody is left to wait for, or time is up: open another stage or end the round."""

    @abstractmethod
    def prompt(self, table: Table, seat: SeatId | None) -> Notice:
        """The stage as this seat may see it, or (None) as anybody may."""

    @abstractmethod
    def standings(self, table: Table) -> Notice: ...

    @abstractmethod
    def leaders(self, table: Table) -> list[SeatId]:
        """Who wins if the game is cut short."""

    @abstractmethod
    def seat(self, step: Step, seat: SeatId) -> None:
        """Somebody joined late or came back. What they held is still theirs."""

    @abstractmethod
    def unseat(self, step: Step, seat: SeatId) -> None:
        """Somebody left or was removed. If nobody is awaited afterwards the table calls `close`."""

    @abstractmethod
    def forget(self, seat: SeatId) -> None:
        """Drop the words and pictures of somebody who has been unseated."""

    @classmethod
    def check_deck(cls, options: Options, players: int, deck: Deck) -> None:
        """Refuse a caption deck that is too small."""

    def expect_picture(self, table: Table, seat: SeatId) -> None:
        """Refuse a file before it is downloaded, unless one is wanted from this seat."""
        raise NotNow("No picture is wanted now.")

    def picture(self, step: Step, ready: ReadyPicture) -> None:
        raise NotNow("No picture is wanted now.")

    def rivals(self) -> list[str]:
        """The stored pictures with which a new one must be compared."""
        return []

    def media(self) -> set[str]:
        """The stored pictures that the round still needs."""
        return set()
