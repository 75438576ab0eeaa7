"""A sentence as a phone types it, taken apart into words.

Nothing of the writer's emphasis survives in `text`: not stars, capitals, quotes or emoji.
"""

import re
import unicodedata

from engine.games.gift.lexicon import fold, takes_a_capital
from engine.models import Value

_APOSTROPHES_AND_HYPHENS = str.maketrans("‘’‛ʼ′`´‐‑", "'''''''--")
_EMOJI_OF_TEXT = re.compile(r"[^A-Za-z*]\ufe0f|[:;]-?[DPpO](?=\s*$)(?<=\s..)|<3")
_WORD = re.compile(r"\**[^\W_](?:[^\W_]|\*|['-](?=\**[^\W_]))*")
_BOLD = re.compile(r"\*+[^*]+\*+")
_PAUSES = ",?!;:."


class Typed(Value):
    words: tuple[str, ...]
    pauses: tuple[str, ...]  # the punctuation after each word, if any
    starred: frozenset[int]

    @property
    def commas(self) -> int:
        return self.pauses.count(",")

    @property
    def text(self) -> str:
        pieces, opening = [], True
        for word, pause in zip(self.words, self.pauses, strict=True):
            capital = opening or takes_a_capital(word)
            pieces.append((word.capitalize() if capital else word) + pause)
            opening = pause in ("?", "!", ".")
        return " ".join(pieces)

    def misfits(self, letters: str) -> list[int]:
        """The places of the words that start with the wrong letter."""
        pairs = enumerate(zip(self.words, letters.lower(), strict=False))
        return [place for place, (word, letter) in pairs if not fold(word).startswith(letter)]

    def fits(self, letters: str) -> bool:
        return len(self.words) == len(letters) and not self.misfits(letters)


def take_apart(typed: str) -> Typed:
    text = _plain(typed)
    found = list(_WORD.finditer(text))
    in_quotes = re.search(r"(?<![\w*])\**'", text) is not None
    bold = {at for span in _BOLD.finditer(text) for at in range(*span.span())}
    words, pauses, starred = [], [], set()
    for place, match in enumerate(found):
        last = place == len(found) - 1
        gap = text[match.end() : None if last else found[place + 1].start()]
        possessive = gap.startswith("'") and not in_quotes
        words.append(match[0].replace("*", "") + ("'" if possessive else ""))
        pauses.append(next((mark for mark in ("?!" if last else _PAUSES) if mark in gap), ""))
        in_bold = any(
            letter.isalnum() and at in bold for at, letter in enumerate(match[0], match.start())
        )
        if in_bold or (not bold and "*" in match[0]):
            starred.add(place)
    return Typed(tuple(words), tuple(pauses), frozenset(starred))


def bare(word: str) -> str:
    """What makes two words the same: not case, accents or punctuation."""
    return "".join(filter(str.isalnum, fold(word)))


def places_named(name: str, words: tuple[str, ...]) -> list[int]:
    """The places of a word that is given as itself or by its number."""
    wanted = bare(name)
    spelled = [place for place, word in enumerate(words) if bare(word) == wanted]
    return spelled or [place for place in range(len(words)) if wanted == str(place + 1)]


def _plain(typed: str) -> str:
    text = _EMOJI_OF_TEXT.sub(" ", typed.translate(_APOSTROPHES_AND_HYPHENS))
    # Symbols go first, or NFKC would spell some of them out as words.
    text = "".join(" " if unicodedata.category(each)[0] == "S" else each for each in text)
    text = unicodedata.normalize("NFKC", text).lower()
    return "".join(each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
