"""Join codes, and the one-time codes that move a seat."""

import re
import secrets

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
JOIN_CODE, TRANSFER_CODE = 5, 6  # letters
_CODE = re.compile(f"[{CONSONANTS}]{{{JOIN_CODE},{TRANSFER_CODE}}}")
_MISTYPED = re.compile(f"[{CONSONANTS}0-9]{{4,}}")


def make_code(length: int) -> str:
    # No letter twice, so that "hmmmm" and "shhhh" are never codes.
    return "".join(secrets.SystemRandom().sample(CONSONANTS, length))


def is_code(word: str) -> bool:
    return bool(_CODE.fullmatch(word.upper()))


def could_be_ours(word: str) -> bool:
    return is_code(word) and len(set(word.upper())) == len(word)


def code_within(text: str) -> str | None:
    """As in "Hi, table KQMXT please"."""
    joined = re.sub(r"(?<=\b\w)[ .-](?=\w\b)", "", text)  # "K Q M X T"
    return next(filter(could_be_ours, re.findall(r"\w+", joined)), None)


def spelt(code: str) -> str:
    """A pattern for the code in a text."""
    return "[ .-]?".join(code)


def meant_as_code(word: str) -> bool:
    """Perhaps mistyped, but no name."""
    return bool(_MISTYPED.fullmatch(word.upper()))
