"""What players of G.I.F.T can do."""

from dataclasses import dataclass

from engine.games.gift.cards import PARTS, Part
from engine.play import Move


@dataclass(frozen=True)
class Lay(Move):
    parts: tuple[Part, ...] = PARTS


@dataclass(frozen=True)
class Speed(Move):
    seconds: int = 60


@dataclass(frozen=True)
class Write(Move):
    """Belongs to the round, not to a stage: who passed writes while others are read out."""

    bound = False
    text: str


@dataclass(frozen=True)
class WriteAgainstTheClock(Write):
    bound = True


@dataclass(frozen=True)
class ChooseKeywords(Move):
    bound = False
    names: tuple[str, ...]  # words, their numbers, or "all"


@dataclass(frozen=True)
class Redraw(Move):
    bound = False


@dataclass(frozen=True)
class Undo(Move):
    bound = False


@dataclass(frozen=True)
class Pass(Move): ...


@dataclass(frozen=True)
class Accuse(Move):
    name: str  # a word or its number


@dataclass(frozen=True)
class StrayAccusation(Move):
    """Names no word that is open to accusation. Unbound, so that it is told why, and who won."""

    bound = False
    name: str


@dataclass(frozen=True)
class Object(Move): ...


@dataclass(frozen=True)
class LetGo(Move):
    bare = True


@dataclass(frozen=True)
class Take(Move): ...


@dataclass(frozen=True)
class Steal(Move):
    part: Part | None = None  # may be left out if the loser has only one kind


@dataclass(frozen=True)
class AskHand(Move):
    bound = False


@dataclass(frozen=True)
class AskUsed(Move):
    bound = False


@dataclass(frozen=True)
class Veto(Move):
    host_only = True


@dataclass(frozen=True)
class MendParts(Move):
    bound = False
    host_only = True
    name: str
    part: Part
    gained: bool
