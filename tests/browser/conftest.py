import pytest


@pytest.fixture
def party(make_party):
    return make_party(browser_seats=True)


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
