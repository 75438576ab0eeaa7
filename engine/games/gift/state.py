"""The stages of a round, and what a game keeps between them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from engine.games.gift.cards import PARTS, KeyCard, Part, Row
from engine.models import Stored
from engine.play import Play
from engine.seats import SeatId
from engine.state import Deed, TableState


class Sentence(Stored):
    writer: SeatId
    text: str
    words: tuple[str, ...]
    candidates: dict[int, KeyCard]  # places that could be keywords, and the card each would spend
    keywords: list[int] = []  # empty until the writer has said which


class Reading(Stored):
    """A sentence from when it is read out until it is scored."""

    sentence: Sentence
    accused: list[int] = []
    withdrawn: bool = False
    deeds: list[Deed] = []  # accusations and rewards

    @property
    def writer(self) -> SeatId:
        return self.sentence.writer

    @property
    def accusable(self) -> bool:
        """There may be one accusation for each keyword."""
        return len(self.accused) < len(self.sentence.keywords) and not self.withdrawn

    def objections_needed(self, table: TableState, objectors: list[SeatId]) -> int:
        return len({*table.present, *objectors} - {self.writer}) // 2 + 1


class Accusation(Stored):
    """The latest one taken, kept to answer those that it beat."""

    accuser: SeatId
    writer: SeatId
    words: tuple[str, ...]


class Laying(Stored):
    kind: Literal["laying"] = "laying"
    speed: int | None = None


class Composing(Stored):
    """What the three stages that wait for sentences share."""

    called: list[SeatId]
    passed: list[SeatId] = []


class Writing(Composing):
    kind: Literal["writing"] = "writing"
    speed: int | None = None


class Rewriting(Composing):
    kind: Literal["rewriting"] = "rewriting"


class LastCall(Composing):
    kind: Literal["last_call"] = "last_call"


class Accusing(Stored):
    kind: Literal["accusing"] = "accusing"
    reading: Reading
    content: list[SeatId] = []  # who let it go
    objectors: list[SeatId] = []
    claims: dict[SeatId, int] = {}  # accusations that are waiting for the lot


class Rewarding(Stored):
    kind: Literal["rewarding"] = "rewarding"
    reading: Reading
    winner: SeatId
    loser: SeatId
    part: Part


class OpenSentence(Reading):
    claims: dict[SeatId, list[int]] = {}  # secret until the stage closes
    objectors: list[SeatId] = []


class AccusingAll(Stored):
    kind: Literal["accusing_all"] = "accusing_all"
    sentences: list[OpenSentence] = []
    repeats: list[SeatId] = []  # whose sentence is left out, to be rewritten
    done: list[SeatId] = []
    finishing: SeatId | None = None  # answered last, and may want to accuse more

    def open_to(self, seat: SeatId | None) -> list[OpenSentence]:
        return [s for s in self.sentences if not s.withdrawn and s.writer != seat]

    def number_of(self, sentence: OpenSentence) -> int:
        return self.sentences.index(sentence) + 1

    def has_accused(self, seat: SeatId) -> bool:
        return any(seat in each.claims for each in self.sentences)


Stage = Laying | Writing | Rewriting | LastCall | Accusing | AccusingAll | Rewarding
Feat = Literal["caught", "hidden", "stolen"]


class Round(Stored):
    row: Row = ()
    turn: SeatId = 0  # the reading goes on in seat order from here
    writers: list[SeatId] = []  # whose sentence is still to be read
    drafts: dict[SeatId, Sentence] = {}
    given: list[Sentence] = []
    objected_to: list[SeatId] = []  # their next sentence stands
    final: bool = False  # whoever is not ready now gets no later turn
    best: tuple[int, Sentence] | None = None  # for the recap, in a round that format 1 began

    def ready(self, seat: SeatId) -> bool:
        return seat in self.drafts and bool(self.drafts[seat].keywords)


class State(Play):
    god: SeatId
    stage: Annotated[Stage, Field(discriminator="kind")] = Laying()
    round: Round = Round()
    letters: dict[Part, str]  # each deck from its top
    deck: list[KeyCard]
    discards: list[KeyCard] = []
    hands: dict[SeatId, list[KeyCard]] = {}
    parts: dict[SeatId, list[Part]] = {}
    last_accusation: Accusation | None = None
    feats: dict[SeatId, dict[Feat, int]] = {}  # for the awards

    @property
    def readings(self) -> Sequence[Reading]:
        """The sentences that have been read out and are not yet scored."""
        if isinstance(self.stage, AccusingAll):
            return self.stage.sentences
        return [self.stage.reading] if isinstance(self.stage, Accusing | Rewarding) else []

    def kinds(self, seat: SeatId) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part in self.parts.get(seat, []))

    def lacking(self, seat: SeatId) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part not in self.parts[seat])

    def may_object(self, reading: Reading) -> bool:
        return not (reading.writer in self.round.objected_to or reading.accused)

    def credit(self, seat: SeatId, feat: Feat) -> None:
        feats = self.feats.setdefault(seat, {})
        feats[feat] = feats.get(feat, 0) + 1
