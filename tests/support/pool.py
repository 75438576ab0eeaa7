"""A media pool for whole parties, which send the same few clips in test after test."""

import pickle
from hashlib import sha256
from uuid import uuid4

from bridge.media.pool import MediaPool


class RememberingPool(MediaPool):
    """Does each piece of work for real, once. Media functions depend on their arguments alone.

    The results are files in `folder`, so that the workers of one test run can share them.
    """

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def run(self, function, /, *args, **kwargs):
        result = self._folder / sha256(pickle.dumps((function, args, kwargs))).hexdigest()
        if not result.exists():
            draft = self._folder / uuid4().hex
            draft.write_bytes(pickle.dumps(super().run(function, *args, **kwargs)))
            draft.replace(result)
        return pickle.loads(result.read_bytes())
