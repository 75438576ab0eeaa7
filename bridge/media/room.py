"""The largest pictures fit in 300 MB only in a child that has done nothing else.

One that has worked keeps up to 140 MB more, in libraries, caches and freed memory.
"""

from dataclasses import dataclass

import psutil

MOST_BYTES = 285_000_000


class NeedsFreshChild(Exception):
    """The pool runs the job again in one."""


@dataclass
class _Process:
    used: bool = False  # set only in the pool's children


this_process = _Process()


def need_room(size: int) -> None:
    if this_process.used and psutil.Process().memory_info().rss + size > MOST_BYTES:
        raise NeedsFreshChild
