"""Is there money left for texts today?"""

from datetime import datetime

from bridge.announce.budget import ADVICE
from bridge.channel.contract import Finding
from bridge.work.services import DOLLAR, Services


def dollars(amount: float) -> str:
    return f"${amount / DOLLAR:,.2f}"


def day_end(services: Services) -> str:
    spending = services.store.spending
    ends = datetime.fromtimestamp(spending.day().ends, spending.zone)
    return f"{ends:%H:%M on %Y-%m-%d}, {spending.zone.key} time"


def check_budget(services: Services) -> Finding:
    today = services.today()
    text = f"Spent today: {dollars(today.spent)} of the {dollars(today.budget)} budget."
    if today.budget != services.budget:
        text += f" `partyline budget` set that; SMS_DAILY_BUDGET is {dollars(services.budget)}."
    mend = f"{ADVICE} The count starts again at {day_end(services)}."
    if not today.left:
        return Finding(False, f"{text} No more texts are sent.", mend)
    return Finding(True, text, mend if today.low else "")
