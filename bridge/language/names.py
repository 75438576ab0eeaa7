"""Reading the name that a player gives."""

import phonenumbers

from bridge.language.reading import tidy
from bridge.language.tokens import NEW_LINE, QUESTION, Token, tokenize, words_of
from bridge.language.vocabulary import Vocabulary
from engine.refusals import Refusal
from engine.seats import BLANKS, MAX_NAME, check_name

MOST_WORDS = 4


class NumberAsName(Refusal): ...


def read_name(text: str) -> str:
    name = tidy(BLANKS.sub(" ", text)).strip(' .,!?;:"*')
    if any(phonenumbers.PhoneNumberMatcher(name, "US", phonenumbers.Leniency.POSSIBLE)):
        raise NumberAsName
    check_name(name)
    return name


def name_after_code(text: str, vocabulary: Vocabulary) -> str:
    """No phone adds a capital there, so "Ty" or "Cool Kid" is a name."""
    words = text.split()
    plain = len(words) <= 2 and all(word.isalpha() and word.istitle() for word in words)
    polite = any(vocabulary[name].within(words_of(text)) for name in ("polite", "introductions"))
    return text if plain and not polite else name_within(text, vocabulary)


def name_within(text: str, vocabulary: Vocabulary, *, expected: bool = True) -> str:
    """As in "hi its Tom", or nothing. Unless a name is `expected`, "Hi Tom" greets somebody."""
    tokens = tokenize(text)
    words = [token.word for token in tokens]
    greetings = _covered(words, vocabulary, "courtesies", "laughter")
    padding = greetings | _covered(words, vocabulary, "joining", "after_a_name")
    padding -= _inside_a_name(tokens, padding, text, vocabulary)
    if words_of(text) in vocabulary["also_names"].all and expected:
        return text
    laughs = vocabulary["laughter"].within(words)

    def is_name(part: list[Token]) -> bool:
        said = [token.word for token in part if not token.is_mark]
        asked = words[tokens.index(part[-1]) + 1 :][:1] == [QUESTION] and len(said) > 1
        written = text[part[0].start : part[-1].end].split()
        if asked or len(written) > MOST_WORDS or vocabulary["not_names"].within(said):
            return False
        # "I'm parking the car" and "haha nosy" differ from names only by their small letters.
        doubtful = len(words) > len(part) and (len(said) > 2 or laughs)
        return not (doubtful and text[part[-1].start].islower())

    def run_from(start: int) -> list[Token]:
        while start < len(tokens) and tokens[start].is_mark:
            start += 1
        end = start
        while end < len(tokens) and not (end in padding or _ends_a_name(tokens, end, text)):
            end += 1
        return tokens[start:end]

    for _, end in vocabulary["introductions"].spans(words):
        if (part := run_from(end)) and is_name(part):
            return text[part[0].start : part[-1].end]
    places = [at for at, token in enumerate(tokens) if at not in padding and not token.is_mark]
    part = run_from(places[0]) if places else []
    if not (part and is_name(part)):
        return ""
    whole = len(places) <= 2 or (text.endswith(")") and len(text) <= MAX_NAME)
    if not padding and NEW_LINE not in words and whole and is_name(tokens):
        return text[part[0].start :]
    end = tokens.index(part[-1]) + 1
    introduced = expected or vocabulary["after_a_name"].ends(words, end)
    if not introduced and (greetings or places[-1] >= end):
        return ""
    return "" if all(token.is_emoji for token in part) else text[part[0].start : part[-1].end]


def _covered(words: list[str], vocabulary: Vocabulary, *lists: str) -> set[int]:
    return {at for name in lists for span in vocabulary[name].spans(words) for at in range(*span)}


def _inside_a_name(
    tokens: list[Token], padding: set[int], text: str, vocabulary: Vocabulary
) -> set[int]:
    """Filler that has a capital beside a name, or stands within one: "Ben K", "Tom and Sue"."""
    words = [token.word for token in tokens]
    others = padding | _covered(words, vocabulary, "not_names")
    named = {at for at, token in enumerate(tokens) if at not in others and not token.is_mark}
    possible = sorted(_covered(words, vocabulary, "name_parts"))
    for at in (*possible, *reversed(possible)):
        beside = named & {at - 1, at + 1}
        if len(beside) == 2 or (beside and text[tokens[at].start].isupper()):
            named.add(at)
    return named


def _ends_a_name(tokens: list[Token], place: int, text: str) -> bool:
    """Any mark but the full stop of "Dr. No" or "J.R."."""
    token, before = tokens[place], tokens[place - 1]
    return token.is_mark and not (text[token.start] == "." and len(before.word) <= 2)
