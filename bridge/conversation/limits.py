"""Limits on one sender: messages a minute, wrong codes, and machines that answer our texts."""

from bridge.conversation import refusals
from bridge.work.records import SenderLimits
from engine.store.keys import digest

MESSAGES_A_MINUTE = 60
WRONG_CODES, WRONG_CODE_WINDOW = 5, 600
HINTS_IN_A_ROW, REFUSALS_IN_A_ROW, PATIENCE_RETURNS = 3, 12, 600
REPEATS_ANSWERED = 3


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


def answers_left(counts: SenderLimits, now: float, *, understood: bool) -> int:
    """Count a refusal. An auto-responder answers each one, so below zero we fall silent."""
    if now - counts.refused_at >= PATIENCE_RETURNS:
        counts.refusals = 0
    counts.refusals += 1
    left = (REFUSALS_IN_A_ROW if understood else HINTS_IN_A_ROW) - counts.refusals
    if left >= 0:
        counts.refused_at = now
    return left


def is_echo(counts: SenderLimits, text: str, situation: str, now: float) -> bool:
    """The same words again and again with nothing changed: a machine, even if we understand it."""
    said = digest(f"{now // PATIENCE_RETURNS}{situation}{text}")[:12]
    counts.repeats = counts.repeats + 1 if said == counts.last_said else 1
    counts.last_said = said
    return counts.repeats > REPEATS_ANSWERED
