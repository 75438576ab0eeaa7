"""Asserting why something was refused."""

from contextlib import contextmanager

import pytest


@contextmanager
def refused(reason):
    """`reason` is a class, or an instance whose fields must match too."""
    kind = reason if isinstance(reason, type) else type(reason)
    with pytest.raises(kind) as caught:
        yield caught
    assert reason is kind or vars(caught.value) == vars(reason)
