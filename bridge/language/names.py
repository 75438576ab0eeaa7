"""Reading the name that a player gives."""

import phonenumbers

from bridge.language.reading import tidy
from engine.refusals import Refusal
from engine.seats import BLANKS, check_name


class NumberAsName(Refusal): ...


def read_name(text: str) -> str:
    name = tidy(BLANKS.sub(" ", text)).strip(' .,!?;:"*')
    if any(phonenumbers.PhoneNumberMatcher(name, "US", phonenumbers.Leniency.POSSIBLE)):
        raise NumberAsName
    check_name(name)
    return name
