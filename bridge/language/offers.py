"""Whether a clause says one particular thing.

It does if it holds one of the offer's names, and every other word in it is a verb that goes with
the name, or filler. So a denial or a story fails by its own words, and needs no rule.
"""

from collections.abc import Sequence
from enum import Flag, auto

from bridge.language.tokens import Words
from bridge.language.vocabulary import Phrases, Vocabulary
from engine.models import Value

EMPTY = ("courtesies", "laughter", "calls", "requests")


class Offer(Value):
    """Something that could be meant."""

    words: str  # that say it exactly, as a button would
    intent: str  # in the vocabulary
    names: Sequence[Words] = ()  # besides the intent's own
    also: Sequence[Words] = ()
    quote: str = ""  # a card or a sentence, which names it too


class Has(Flag):
    """What the words of a clause were taken for."""

    NOTHING = 0
    NAME = auto()
    VERB = auto()
    FILLER = auto()
    AUXILIARY = auto()


class Matcher:
    def __init__(self, offer: Offer, vocabulary: Vocabulary, *, addressed: bool) -> None:
        self.offer, self.intent = offer, vocabulary.intents[offer.intent]
        self.own, self._vocabulary, self._addressed = Phrases(offer.names), vocabulary, addressed

    def match(self, words: Words) -> Has | None:
        """The plainest way to take the words for the offer."""
        if not self.is_named_in(words):
            return None
        ways = [way for way in self._ways(words) if Has.NAME in way]
        if any(Has.VERB in way for way in ways):
            return Has.NAME | Has.VERB
        weak = [way for way in ways if not (Has.AUXILIARY in way or self.intent.needs_verb)]
        return min(weak, key=lambda way: way.value, default=None)

    def is_named_in(self, words: Words) -> bool:
        starts = range(len(words))
        return self.intent.plain.within(words) or any(self._name_ends(words, at) for at in starts)

    def _ways(self, words: Words) -> set[Has]:
        intent, lists = self.intent, self._vocabulary
        parts = [
            (intent.plain, Has.NAME | Has.VERB),
            (intent.verbs, Has.VERB),
            (intent.also, Has.NOTHING),
            (Phrases(self.offer.also), Has.NOTHING),
            *_padding(lists),
        ]
        if intent.choice:
            parts.append((lists["choosing"], Has.VERB))
            parts.append((lists["wanting"], Has.VERB if self._addressed else Has.AUXILIARY))
        return _ways(words, parts, [self._name_ends(words, at) for at in range(len(words))])

    def _name_ends(self, words: Words, start: int) -> list[int]:
        lists, own = self._vocabulary, self.own.ends(words, start)
        if start + 1 in own and lists["ambiguous"].ends(words, start):
            follows = (lists[name].ends(words, start + 1) for name in (*EMPTY, "after_a_choice"))
            last = start + 1 == len(words) or any(follows)
            if not last or (start and lists["determiners"].ends(words, start - 1)):
                own.remove(start + 1)
        return own + self.intent.names.ends(words, start)


def says_nothing(words: Words, vocabulary: Vocabulary) -> bool:
    return bool(_ways(words, _padding(vocabulary), [[] for _ in words]))


def _padding(lists: Vocabulary) -> list[tuple[Phrases, Has]]:
    empty = [(lists[name], Has.NOTHING) for name in EMPTY]
    return [*empty, (lists["filler"], Has.FILLER), (lists["auxiliaries"], Has.AUXILIARY)]


def _ways(words: Words, parts: list[tuple[Phrases, Has]], name_ends: list[list[int]]) -> set[Has]:
    """Each way to account for every word."""
    reached: list[set[Has]] = [{Has.NOTHING}, *(set() for _ in words)]
    for start, so_far in enumerate(reached[:-1]):
        if so_far:
            steps = [(end, has) for phrases, has in parts for end in phrases.ends(words, start)]
            for end, has in [*steps, *((end, Has.NAME) for end in name_ends[start])]:
                reached[end] |= {way | has for way in so_far}
    return reached[-1]
