import pytest

from tests.support.controller import SMALL_PHONE, Controller
from tests.support.serving import served


@pytest.fixture
def seat_at(party):
    """Ana hosts in the group and Dana texts. The named browsers join them."""

    def seat(names="Bo", options="", *, go=False):
        players = party.table(options, friends="Ana", phones="Dana", go=False)
        for name in names.split():
            players.append(party.browser(name))
            assert players[-1].join(party.code).status_code == 303
        if go:
            players[0].say("/go")
        return players

    return seat


@pytest.fixture
def controller(party, open_page):
    """Makes a player with Chromium on the smallest phone."""
    with served(party.app) as url:
        yield lambda name: Controller(
            open_page(SMALL_PHONE, reduced_motion="reduce"), url, name, party.settle
        )
