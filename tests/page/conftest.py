from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.serving import served


@pytest.fixture
def watch(make_party, open_page):
    """Opens the page of a party's table in a window of the given size."""
    with ExitStack() as servers:
        url_of = cache(lambda party: servers.enter_context(served(party.app)))

        def watch(party, size):
            page = open_page(size, reduced_motion="reduce")
            page.goto(f"{url_of(party)}/t/{party.stored.page}")
            return page

        yield watch
