"""The caption cards that a table plays with. Tables store only those that are out of the pile."""

from collections.abc import Sequence
from zlib import crc32

from engine.models import Value

MAX_CARD = 200


def card_key(text: str) -> str:
    """Names a card in any deck. A rare clash only has a card wait for the next time round."""
    return f"{crc32(text.encode(errors='surrogatepass')):08x}"


class Deck(Value):
    answers: Sequence[str]
    prompts: Sequence[str] = ()  # have a blank, so only a GIF can answer them

    def text(self, index: int) -> str:
        beyond = index - len(self.answers)
        return self.answers[index] if beyond < 0 else self.prompts[beyond]
