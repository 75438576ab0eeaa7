"""What a game gives the bridge: how its moves are read, and how its notices are shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from bridge.channel.capabilities import Traffic
from bridge.language.controls import Block, Buttons, Choice, Controls, Upload
from bridge.language.input import Input
from bridge.language.offers import Offer
from bridge.language.recipient import Recipient, Wording
from bridge.language.reply import Reply
from engine.models import Value
from engine.notices import Notice, Standings
from engine.options import Options
from engine.play import Move, PictureMove, TextMove
from engine.scores import Score
from engine.state import Deed, Highlight, Shown


class Label(Value):
    colour: str  # one of `ACCENTS`, as in our pictures
    text: str


class Scene(Value):
    """A stage on the table's live page. Made from what anybody may see."""

    headline: str
    lead: Shown | None = None  # a card, a sentence or a picture
    tiles: Sequence[tuple[Label, Shown]] = ()
    deeds: Sequence[Deed] = ()  # about the lead


class Presenter(ABC):
    name: str  # of the game's packages, which begins the ids of its messages
    commands: frozenset[str]  # first words that this game reads; none may be a carrier's
    painters: dict[str, str] = {}  # the game's own, beside `art.PAINTERS`
    on_the_page: tuple[type[Notice], ...] = ()  # what `controls` shows, and so is no news there

    def about(self, topic: str, options: Options, to: Wording) -> str:
        """The game's "title", "pitch" (one sentence), "rules" or "menu"."""
        return to.text(f"{self.name}-{topic}", **options.values)

    @abstractmethod
    def traffic_a_round(self, options: Options, players: int) -> Traffic:
        """Roughly what a round takes for one seat on a paid channel."""

    def awards(self, to: Recipient) -> list[str]:
        """A few lines on the game that has ended, from the counters in its result."""
        return []

    def claim(self, said: Input, prompt: Notice) -> Move | None:
        """A move that outranks the table's own words, given the player's current prompt."""
        return None

    @abstractmethod
    def read(self, said: Input, prompt: Notice) -> Move | None:
        """The move in a text that is none of the table's words. May raise `Refusal`.

        Of a room's plain talk, only a `bare` move from an awaited or voting player is taken.
        """

    def offers(self, said: Input, prompt: Notice, to: Recipient) -> list[Offer]:
        """What this seat could mean just now, for reading moves that are put in other words."""
        return []

    def suggest(self, said: Input, prompt: Notice) -> str:
        """The words of a move that a text which means nothing else may be, if its sender agrees."""
        return ""

    @abstractmethod
    def words(self, move: Move) -> str:
        """What a player or a button says to make a legal move: the reverse of `read`."""

    def example(self, prompt: Notice, random: Random) -> str:
        """For scripted players: a text for a `TextMove`, if not just any will do."""
        return ""

    def odds(self, move: Move) -> float:
        """For scripted players: how readily they make this kind of move. With 0, never."""
        return 1

    def present(self, notice: Notice, to: Recipient) -> list[Reply]:
        """Any of the game's notices and prompts, or `Standings`. May be nothing for some."""
        if isinstance(notice, Standings):
            scores = [f"{to.name(score.seat)} {score.points}" for score in notice.scores]
            return [Reply(to.text(notice, scores=scores))]
        return [Reply(to.text(notice))]

    @abstractmethod
    def expected(self, prompt: Notice, to: Recipient) -> str:
        """One line on what this recipient should do now. Holds no secret."""

    def scene(self, prompt: Notice, to: Recipient) -> Scene:
        return Scene(self.expected(prompt, to))

    def controls(
        self, prompt: Notice, own: Value | None, legal: list[Move], to: Recipient
    ) -> Controls:
        """The stage on a seat's page. By default its text box takes any `TextMove`."""
        plain = (self.words(m) for m in legal if not isinstance(m, TextMove | PictureMove))
        blocks: list[Block] = [Buttons([Choice(words, words) for words in plain])]
        if any(isinstance(move, PictureMove) for move in legal):
            blocks.append(Upload(to.text("seat-choose-a-gif", again=False)))
        return Controls(self.expected(prompt, to), blocks)

    def mendings(self, score: Score, to: Recipient) -> list[Choice]:
        """For the host's page: the ways to mend this score."""
        return []

    def caption(self, highlight: Highlight, to: Recipient) -> str:
        """For the page: a heading for an answer in the recap."""
        if by := highlight.answer.by:
            return to.text("page-moment", round=highlight.round, name=to.name(by))
        return to.text("round", round=highlight.round)

    def deed(self, deed: Deed, word: str, to: Recipient) -> str:
        """For the page: a line about one of this game's deeds, if it has any."""
        raise NotImplementedError

    def score(self, score: Score, to: Wording) -> tuple[str, list[Label]]:
        """For the page: the points, and what they are made of."""
        return str(score.points), []
