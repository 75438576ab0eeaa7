"""For scripted players: a valid sentence."""

from collections.abc import Sequence
from random import Random

from engine.games.gift.lexicon import suggestions

CHOICES = 25  # of the most everyday words for a letter or key


def write_sentence(row: str, keys: Sequence[str], random: Random) -> str:
    """Valid, though seldom grammatical. The keyword is starred, so no question follows."""
    letters = row.lower()
    places = [(at, key) for at, letter in enumerate(letters) for key in keys if key[0] == letter]
    if not places:
        raise ValueError("no key fits the row")
    place, key = random.choice(places)
    words = [random.choice(suggestions(letter, 10 * CHOICES)) for letter in letters]
    words[place] = f"*{random.choice(suggestions(key, CHOICES))}*"
    return " ".join(words)
