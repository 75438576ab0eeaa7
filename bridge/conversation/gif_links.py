"""A link that leads to no GIF: who is told what to send instead."""

from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.media.refusals import NoGifAtLink
from bridge.work.records import StoredTable
from engine.refusals import NotNow
from engine.seats import SeatId

TOLD = "link "  # opens the matters in `StoredTable.said` that are kept here


class NoGifAtLinkInTalk(NoGifAtLink, NotNow): ...


def check(incoming: Incoming, stored: StoredTable, link: str) -> None:
    """In a room a link is mostly talk, and a `NotNow` is said only to a reply."""
    hosts, seat = incoming.work.services.gif_hosts, incoming.seat(stored)
    if hosts.files(link):
        return
    tell = incoming.addressed or (_owes_a_gif(stored, seat) and _first_this_round(stored, seat))
    if hosts.allow(link):
        raise NoGifAtLink() if tell else NoGifAtLinkInTalk()
    raise refusals.UnlistedSite() if tell else refusals.UnlistedSiteInTalk()


def _owes_a_gif(stored: StoredTable, seat: SeatId) -> bool:
    return seat in stored.table.awaited and stored.table.wants_gif(seat)


def _first_this_round(stored: StoredTable, seat: SeatId) -> bool:
    now = f"{TOLD}{stored.table.first_stage} "
    stored.said -= {each for each in stored.said if each.startswith(TOLD) and now not in each}
    return stored.first_time(f"{now}{seat}")
