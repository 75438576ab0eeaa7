"""What a game gives the bridge: how its moves are read, and how its notices are worded."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from bridge.language.speech import Input, Recipient, Reply
from engine.notices import Notice
from engine.options import Options
from engine.play import Move
from engine.table import Shown


@dataclass(frozen=True)
class Scene:
    """A stage on the table's live page. Made from what anybody may see."""

    headline: str
    lead: Shown | None = None  # a card, a sentence or a picture
    tiles: list[tuple[str, Shown]] = field(default_factory=list)  # label and content


class Presenter(ABC):
    commands: frozenset[str]  # first words that this game reads; none may be a carrier's
    painters: dict[str, str] = {}  # the game's own, beside `art.PAINTERS`
    options: tuple[str, ...]  # those of the table's options that matter in this game

    @abstractmethod
    def title(self, options: Options) -> str:
        """Such as "Winning GIF, first to 10"."""

    @abstractmethod
    def pitch(self, options: Options) -> str:
        """The game in one sentence, said as it begins."""

    @abstractmethod
    def rules(self, recipient: Recipient) -> str: ...

    @abstractmethod
    def menu(self, recipient: Recipient) -> list[str]:
        """One short line for each command."""

    @abstractmethod
    def sms_cost(self, options: Options, players: int) -> float:
        """Roughly what a whole game costs for each SMS seat, in dollars."""

    def claim(self, heard: Input, prompt: Notice) -> Move | None:
        """A move that outranks the table's own words, given the player's current prompt."""
        return None

    @abstractmethod
    def read(self, heard: Input, prompt: Notice) -> Move | None:
        """The move in a text that is none of the table's words. May raise `Refusal`.

        Of a room's plain talk, only a `bare` move from an awaited or voting player is taken.
        """

    @abstractmethod
    def say(self, notice: Notice, recipient: Recipient) -> list[Reply]:
        """Any of the game's notices, prompts and standings too. May be nothing for some readers."""

    @abstractmethod
    def expected(self, prompt: Notice, recipient: Recipient) -> str:
        """One line on what this reader should do now. Holds no secret."""

    @abstractmethod
    def scene(self, prompt: Notice, recipient: Recipient) -> Scene: ...

    @abstractmethod
    def scoreboard(self, standings: Notice, recipient: Recipient) -> list[tuple[str, str]]:
        """Names and scores for the live page, best first."""
