"""Limits on one sender: messages a minute, wrong codes, and machines that answer our texts."""

from bridge.work.records import SenderLimits
from engine.refusals import Refusal
from engine.store.keys import digest

MESSAGES_A_MINUTE = 60
WRONG_CODES, WRONG_CODE_WINDOW = 5, 600
HINTS_IN_A_ROW, REFUSALS_IN_A_ROW, PATIENCE_RETURNS = 3, 12, 600
REPEATS_ANSWERED = 3


def over_limit(manners: SenderLimits, now: float) -> int:
    """Count a message; returns by how many the sender is over the limit."""
    if now - manners.minute >= 60:
        manners.minute, manners.messages = now, 0
    manners.messages += 1
    return max(0, manners.messages - MESSAGES_A_MINUTE)


def check_guessing(manners: SenderLimits, now: float) -> None:
    manners.wrong_codes = [at for at in manners.wrong_codes if now - at < WRONG_CODE_WINDOW]
    if len(manners.wrong_codes) >= WRONG_CODES:
        raise Refusal("Too many wrong codes. Try again in 10 minutes.")


def answers_left(manners: SenderLimits, now: float, *, understood: bool) -> int:
    """Count a refusal. An auto-responder answers each one, so below zero we fall silent."""
    if now - manners.refused_at >= PATIENCE_RETURNS:
        manners.refusals = 0
    manners.refusals += 1
    left = (REFUSALS_IN_A_ROW if understood else HINTS_IN_A_ROW) - manners.refusals
    if left >= 0:
        manners.refused_at = now
    return left


def is_echo(manners: SenderLimits, text: str, situation: str, now: float) -> bool:
    """The same words again and again with nothing changed: a machine, even if we understand it."""
    said = digest(f"{now // PATIENCE_RETURNS}{situation}{text}")[:12]
    manners.repeats = manners.repeats + 1 if said == manners.last_said else 1
    manners.last_said = said
    return manners.repeats > REPEATS_ANSWERED
