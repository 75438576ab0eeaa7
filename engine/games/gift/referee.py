"""Checks a sentence and says exactly what is wrong. Its refusals are for the writer alone."""

from engine.games.gift.cards import KeyCard, Row, fitting_keys, letters_of, spelled_out
from engine.games.gift.lexicon import fold, is_english, suggestions
from engine.games.gift.sentence import Typed, bare, places_named, take_apart
from engine.games.gift.state import Sentence
from engine.refusals import Refusal
from engine.seats import SeatId

LONGEST_WORD = 30


class Fault(Refusal):
    def __init__(self, reason: str) -> None:
        super().__init__(reason, secret=True)


def check(text: str, writer: SeatId, row: Row, hand: list[KeyCard]) -> Sentence:
    """The keywords are left open if several words could be and none is starred."""
    typed = take_apart(text)
    _check_form(typed, letters_of(row))
    keyed = {place: card for place, word in enumerate(typed.words) if (card := _card(word, hand))}
    candidates = {place: card for place, card in keyed.items() if is_english(typed.words[place])}
    starred = sorted(typed.starred)
    if len(starred) == len(typed.words) and len(candidates) < len(starred):
        starred = []  # a sentence all in bold singles nothing out
    for place in starred if candidates else []:
        if place not in candidates:
            word = typed.words[place]
            why = "is not in the dictionary" if place in keyed else "starts with none of your keys"
            raise Fault(f'"{word}" {why}, so it cannot be a keyword.')
    if not candidates:
        raise Fault(_no_keyword([typed.words[place] for place in keyed], fitting_keys(hand, row)))
    keywords = starred or (list(candidates) if len(candidates) == 1 else [])
    return Sentence(
        writer=writer, text=typed.text, words=typed.words, candidates=candidates, keywords=keywords
    )


def choose(sentence: Sentence, names: tuple[str, ...]) -> list[int]:
    def named(name: str) -> list[int]:
        return [at for at in places_named(name, sentence.words) if at in sentence.candidates]

    if names in (("all",), ("both",)) and not named(names[0]):
        return sorted(sentence.candidates)
    if not names or not all(map(named, names)):
        choices = ", ".join(f"{at + 1} {sentence.words[at]}" for at in sentence.candidates)
        raise Fault(f"Your keywords can be: {choices}. Send KEY and one or more of the numbers.")
    return sorted({named(name)[0] for name in names})


def repeats(sentence: Sentence, given: list[Sentence]) -> bool:
    words = list(map(bare, sentence.words))
    return any(words == list(map(bare, earlier.words)) for earlier in given)


def _check_form(typed: Typed, letters: str) -> None:
    row = " ".join(letters)
    if len(typed.words) != len(letters):
        raise Fault(f"{row} needs {len(letters)} words, one a letter. You sent {len(typed.words)}.")
    faults = [f"word {at + 1} must start with {letters[at]}" for at in typed.misfits(letters)]
    faults += [
        f"word {at + 1} is longer than {LONGEST_WORD} letters"
        for at, word in enumerate(typed.words)
        if len(word) > LONGEST_WORD
    ]
    if typed.commas > 1:
        faults.append("only one comma is allowed")
    if faults:
        raise Fault(f"Not quite: {'; '.join(faults)}. The row is {row}.")


def _card(word: str, hand: list[KeyCard]) -> KeyCard | None:
    """The card with the longest key that begins this word."""
    plain = fold(word)
    fitting = [(len(key), card) for card in hand for key in card.split() if plain.startswith(key)]
    return max(fitting)[1] if fitting else None


def _no_keyword(unknown: list[str], keys: tuple[str, ...]) -> str:
    if not keys:
        return "None of your keys fits this row. Send REDRAW for a new hand."
    if unknown:
        return f'"{unknown[0]}" is not in the dictionary, so it cannot be your keyword.'
    example = "".join(f' (as in "{word}")' for word in suggestions(keys[0], 1))
    return f"One word must start with a key of yours: {spelled_out(keys)}{example}"
