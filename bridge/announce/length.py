"""What a table is told of its game's length, and of whether the day's budget covers it."""

from dataclasses import replace

from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Button
from bridge.language.clock import HOUR
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.services import DOLLAR
from bridge.work.unit import UnitOfWork
from engine.length import PRESET_SECONDS
from engine.table import Table

MARGIN = 0.9  # of the budget that an offer counts on, since ties and talk cost too


def _seconds(table: Table) -> float:
    return table.likely_rounds * table.rules.seconds_a_round(table.options, table.headcount)


def estimate(to: Recipient) -> str:
    if to.table.unhurried:
        return to.text("length-slow", seconds=to.table.options.usual_wait)
    seconds = _seconds(to.table)
    step = 300 if seconds <= 2 * HOUR else HOUR
    return to.text("length", seconds=max(step, step * round(seconds / step)))


def presets(table: Table) -> list[str]:
    """Those that would change the game, and the way back from one."""
    options = table.options.model_copy(update={"length": "full", "rounds": None})
    full = table.model_copy(update={"options": options})
    shorter = [name for name, seconds in PRESET_SECONDS.items() if seconds < _seconds(full)]
    return [name for name in (*shorter, "slow", "full") if name != table.options.length]


def preset_buttons(to: Recipient) -> list[Button]:
    minutes = {name: PRESET_SECONDS.get(name, 0) // 60 for name in presets(to.table)}
    return [
        to.button("preset-button", f"set length {name}", preset=name, minutes=minutes[name])
        for name in minutes
    ]


def _cost_a_round(work: UnitOfWork, stored: StoredTable, table: Table) -> float:
    traffic = PRESENTERS[table.options.game].traffic_a_round(table.options, table.headcount)
    addresses = (stored.contacts[seat].address for seat in table.present)
    return sum(
        to.can.prices.of(replace(traffic, texts=traffic.texts * to.language.about.texts))
        for to in (work.wording(address, stored) for address in addresses)
        if to.can.prices
    )


def shortfall(work: UnitOfWork, stored: StoredTable, to: Recipient) -> Reply | None:
    """The game that the day's budget does cover, if it will not cover this one."""
    cost = _cost_a_round(work, stored, to.table)
    if not cost or to.table.unhurried:  # a slow game has many days' budgets
        return None
    left = work.services.spendable()
    if cost * to.table.likely_rounds <= left:
        return None
    rounds = int(MARGIN * left / cost)
    lines = [to.text("budget-covers", rounds=rounds)]
    if work.services.page_channel:
        lines.append(to.text("budget-web"))
    offer = [to.button("rounds-button", f"set rounds {rounds}", rounds=rounds)] if rounds else []
    return Reply(to.text("sentences", sentences=lines), choices=[offer])


def cost(work: UnitOfWork, stored: StoredTable, to: Recipient) -> list[Reply]:
    """For whoever starts a game with phones in it."""
    if short := shortfall(work, stored, to):
        return [short]
    dollars = _cost_a_round(work, stored, to.table) * to.table.likely_rounds / DOLLAR
    left = work.services.spendable() / DOLLAR
    return [Reply(to.text("cost-estimate", cost=dollars, left=left))] if dollars else []
