"""The draw pile, kept as the cards that are out of it, so that a huge deck costs no space."""

from random import Random

from engine.deck import Deck
from engine.models import Stored

LUCKY_TRIES = 20


class Card(Stored, frozen=True):
    """Carries its text, so that a hand outlives a change to the deck."""

    index: int
    text: str


class Pile(Stored):
    out: set[int] = set()
    discards: list[int] = []
    won: list[int] = []

    def draw(self, deck: Deck, random: Random, *, prompts_too: bool = False) -> Card | None:
        size = len(deck.answers) + (len(deck.prompts) if prompts_too else 0)
        index = self._pick(size, random)
        # Won cards go back last, and only so that a small deck cannot stall a long game.
        for spent in (self.discards, self.won):
            if index is None:
                self.out.difference_update(spent)
                spent.clear()
                index = self._pick(size, random)
        if index is None:
            return None
        self.out.add(index)
        return Card(index=index, text=deck.text(index))

    def _pick(self, size: int, random: Random) -> int | None:
        for _ in range(LUCKY_TRIES if size else 0):
            if (index := random.randrange(size)) not in self.out:
                return index
        left = [index for index in range(size) if index not in self.out]
        return random.choice(left) if left else None
