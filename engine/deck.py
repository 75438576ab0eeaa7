"""The caption cards that a table plays with. Tables store only those that are out of the pile."""

from collections.abc import Sequence
from dataclasses import dataclass

MAX_CARD = 200


@dataclass(frozen=True)
class Deck:
    answers: Sequence[str]
    prompts: Sequence[str] = ()  # have a blank, so only a GIF can answer them

    def text(self, index: int) -> str:
        beyond = index - len(self.answers)
        return self.answers[index] if beyond < 0 else self.prompts[beyond]
