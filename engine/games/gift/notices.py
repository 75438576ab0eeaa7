"""What G.I.F.T has to say. Keys and unscored keywords appear only in `secret` notices."""

from typing import Literal

from engine.games.gift.cards import KeyCard, Part, Row
from engine.models import Value
from engine.notices import Notice, SecretNotice
from engine.scores import Scores
from engine.seats import SeatId
from engine.state import Deed


class Hand(SecretNotice):
    cards: tuple[KeyCard, ...]
    row: Row  # empty unless this seat may still write
    fitting: tuple[str, ...]


class Redrawn(Hand): ...


class KeywordsWanted(SecretNotice):
    words: tuple[str, ...]
    candidates: tuple[int, ...]


class SentenceTaken(SecretNotice):
    text: str
    keywords: tuple[str, ...]


class KeywordChosenForYou(SentenceTaken): ...


class Own(Value):
    hand: Hand
    draft: KeywordsWanted | SentenceTaken | None
    accused: int | None = None  # the place of a word, while the accusation waits for any other
    let_go: bool = False
    claims: tuple[tuple[SeatId, int], ...] = ()  # with all open at once: each writer and place


class Pen(Value):
    """A seat may still write, or replace, its sentence."""

    owed: bool
    choosing: bool  # has been asked which words are keywords


class Prompt(Notice):
    row: Row
    pen: Pen | None


class RowWanted(Prompt):
    god: SeatId
    speed: int | None
    lacking: tuple[Part, ...]  # by the God


class SentencesWanted(Prompt):
    occasion: Literal["writing", "rewriting", "last_call"]
    called: tuple[SeatId, ...]
    speed: int | None
    scores: Scores
    yours: Hand | KeywordsWanted | SentenceTaken | None  # how far a called seat has got

    @property
    def secret(self) -> bool:
        return self.yours is not None


class AccusationsWanted(Prompt):
    writer: SeatId
    text: str
    words: tuple[str, ...]
    unknown: tuple[str, ...]  # not in the dictionary
    keywords: int
    sharing: tuple[int, ...]  # for each card that gave several keywords, how many
    accused: tuple[int, ...]
    may_object: bool
    deeds: tuple[Deed, ...]


class AllAccusationsWanted(Prompt):
    sentences: tuple[tuple[int, AccusationsWanted], ...]  # each after its number


class RewardWanted(Prompt):
    text: str
    winner: SeatId
    loser: SeatId
    part: Part
    stealable: tuple[Part, ...]
    deeds: tuple[Deed, ...]


class Used(Notice):
    keys: tuple[str, ...]


class SpeedSet(Notice):
    ack = True
    seconds: int


class LaidForGod(Notice):
    god: SeatId


class Passed(Notice):
    ack = True
    final: bool


class TakenBack(Notice):
    ack = True


class NotReady(Notice):
    seats: tuple[SeatId, ...]
    final: bool


class SentBack(Notice):
    writer: SeatId
    why: Literal["repeat", "objection"]


class LetGone(Notice):
    ack = True


class Objected(Notice):
    seat: SeatId
    writer: SeatId
    count: int
    needed: int


class AccusationHeld(Notice):
    ack = True
    seconds: int


class AccusationsIn(SecretNotice):
    ack = True
    words: tuple[str, ...]
    more: bool  # the seat could accuse further words
    last: bool  # everybody has now answered


class DoneAccusing(Notice):
    ack = True


class AccusationsTakenBack(Notice):
    ack = True


class Verdict(Notice):
    accuser: SeatId
    writer: SeatId
    word: str
    right: bool
    outdrawn: tuple[SeatId, ...]  # accused as well, and lost the lot
    unheard: tuple[SeatId, ...] = ()  # had not answered when the time for a tie ran out


class Rewarded(Notice):
    winner: SeatId
    part: Part
    stolen_from: SeatId | None
    unanswered: bool = False


class Scored(Notice):
    writer: SeatId
    uncaught: tuple[tuple[str, Part], ...]
    spent: tuple[KeyCard, ...]


class Settled(Notice):
    """All that came of one sentence, when all were open at once."""

    judged: tuple[tuple[Verdict, Rewarded], ...]
    outdrawn: tuple[SeatId, ...]
    scored: Scored


class Withdrawn(Notice):
    writer: SeatId


class PartsMended(Notice):
    seat: SeatId
    part: Part
    gained: bool
