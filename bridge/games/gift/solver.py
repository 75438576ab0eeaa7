"""For scripted players: read the private prompt as a person would, and write a valid sentence."""

import re
from collections.abc import Sequence
from random import Random

from bridge.games.gift.phrases import KEYS, ROW
from engine.games.gift.lexicon import suggestions

CHOICES = 25  # of the most everyday words for a letter or key

_TASK = re.compile(rf"{ROW} ((?:[A-Z] )+)\(.*\)\n{KEYS} (.*)")


def read_task(message: str) -> tuple[str, list[str]] | None:
    """The row, such as "SBM", and the keys that fit it. With no keys the move is REDRAW."""
    found = _TASK.search(message)
    return (found[1].replace(" ", ""), re.findall(r"([a-z]+)\.\.\.", found[2])) if found else None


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
