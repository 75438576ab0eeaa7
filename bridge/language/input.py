"""What a player wrote."""

import re
from dataclasses import field

from bridge.language.folders import ENGLISH
from bridge.language.vocabulary import Vocabulary, vocabulary
from engine.models import Value

_TRIMMED = re.compile(r"^[\s¡¿\"'“”„«»‘’]+|[\s.!?,;:…\"'“”«»‘’]+$")
# What follows these is somebody's own words or name, in which no alias is looked for.
_VERBATIM = {"say", "card", "blank", "name", "kick", "join", "gif", "accuse", "key", "point"}
_VERBATIM |= {"go", "again", "new", "set", "language"}  # a player or a deck may have any name


class Input(Value):
    """The text, also as a first word and the rest. Only `text` and `rest` keep aliases."""

    text: str  # on one line, with single spaces
    private: bool = True
    command: bool = False  # began with a slash, or is a button's words
    to_prompt: bool = False  # a reply to the current prompt
    chatty: bool = False  # from a page's text box: if it means nothing to us, it is talk
    vocabulary: Vocabulary = field(default_factory=lambda: vocabulary(ENGLISH))

    @property
    def bare(self) -> str:
        """In lower case, without quotes and end punctuation."""
        bare = _TRIMMED.sub("", self.text).casefold()
        asked = self.text.endswith("?")  # in Russian, what looks like A is then only "huh?"
        return bare if asked else self.vocabulary.keywords.in_english(bare)

    @property
    def word(self) -> str:
        first = _TRIMMED.sub("", self.text.partition(" ")[0])
        return self.vocabulary.keywords.id_of(first.casefold())

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]

    @property
    def argument(self) -> str:
        """The rest without quotes and end punctuation."""
        argument = _TRIMMED.sub("", self.rest)
        return argument if self.word in _VERBATIM else self.vocabulary.keywords.in_english(argument)
