"""Which of the things that can be said just now does a message mean, and how surely?"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bridge.language import clauses
from bridge.language.clauses import Clause
from bridge.language.offers import Has, Matcher, Offer, says_nothing
from bridge.language.tokens import PAUSE, Token, Words, tokenize
from bridge.language.vocabulary import Vocabulary
from engine.models import Value

LONGEST = 80  # words and marks; nobody wraps a move in more
QUOTED = "qquoted"  # stands for an offer's own text, whose words are not the sender's
IDIOM = "iidiom"


class Meaning(Value):
    offer: Offer | None  # None: a move was tried, but which is unclear
    sure: bool


class _Match(Value):
    matcher: Matcher
    place: int  # of its clause
    has: Has

    @property
    def plain(self) -> bool:
        return Has.VERB in self.has


def interpret(
    text: str, offers: Sequence[Offer], vocabulary: Vocabulary, *, addressed: bool
) -> Meaning | None:
    """None if it is only talk. The bar is higher if the text may not be `addressed` to us."""
    for offer in offers:
        if (quoted := _without_quote(text, offer.quote)) != text:
            named = replace(offer, names=[*offer.names, (QUOTED,)])
            text, offers = quoted, [named if each is offer else each for each in offers]
            break
    tokens = tokenize(text)
    if len(tokens) > LONGEST:
        return None
    called = vocabulary["calls"].within([token.word for token in tokens])
    return _Reading(tokens, offers, vocabulary, addressed or called).meaning()


def _without_quote(text: str, quote: str) -> str:
    words = re.findall(r"[^\W_]+", quote)
    pattern = r"(?<!\w)" + r"[\W_]*".join(map(re.escape, words)) + r"(?!\w)"
    pattern += r"\??" if quote.endswith("?") else ""
    return re.sub(pattern, f" {QUOTED} ", text, count=1, flags=re.IGNORECASE) if words else text


def _one_of(offers: Iterable[Offer]) -> Meaning | None:
    """To suggest, but never as a guess between two."""
    close = {offer.words: offer for offer in offers}
    return Meaning(close.popitem()[1] if len(close) == 1 else None, sure=False) if close else None


class _Reading:
    def __init__(
        self, tokens: list[Token], offers: Sequence[Offer], lists: Vocabulary, addressed: bool
    ) -> None:
        self.lists, self.addressed = lists, addressed
        matchers = [Matcher(offer, lists, addressed=addressed) for offer in offers]
        self.words = clauses.mend(tokens, matchers, lists)
        self.offered = matchers
        said = set(self.words)
        self.matchers = [m for m in matchers if said & m.own.words or said & m.intent.naming]
        self.mended = any(
            word != token.word and word in each.own.words | each.intent.naming
            for word, token in zip(self.words, tokens, strict=True)
            for each in self.matchers
        )
        self._hide_idioms()
        self.denies = self._drop_denied()
        self.clauses = self._joined(clauses.split(self.words, lists))
        self.remarks: list[tuple[int, Clause]] = []  # clauses that are neither a move nor filler

    def meaning(self) -> Meaning | None:
        matches = [each for place in range(len(self.clauses)) for each in self._read(place)]
        # OK is a move only if nothing else is, and a question gives way to a move.
        for gives_way in (self._is_filler, lambda each: each.matcher.intent.question):
            matches = [each for each in matches if not gives_way(each)] or matches
        if len({each.matcher.offer.words for each in matches}) != 1:
            return self._question() or self._near_miss(matches) or self._attempt()
        best = max(matches, key=lambda each: (each.plain, each.place))
        if self._is_sure(best):
            return Meaning(best.matcher.offer, sure=True)
        if any(self._is_rival(best, each) for _, each in self.remarks) and best.plain:
            return Meaning(None, sure=False)
        padded = Has.FILLER in best.has and not best.matcher.intent.choice
        close = self.addressed or not (self.remarks or padded or self._laughs())
        if best.plain or (close and not self._is_filler(best)):
            return self._question() or Meaning(best.matcher.offer, sure=False)
        return self._question()

    def _hide_idioms(self) -> None:
        for start, end in list(self.lists["idioms"].spans(self.words)):
            self.words[start:end] = [IDIOM] * (end - start)

    def _drop_denied(self) -> bool:
        """ "Not 3" rules 3 out, and is then of no more account."""
        count = len(self.matchers)
        for start, end in list(self.lists["denials"].spans(self.words)):
            denied = {m.offer.words: e for m in self.matchers if (e := m.own.ends(self.words, end))}
            for last, *_ in denied.values():
                self.words[start:last] = [PAUSE] * (last - start)
            self.matchers = [each for each in self.matchers if each.offer.words not in denied]
        return len(self.matchers) < count

    def _joined(self, found: list[Clause]) -> list[Clause]:
        """One move can span several, as in "speed round, 45 seconds"."""
        words = tuple(word for clause in found for word in clause.words)
        if len(found) < 2 or any(each.asked or self._retracts(each) for each in found):
            return found
        meant = {each.matcher.offer.words for each in self._matches(words, 0) if each.plain}
        return [Clause(words, asked=False, line=0)] if len(meant) == 1 else found

    def _read(self, place: int) -> list[_Match]:
        clause = self.clauses[place]
        if found := self._matches(clause.words, place):
            return found
        for start, _ in self.lists["joiners"].spans(clause.words):
            if found := [each for each in self._matches(clause.words[:start], place) if each.plain]:
                self.remarks.append((place + 1, replace(clause, words=clause.words[start:])))
                return found
        if not (says_nothing(clause.words, self.lists) or self._retracts(clause)):
            self.remarks.append((place, clause))
        return []

    def _matches(self, words: Words, place: int) -> list[_Match]:
        found = [_Match(each, place, has) for each in self.matchers if (has := each.match(words))]
        # "Show 2" is no vote, and a word of a card or a sentence gives way to a word of ours.
        ours = [each for each in found if not each.matcher.own.within(words)]
        return [each for each in found if each.plain] or ours or found

    def _is_sure(self, match: _Match) -> bool:
        intent, clause = match.matcher.intent, self.clauses[match.place]
        if intent.question:
            return self.addressed or (match.plain and not self.remarks)
        later = "jokes" if intent.firm and match.plain else "doubts"
        doubted = any(
            self.lists[later if place > match.place else "doubts"].within(each.words)
            for place, each in self.remarks
        )
        if clause.asked or doubted or any(map(self._retracts, self.clauses[match.place + 1 :])):
            return False
        if not (self.addressed or self._is_for_us(match)):
            return False
        if match.plain:
            return not any(self._is_rival(match, each) for _, each in self.remarks)
        if (intent.earnest or intent.alone) and (self._laughs() or Has.FILLER in match.has):
            return False
        if intent.alone or self._is_filler(match):
            return not self.remarks or any(intent.topics.within(r.words) for _, r in self.remarks)
        # What comes before a mere name is an excuse, and a line after it is a signature.
        return not any(
            (place > match.place and remark.line == clause.line)
            or remark.asked
            or self._others_in(remark, match)
            for place, remark in self.remarks
        )

    def _is_for_us(self, match: _Match) -> bool:
        """In a room, only an apology excuses other words, or a move said in the first person."""
        if self.mended or self.denies:
            return False
        if not match.plain and (match.matcher.intent.earnest or Has.FILLER in match.has):
            return False
        own = match.plain and self.lists["first_person"].within(self.clauses[match.place].words)
        return not self.remarks or own or self.lists["apologies"].within(self.words[:3])

    def _is_filler(self, match: _Match) -> bool:
        return not match.plain and says_nothing(self.clauses[match.place].words, self.lists)

    def _laughs(self) -> bool:
        return self.lists["laughter"].within(self.words)

    def _retracts(self, clause: Clause) -> bool:
        return clause.words in self.lists["retractions"].all

    def _is_rival(self, match: _Match, remark: Clause) -> bool:
        """As in "I vote 2 and 3"."""
        return any(each.match(remark.words[1:]) for each in self._others_in(remark, match))

    def _others_in(self, remark: Clause, match: _Match) -> list[Matcher]:
        named = self._moves_named_in(remark)
        return [each for each in named if each.offer.words != match.matcher.offer.words]

    def _moves_named_in(self, remark: Clause) -> list[Matcher]:
        if self.lists["denials"].within(remark.words):
            return []
        moves = (m for m in self.matchers if not (m.intent.question or m.intent.needs_verb))
        return [each for each in moves if each.is_named_in(remark.words)]

    def _question(self) -> Meaning | None:
        """Any question with a word of the topic in it will do, since an answer harms nobody."""
        asking = (self.lists["requests"], self.lists["question_words"])
        asked = [c.words for c in self.clauses if c.asked or any(p.within(c.words) for p in asking)]
        for each in self.offered if self.addressed else ():
            intent = each.intent
            named = intent.plain.within(self.words) or any(map(intent.topics.within, asked))
            if intent.question and named:
                return Meaning(each.offer, sure=True)
        return None

    def _near_miss(self, matches: list[_Match]) -> Meaning | None:
        if any(each.plain and not each.matcher.intent.question for each in matches):
            return Meaning(None, sure=False)
        return _one_of(
            each.offer
            for _, remark in self.remarks
            for each in self._moves_named_in(remark)
            if not remark.asked and self._comes_close(each, remark.words)
        )

    def _attempt(self) -> Meaning | None:
        """As in "I vote for the cat", which names nothing that we offer."""
        said = [each.words for each in self.clauses if not each.asked]
        return _one_of(
            m.offer for m in self.offered if any(m.intent.attempts.ends(each, 0) for each in said)
        )

    def _comes_close(self, matcher: Matcher, words: Words) -> bool:
        """In a room, only a choice that would count in private, or begins plainly and wanders."""
        if self.addressed:
            return matcher.intent.choice or matcher.intent.plain.within(words)
        whole = Matcher(matcher.offer, self.lists, addressed=True).match(words)
        heads = (whole, *(matcher.match(words[:end]) for end in range(1, len(words))))
        return matcher.intent.choice and any(has and Has.VERB in has for has in heads)
