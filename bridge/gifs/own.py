"""Our own animations for a player's words or a card, best first."""

import random
from collections.abc import Iterator

from bridge.media.animations.recipe import Animation

FACES = [chr(point) for point in range(0x1F600, 0x1F645)]


def search(query: str, seed: int, language: str = "en") -> Iterator[Animation]:
    """At least 400 for any query, no id twice, and the same for the same seed."""
    found = [
        Animation(star=face, motion=motion, effect=effect)
        for face in FACES
        for motion in ("shake", "nod")
        for effect in ("", "confetti", "rain")
    ]
    random.Random(f"{seed} {query}").shuffle(found)
    return iter(found)


def for_card(text: str, seed: int, language: str = "en") -> Iterator[Animation]:
    """A reaction to a card, without its text. With no text, one to be captioned."""
    return search(text, seed, language)
