from contextlib import ExitStack

import pytest

from tests.operator.forked import fork_roles
from tests.support.processes import Deployment


@pytest.fixture
def forked_roles(monkeypatch):
    fork_roles(monkeypatch)


@pytest.fixture
def deploy(tmp_path):
    with ExitStack() as stack:
        sites = []

        def start(*roles, **options):
            options = {"media_children": 1} | options  # each takes a second to start
            sites.append(stack.enter_context(Deployment(tmp_path, **options)))
            sites[-1].start(*roles)
            return sites[-1]

        yield start
        for site in sites:
            assert "Traceback" not in site.logs(), site.logs()
            assert site.telegram.token not in site.logs()
