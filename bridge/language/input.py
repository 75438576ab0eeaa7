"""What a player wrote."""

import re

from engine.models import Value

_TRIMMED = re.compile(r"^[\s\"'“”‘’]+|[\s.!?,;:…\"'“”‘’]+$")


class Input(Value):
    """The text, also as a first word and the rest."""

    text: str  # on one line, with single spaces
    private: bool = True
    command: bool = False  # began with a slash, or is a button's words
    to_prompt: bool = False  # a reply to the current prompt
    chatty: bool = False  # from a page's text box: if it means nothing to us, it is talk

    @property
    def bare(self) -> str:
        """In lower case, without quotes and end punctuation."""
        return _TRIMMED.sub("", self.text).casefold()

    @property
    def word(self) -> str:
        return _TRIMMED.sub("", self.text.partition(" ")[0]).casefold()

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]

    @property
    def argument(self) -> str:
        """The rest without quotes and end punctuation."""
        return _TRIMMED.sub("", self.rest)
