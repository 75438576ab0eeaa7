"""What players of GIF Boss can do. GIFs and photos come through the table, as uploads."""

from dataclasses import dataclass

from engine.play import Move


@dataclass(frozen=True)
class TypeCard(Move):
    text: str


@dataclass(frozen=True)
class Draw(Move): ...


@dataclass(frozen=True)
class Speed(Move):
    seconds: int = 60


@dataclass(frozen=True)
class PlayCard(Move):
    bare = True
    letter: str


@dataclass(frozen=True)
class Vote(Move):
    bare = True
    number: int


@dataclass(frozen=True)
class Undo(Move): ...


@dataclass(frozen=True)
class AskHand(Move):
    bound = False


@dataclass(frozen=True)
class Show(Move):
    bound = False
    number: int


@dataclass(frozen=True)
class Veto(Move):
    host_only = True
    number: int


@dataclass(frozen=True)
class MendScore(Move):
    bound = False
    host_only = True
    name: str
    change: int
