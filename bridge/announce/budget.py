"""What tables, phones and the operator are told as the day's budget runs out."""

from collections.abc import Collection
from functools import partial

import structlog

from bridge.announce import once
from bridge.announce.announcing import listeners
from bridge.channel.messages import Phrase
from bridge.work import page_links, shares
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.services import DOLLAR, Services
from bridge.work.unit import UnitOfWork, run
from engine.seats import SeatId
from engine.store.spending import Figures
from engine.store.store import Store
from engine.store.transaction import Transaction

log = structlog.get_logger()

ADVICE = "Raise SMS_DAILY_BUDGET and restart, or for today alone run `partyline budget DOLLARS`."


def review(services: Services, texted: Collection[str] = ()) -> None:
    """After any spending. `texted` has the codes of tables whose texts have just gone."""
    store, today = services.store, services.today()
    if not today.low:
        return
    if not (today.left or today.stopped):
        store.spending.stop(today.budget)
    if store.restrictions.first_today(f"budget {today.budget} {bool(today.left)}"):
        if today.left:
            log.warning("the budget is running low", advice=ADVICE)
        else:
            log.error("needs the operator", code="budget", advice=f"The budget is spent. {ADVICE}")
        wake_tables(store)
    for code in texted if today.left else ():
        run(services, partial(_warn_table, code, today))


def wake_tables(store: Store) -> None:
    codes = set(store.names(StoredTable))

    def wake(transaction: Transaction) -> None:
        for code in codes:
            look_again(transaction, code, transaction.now)

    store.transact(wake)


def look_again(transaction: Transaction, code: str, at: float) -> None:
    """The deadline job will then see who can be reached."""
    transaction.make_due("deadlines", f"{code}:reach", at)


def occasion(today: Figures) -> str:
    """A raised budget can run out again."""
    return f"{today.day.name} {today.budget}"


def phones(work: UnitOfWork, stored: StoredTable) -> list[SeatId]:
    """Those present whose messages cost money."""
    listening = ((to, seat) for to, seat in listeners(stored) if work.wording(to, stored).can.paid)
    return [seat for _, seat in listening if seat]


def warn(work: UnitOfWork, stored: StoredTable, today: Figures) -> None:
    texted = phones(work, stored)
    if not (texted and once.first_time(stored, "budget", occasion(today))):
        return
    table = stored.table
    facts = {"left": today.left / DOLLAR, "web": work.services.page_channel is not None}
    names = [table.seat(seat).name for seat in texted]
    for to, seat in listeners(stored):
        if seat in texted:
            words = Phrase("budget-warning-for-you", **facts)
        elif seat in (None, table.host):
            words = Phrase("budget-warning", host=table.seat(table.host).name, names=names, **facts)
        else:
            continue
        # Quiet hours may hold it past the day that it is about.
        post(work, to, words, stored, weight="prompt", expires=today.day.ends)


def send_last_text(work: UnitOfWork, stored: StoredTable, seat: SeatId, today: Figures) -> None:
    """One for each phone, however many tables it sits at."""
    address, services = stored.contacts[seat].address, work.services
    if not shares.first_today(work, address, f"last text {today.budget}"):
        return
    link = page_links.issue(work, address, stored.table.code) if services.page_channel else None
    ends = today.day.ends
    words = Phrase("last-text", link=link, seconds=ends - work.now)
    post(work, address, words, stored, weight="prompt", expires=ends, last_text=True, alone=True)


def _warn_table(code: str, today: Figures, work: UnitOfWork) -> None:
    if stored := work.table(code):
        warn(work, stored, today)
