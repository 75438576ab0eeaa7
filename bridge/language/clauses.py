"""A message as clauses, with its slips of the thumb mended."""

import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bridge.language.offers import Matcher
from bridge.language.tokens import NEW_LINE, PAUSE, QUESTION, Token, Words, tokenize
from bridge.language.vocabulary import Vocabulary
from engine.models import Value

LONG_WORD = 6  # with one letter wrong, a shorter word is too often another word


class Clause(Value):
    words: Words
    asked: bool
    line: int


def split(words: Sequence[str], vocabulary: Vocabulary) -> list[Clause]:
    """A clause ends at a mark, before a conjunction, and after a courtesy or a laugh."""
    clauses: list[Clause] = []
    current: list[str] = []
    place = line = 0

    def finish(asked: bool = False) -> None:
        if current:
            clauses.append(_clause(tuple(current), asked, line, vocabulary))
        elif asked and clauses:
            clauses[-1] = Clause(clauses[-1].words, True, clauses[-1].line)
        current.clear()

    while place < len(words):
        word, end = words[place], place + 1
        if word in (PAUSE, QUESTION, NEW_LINE):
            finish(asked=word == QUESTION)
            line += word == NEW_LINE
        elif denial := vocabulary["denials"].ends(words, place):
            end = denial[0]
            current += words[place:end]
        elif vocabulary["conjunctions"].ends(words, place):
            finish()
        else:
            lists = (vocabulary["courtesies"], vocabulary["laughter"])
            closing = [each for phrases in lists for each in phrases.ends(words, place)]
            end = max(closing, default=end)
            current += words[place:end]
            if closing and not _goes_on(current, words[end:], vocabulary):
                finish()
        place = end
    finish()
    return clauses


def is_question(text: str, vocabulary: Vocabulary) -> bool:
    words = [token.word for token in tokenize(text)]
    asked = any(each.asked for each in split(words, vocabulary))
    return asked or vocabulary["question_words"].within(words)


def _goes_on(current: list[str], rest: Sequence[str], vocabulary: Vocabulary) -> bool:
    """As in "can you please stop", "is it ok to", "not sure" and "fine by me"."""
    opening = any(vocabulary[name].ends(current, 0) for name in ("questions", "requests"))
    follows = bool(rest) and vocabulary["prepositions"].ends(rest, 0)
    return opening or bool(follows) or vocabulary["denials"].within(current)


def _clause(words: Words, marked: bool, line: int, vocabulary: Vocabulary) -> Clause:
    asked = marked or bool(vocabulary["questions"].ends(words, 0))
    return Clause(words, asked and not vocabulary["requests"].ends(words, 0), line)


def mend(tokens: list[Token], matchers: Sequence[Matcher], vocabulary: Vocabulary) -> list[str]:
    """The words that were meant, among those that count just now."""
    names: set[str] = set()
    verbs = set(vocabulary["choosing"].words)
    for each in matchers:
        names |= each.own.words | each.intent.names.words
        verbs.update(each.intent.verbs.words, each.intent.also.words, *each.offer.also)
    names.update(*(each.intent.plain.words - verbs for each in matchers))
    topics = set().union(*(each.intent.topics.words for each in matchers))
    return [t.word if t.word in topics else _mended(t, names, verbs, vocabulary) for t in tokens]


def _mended(token: Token, names: set[str], verbs: set[str], vocabulary: Vocabulary) -> str:
    """An emoji that means nothing to us only ends a clause."""
    word = token.word
    wanted = (vocabulary.known, names, verbs)
    if token.is_emoji:
        return word if any(word in each for each in wanted) else PAUSE
    if not word.isalpha() or any(word in each for each in wanted):
        return word
    for short in re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", word):
        drawn_out = len(word) > 2 and short != word
        if drawn_out and any(short in each for each in wanted):
            return short
    near = process.extract(word, [*{*names, *verbs}], scorer=OSA.distance, score_cutoff=1)
    meant = [each for each, _, _ in near if _is_slip(word, each, verb=each not in names)]
    return meant[0] if len(meant) == 1 else word


def _is_slip(typed: str, meant: str, *, verb: bool) -> bool:
    if typed[0] != meant[0] or len(typed) < 3 or typed == f"{meant}d":
        return False
    if verb and typed == f"{meant}s":
        return False
    plural = len(meant) > 4 and typed.rstrip("s") == meant.rstrip("s")
    swapped = sorted(typed) == sorted(meant)
    return swapped or plural or len(meant) >= (4 if verb else LONG_WORD)
