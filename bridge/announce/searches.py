"""Showing a seat the GIFs that were found for it."""

from math import floor

from bridge.channel.messages import Button
from bridge.language import art
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.replies import post
from bridge.work.searches import Search
from bridge.work.unit import UnitOfWork
from engine.seats import SeatId
from engine.timer import TO_CHOOSE_SLOWLY


def show_offer(work: UnitOfWork, stored: StoredTable, seat: SeatId, search: Search) -> None:
    address, timer = stored.contacts[seat].address, stored.table.timer
    to, offered = work.wording(address, stored), search.lettered
    if to.can.page:
        return  # its grid shows them
    left = max(timer.remaining(work.now), timer.choosing.get(seat, 0) - work.now)
    seconds = floor(left) if left <= TO_CHOOSE_SLOWLY else None
    text = to.text("gifs-offered", letters=list(offered), seconds=seconds, giphy=search.from_giphy)
    buttons = [Button(label=letter, words=letter) for letter in offered]
    reply = Reply(
        text,
        art.lettered({letter: each.media for letter, each in offered.items()}, to.can.media),
        [[*buttons, to.button("more-gifs-button", "more")]],
        without_art=to.text("gifs-not-shown"),
    )
    post(work, address, [reply], stored, weight="prompt", perishable=True)
