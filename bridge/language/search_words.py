"""Whether a message asks for GIFs, and with which words."""

import re

from emoji import replace_emoji

from bridge.language.tokens import tokenize, words_of
from bridge.language.vocabulary import Vocabulary

LONGEST = 80  # characters; the rest is dropped
FEW_WORDS = 3
_TRIMMED = ' :,.;-–—"“”'


def search_words(text: str, vocabulary: Vocabulary, *, addressed: bool) -> str | None:
    """Empty if any GIF that suits will do. The bar is higher if it may not be `addressed` to us."""
    tokens = tokenize(text)
    words = [token.word for token in tokens]
    opened = vocabulary["search_openings"].ends(words, 0)
    if opened and (addressed or vocabulary["search_word"].ends(words, 0)):
        rest = text[tokens[opened[0] - 1].end :].strip(_TRIMMED)
        mere_courtesy = words_of(rest) in vocabulary["polite"].all or not rest.strip("?!")
        return "" if mere_courtesy else rest[:LONGEST]
    if not addressed:
        return None
    if vocabulary["without_a_gif"].within(words):
        return ""
    for start, end in vocabulary["search_closings"].spans(words):
        before = words[:start]
        ours = any(vocabulary[name].within(before) for name in ("auxiliaries", "courtesies"))
        if end == len(words) and 0 < start <= FEW_WORDS and not ours and "draw" not in before:
            return text[: tokens[start - 1].end][:LONGEST]
    return None


def is_emoji_alone(text: str) -> bool:
    rest = replace_emoji(text)
    return rest != text and not re.search(r"\w", rest)
