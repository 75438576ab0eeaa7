"""All that a scripted friend sees, and all that it can do."""

from dataclasses import dataclass
from typing import Literal

Place = Literal["group", "private"]


@dataclass(frozen=True)
class Seen:
    """A message from the bot. An edit is seen again, under the same id."""

    text: str
    place: Place = "private"
    buttons: tuple[str, ...] = ()  # their labels
    id: int = 0
    toast: bool = False  # the answer to a tap in that place


@dataclass(frozen=True)
class Move:
    """Made in the place of what it answers; a GIF in a group goes as a reply."""

    kind: Literal["say", "tap", "gif"]
    text: str = ""  # what to say, or the button's label
    answers: Seen = Seen("")
    thought: float = 1  # how long it would take a person, against an ordinary move
    task: str = ""  # what was asked for, as one would tell a person in this seat


def command(seen: Seen, words: str, button: str = "", thought: float = 1) -> Move:
    """Tap the button if there is one, or else type the words."""
    if button in seen.buttons:
        return Move("tap", button, seen, thought)
    return Move("say", f"/{words}" if seen.place == "group" else words, seen, thought)
