"""Reading GIF Boss moves as people type them."""

import re

from bridge.reading import read_number, read_seconds
from bridge.speech import Heard
from engine.gifboss import moves
from engine.gifboss.notices import AnswersWanted, LeadWanted
from engine.notices import Notice
from engine.play import Move
from engine.refusals import Refusal

COMMANDS = frozenset(
    {"card", "draw", "speed", "vote", "pick", "play", "undo", "hand", "show", "veto", "point"}
)
LARGEST_BOARD = 22
_LETTER = re.compile(r"(?:(?:play|card) )?\(?([a-j])\)?")
_MENDING = re.compile(r"(.+?) ?([+-]) ?([0-9]{1,3})")


def claim(heard: Heard, prompt: Notice) -> Move | None:
    """What the Boss writes in reply to the prompt is the card, even "Go team" or "Speed dating"."""
    wanted = isinstance(prompt, LeadWanted) and prompt.game != "card" and prompt.yours
    if not (wanted and heard.to_prompt and heard.text) or heard.command:
        return None
    if heard.private and not heard.rest:
        return None  # a lone word may be one of the table's
    return _lead(heard) or moves.TypeCard(heard.text)


def read(heard: Heard, prompt: Notice) -> Move | None:
    cards_wanted = isinstance(prompt, AnswersWanted) and prompt.wants == "card"
    meant_for_us = heard.private or heard.command or heard.to_prompt
    if (letter := _LETTER.fullmatch(heard.bare)) and (cards_wanted or heard.word != "card"):
        if heard.private:
            return moves.PlayCard(letter[1].upper())
        if cards_wanted and meant_for_us:
            raise Refusal("Play your card here, in private, so that it stays secret.", secret=True)
        return None
    if isinstance(prompt, LeadWanted) and prompt.yours and heard.to_prompt and not heard.command:
        return _lead(heard) or moves.TypeCard(heard.text)
    if (number := read_number(heard.bare)) is not None:
        return moves.Vote(number) if meant_for_us or number <= LARGEST_BOARD else None
    return _lead(heard) or _command(heard)


def _lead(heard: Heard) -> Move | None:
    match heard.word, heard.argument.casefold():
        case "card", _:
            return moves.TypeCard(heard.rest)
        case "draw", "" | "card" | "a card":
            return moves.Draw()
        case "speed", "" | "round":
            return moves.Speed()
        case "speed", text if (seconds := read_seconds(text)) is not None:
            return moves.Speed(seconds)
    return None


def _command(heard: Heard) -> Move | None:
    match heard.word, heard.argument:
        case "speed", _:
            raise Refusal("Give the seconds, as in: speed 30")
        case "undo", "":
            return moves.Undo()
        case "hand", "":
            return moves.AskHand()
        case "vote" | "pick", _:
            return moves.Vote(_number(heard))
        case "show", _:
            return moves.Show(_number(heard))
        case "veto", _:
            return moves.Veto(_number(heard))
        case "point", mending:
            if found := _MENDING.fullmatch(mending.replace("−", "-").replace("–", "-")):
                return moves.MendScore(found[1], int(found[2] + found[3]))
            raise Refusal("Give a name and a change, as in: point Ana +1")
    return None


def _number(heard: Heard) -> int:
    number = read_number(heard.argument.casefold().removeprefix("for "))
    if number is None:
        raise Refusal(f"Give the entry's number, as in: {heard.word} 2")
    return number
