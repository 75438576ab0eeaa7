"""Reading G.I.F.T moves as people type them."""

import re
from itertools import pairwise

from bridge.language.input import Input
from bridge.language.reading import read_seconds
from engine.games.gift import moves
from engine.games.gift.cards import PARTS, Part, letters_of
from engine.games.gift.notices import (
    AccusationsWanted,
    AllAccusationsWanted,
    Prompt,
    RewardWanted,
    SentencesWanted,
)
from engine.games.gift.sentence import bare, places_named, take_apart
from engine.play import Move
from engine.refusals import Refusal, Secret

COMMANDS = frozenset(
    {"lay", "speed", "key", "redraw", "pass", "undo", "accuse", "object", "ok"}
    | {"take", "steal", "hand", "used", "veto", "point"}
)
_KEY = ("key", "keys", "keyword", "keywords")
_FILLERS = ("and", "a", "an", "the", "word")
_NUMBERS = re.compile(r"#?[1-5](?:(?:[ ,&+#]|and)+[1-5])*")
_MENDING = re.compile(r"(.+?) ?([+\-−–]) ?([^\W\d_]+)", re.IGNORECASE)


class SentenceInTheRoom(Secret): ...


class KeywordsInTheRoom(Secret): ...


class OneWordNeeded(Refusal): ...


class PartsNeeded(Refusal): ...


class ChangeNeeded(Refusal): ...


class TakeOrSteal(Refusal):
    part: Part
    named: Part


def claim(said: Input, prompt: Prompt) -> Move | None:
    """A text that fits the row is the sentence of whoever owes one, even "Go buy milk"."""
    if not (prompt.pen and prompt.pen.owed and said.private) or said.command:
        return None
    answers_a_question = prompt.pen.choosing and said.word in _KEY
    steals = isinstance(prompt, RewardWanted) and said.word == "steal" and _parts_in(said.argument)
    typed, row = take_apart(said.text), letters_of(prompt.row)
    # A near miss that starts with "Say" would otherwise be passed on to the table, keyword and all.
    fitting = min(len(typed.words), len(row)) - len(typed.misfits(row))
    meant = typed.fits(row) or (said.word == "say" and row[0] == "S" and fitting * 2 > len(row))
    return _write(said, prompt) if meant and not (answers_a_question or steals) else None


def read(said: Input, prompt: Prompt) -> Move | None:
    if said.command and said.private and said.word == "write":  # from the field on a seat's page
        return _write(Input(said.rest), prompt)
    typed, pen = take_apart(said.text), prompt.pen
    fits = pen is not None and typed.fits(letters_of(prompt.row))
    if not said.private:
        if fits and not said.command:
            raise SentenceInTheRoom
        meant_for_us = said.command or said.to_prompt or len(typed.words) == 1
        return _command(said, prompt) if meant_for_us else None
    if pen and pen.choosing and _NUMBERS.fullmatch(said.bare):
        return moves.ChooseKeywords(typed.words)
    if pen and not pen.owed and fits and not said.command and said.word not in (*_KEY, "steal"):
        return _write(said, prompt)
    if move := _command(said, prompt):
        return move
    if pen is None or said.command:
        return None
    if pen.choosing and len(typed.words) == 1:
        return moves.ChooseKeywords(typed.words)
    # Anything like an attempt goes to the referee, who says what is wrong with it.
    row = letters_of(prompt.row).lower()
    in_the_row = sum(bare(word)[:1] in row for word in typed.words)
    near = len(typed.words) > 1 and in_the_row * 2 > len(typed.words)
    attempt = len(typed.words) == len(row) or (near and (pen.owed or said.chatty))
    return _write(said, prompt) if attempt else None


def _write(said: Input, prompt: Prompt) -> Move:
    timed = isinstance(prompt, SentencesWanted) and prompt.speed
    return moves.WriteInTime(said.text) if timed else moves.Write(said.text)


def _command(said: Input, prompt: Prompt) -> Move | None:
    # Taken apart like a sentence, so that "OK 👍" and "accuse *barbers*" are understood.
    keywords = said.vocabulary.keywords
    word, *rest = take_apart(said.text).words or ("",)
    if (word := keywords.id_of(word)) in ("lay", "take", "steal", "speed"):
        rest = keywords.in_english(" ".join(rest)).split()
    # In the middle of writing, "Take big mice" is a sentence gone wrong.
    writing = isinstance(prompt, SentencesWanted) and prompt.pen and not said.command
    if writing and len(rest) > 1 and word not in _KEY:
        return _mending(said) if word == "point" and _MENDING.fullmatch(said.argument) else None
    all_open = isinstance(prompt, AllAccusationsWanted)
    match word, " ".join(rest):
        case "accuse", _ if all_open:
            return moves.AccuseAmong(_names_among(rest))
        case "object" | "objection", name if all_open:
            return moves.Object(name)
        case "veto", name if all_open:
            return moves.Veto(name)
        case "lay", "" | "all" | "one of each":
            return moves.Lay()
        case "lay", _:
            return moves.Lay(tuple(_part(name) for name in rest if name not in _FILLERS))
        case "speed", "" | "round":
            return moves.Speed()
        case "speed", _:
            return moves.Speed(read_seconds(said.argument) or 0)
        case _ if word in _KEY:
            if not said.private:
                raise KeywordsInTheRoom
            return moves.ChooseKeywords(_names(rest, ("and", "is")))
        case "redraw", "":
            return moves.Redraw()
        case "pass", "":
            return moves.Pass()
        case "undo", "":
            return moves.Undo()
        case "accuse", _:
            return _accusation(_names(rest, _FILLERS), prompt)
        case "object" | "objection", _:
            return moves.Object()
        case "ok" | "okay", "":
            return moves.LetGo()
        case "take", what if not what or _parts_in(what) or what == "it":
            return _take(what, prompt)
        case "steal", what:
            named = _parts_in(what)
            return moves.Steal(named[-1] if named else _part(rest[-1]) if rest else None)
        case "hand", "":
            return moves.AskHand()
        case "used", "":
            return moves.AskUsed()
        case "veto", "":
            return moves.Veto()
        case "point", _:
            return _mending(said)
    return None


def _names(words: list[str], fillers: tuple[str, ...]) -> tuple[str, ...]:
    """A lone "the" is itself the word that is meant."""
    return tuple(word for word in words if word not in fillers) or tuple(words[-1:])


def _names_among(words: list[str]) -> tuple[str, ...]:
    """After a sentence's number, "the" is itself the word that is meant."""
    pairs = pairwise(("", *words))
    kept = (word for before, word in pairs if word not in _FILLERS or before.isdecimal())
    return tuple(kept) or tuple(words[-1:])


def _accusation(names: tuple[str, ...], prompt: Prompt) -> Move:
    if len(names) != 1:
        raise OneWordNeeded
    if isinstance(prompt, AccusationsWanted):
        still_open = set(places_named(names[0], prompt.words)) - set(prompt.accused)
        if still_open:
            return moves.Accuse(names[0])
    return moves.StrayAccusation(names[0])


def _take(what: str, prompt: Prompt) -> Move:
    named = _parts_in(what)
    if isinstance(prompt, RewardWanted) and named and named[-1] != prompt.part:
        raise TakeOrSteal(prompt.part, named[-1])
    return moves.Take()


def _mending(said: Input) -> Move:
    if found := _MENDING.fullmatch(said.argument):
        name, sign, part = found.groups()
        in_english = said.vocabulary.keywords.id_of(part.lower())
        return moves.MendParts(name, _part(in_english), gained=sign == "+")
    raise ChangeNeeded


def _parts_in(text: str) -> list[Part]:
    """Singular or plural."""
    words = take_apart(text).words
    return [p for word in words for p in PARTS if word.rstrip("s") == p.lower().rstrip("s")]


def _part(name: str) -> Part:
    if named := _parts_in(name):
        return named[0]
    raise PartsNeeded
