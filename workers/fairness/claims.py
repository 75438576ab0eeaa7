"""Counting what is in use, so that nobody holds more than their share."""

from collections import Counter
from collections.abc import Iterable, Mapping

Claims = Mapping[tuple[str, ...], int]  # what a piece of work counts towards, and the most of each


def fits(claims: Claims, granted: Iterable[Claims]) -> bool:
    """A share is never less than one."""
    used = Counter(share for each in granted for share in each)
    return all(used[share] < max(1, most) for share, most in claims.items())
