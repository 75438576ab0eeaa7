"""A link that leads to no GIF: who is told what to send instead."""

from bridge.announce import once
from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.media.refusals import NoGifAtLink
from bridge.work.records import StoredTable
from engine.refusals import NotNow


class NoGifAtLinkInTalk(NoGifAtLink, NotNow): ...


def check(incoming: Incoming, stored: StoredTable, link: str) -> None:
    """In a room a link is mostly talk, and a `NotNow` is said only to a reply."""
    hosts, seat = incoming.work.services.gif_hosts, incoming.seat(stored)
    if hosts.files(link):
        return
    table = stored.table
    owes_a_gif = seat in table.awaited and table.wants_gif(seat)
    tell = incoming.addressed or (
        owes_a_gif and once.first_time(stored, f"link {seat}", table.first_stage)
    )
    if hosts.allow(link):
        raise NoGifAtLink() if tell else NoGifAtLinkInTalk()
    raise refusals.UnlistedSite() if tell else refusals.UnlistedSiteInTalk()
