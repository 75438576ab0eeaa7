"""The largest pictures fit in 300 MB only in a child that has done nothing else.

One that has worked keeps tens of megabytes of libraries, caches and freed memory.
"""

from dataclasses import dataclass


class NeedsFreshChild(Exception):
    """The pool runs the job again in one."""


@dataclass
class _Process:
    used: bool = False  # set only in the pool's children


this_process = _Process()


def need_fresh_child() -> None:
    if this_process.used:
        raise NeedsFreshChild
