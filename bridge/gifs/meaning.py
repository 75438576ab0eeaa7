"""The feelings and things that a search or a card speaks of."""

import re
from collections.abc import Callable

import emoji

from bridge.gifs.feelings import Feeling, repertoire
from bridge.gifs.vocabulary import Phrase, Vocabulary, words_of
from bridge.media.animations.faces import is_alive
from bridge.media.animations.recipe import bare, is_drawn
from engine.models import Value

MOST = 3  # feelings, things or emoji that one search can show
LONGEST_TEXT = 300
NEGATION_REACH = 2  # words: "not very happy"
# Skin tone, and the sign that makes a gesture a man's or a woman's.
VARIATIONS = re.compile("[\U0001f3fb-\U0001f3ff]|\u200d[♀♂]")

Span = tuple[int, int, str]  # the first word, the number of words, and what they mean


class Meaning(Value):
    """Each list is best first."""

    feelings: list[Feeling]
    hinted: bool  # no word said a feeling, so these are a guess
    things: list[str]
    emoji: list[str]  # as the player sent them


def feeling_of(sequence: str) -> Feeling | None:
    return repertoire().by_emoji.get(VARIATIONS.sub("", sequence))


def understand(text: str, vocabulary: Vocabulary, *, typos: bool) -> Meaning:
    text = text[:LONGEST_TEXT]
    found = [bare(each["emoji"]) for each in emoji.emoji_list(text)]
    sent = list(dict.fromkeys(filter(is_drawn, found)))[:MOST]
    plain = words_of(emoji.replace_emoji(text, " "))
    words = [vocabulary.unstretched(word) for word in plain if word not in vocabulary.padding]
    said, hints, things = _read(words, vocabulary)
    if typos and not said:
        second = _read([vocabulary.corrected(word) for word in words], vocabulary)
        said, hints, things = second[0], hints or second[1], things or second[2]
    said += [feeling.name for feeling in map(feeling_of, sent) if feeling]
    things = [each for each in sent if not feeling_of(each)] + things
    if not (said or things):
        things = list(filter(None, map(vocabulary.thing_with, reversed(words))))[:1]
    if not (said or hints or things):
        hints = list(filter(None, map(vocabulary.feeling_with, reversed(words))))
    feelings = [repertoire().feelings[name] for name in dict.fromkeys(said or hints)]
    return Meaning(feelings[:MOST], not said, list(dict.fromkeys(things))[:MOST], sent)


def _read(words: list[str], vocabulary: Vocabulary) -> tuple[list[str], list[str], list[str]]:
    """Feelings that are said, feelings that are hinted at, and things."""

    def spans(look_up: Callable[[Phrase], str | None]) -> list[Span]:
        return [
            (start, count, meant)
            for count in range(vocabulary.longest, 0, -1)
            for start in range(len(words) - count + 1)
            if (meant := look_up(tuple(words[start : start + count])))
        ]

    def is_slight(span: Span) -> bool:
        """Such as "what" or "no", which say a feeling alone but little in a sentence."""
        return span[1] == 1 and words[span[0]] in vocabulary.slight

    tags, names = spans(vocabulary.feeling), spans(vocabulary.thing)
    kept = _apart(sorted(tags + names, key=lambda span: -span[1]))
    tags = [span for span in kept if span in tags]
    things = [span[2] for span in kept if span in names]
    hints = [span[2] for span in _apart(spans(vocabulary.hint))]
    if strong := [span for span in tags if not is_slight(span)]:
        tags = strong
    elif len(words) > MOST:
        tags, hints = [], hints + [span[2] for span in tags]
    said = []
    for start, _, name in tags:
        denied = vocabulary.negations.intersection(words[max(0, start - NEGATION_REACH) : start])
        said.append(repertoire().feelings[name].opposite if denied else name)
    return said, hints, sorted(things, key=lambda thing: not is_alive(thing))


def _apart(spans: list[Span]) -> list[Span]:
    """Each word goes to the first span that has it."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(places := range(span[0], span[0] + span[1])):
            taken.update(places)
            kept.append(span)
    return kept
