import pytest

from tests.support.sms import open_rig


@pytest.fixture
def rig():
    with open_rig() as opened:
        yield opened
