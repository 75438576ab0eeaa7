"""Limits on one sender: messages a minute, wrong codes, and machines that answer our texts."""

import re

from bridge.conversation import refusals
from bridge.work.records import SenderLimits
from engine.store.keys import digest

MESSAGES_A_MINUTE = 60
WRONG_CODES, WRONG_CODE_WINDOW = 5, 600
REPEATS_ANSWERED, PATIENCE_RETURNS = 3, 600


def over_limit(counts: SenderLimits, now: float) -> int:
    """Count a message; returns by how many the sender is over the limit."""
    if now - counts.minute >= 60:
        counts.minute, counts.messages = now, 0
    counts.messages += 1
    return max(0, counts.messages - MESSAGES_A_MINUTE)


def check_guessing(counts: SenderLimits, now: float) -> None:
    counts.wrong_codes = [at for at in counts.wrong_codes if now - at < WRONG_CODE_WINDOW]
    if len(counts.wrong_codes) >= WRONG_CODES:
        raise refusals.TooManyWrongCodes(WRONG_CODE_WINDOW // 60)


def answers_left(counts: SenderLimits, text: str, situation: str, now: float) -> int:
    """Count a text. The same words again and again with nothing changed are a machine's.

    Numbers in a sentence are left out, because auto-responders add the time or a ticket's number.
    """
    words = re.sub(r"\d+", "", text) if len(text.split()) > 2 else text
    said = digest(f"{now // PATIENCE_RETURNS}{situation}{words}")[:12]
    counts.repeats = counts.repeats + 1 if said == counts.last_said else 1
    counts.last_said = said
    return REPEATS_ANSWERED - counts.repeats
