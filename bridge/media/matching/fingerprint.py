"""Whether two fingerprints show the same GIF. A match costs players a point, so doubt says no.

Limits are in grey levels of 0 to 255. docs/media.md explains the method.
"""

from functools import cache
from hashlib import sha256
from itertools import combinations

import numpy as np
from cachetools import cached
from numpy.lib.stride_tricks import sliding_window_view

from bridge.media.matching.align import Overlay, overlay
from bridge.media.matching.recent import recent
from bridge.media.matching.resampling import Levels, blur, correlation
from bridge.media.matching.sketch import Sketch, may_match
from bridge.media.matching.thumbnails import Thumbnails, read_thumbnails, split, take_fingerprint

COLOUR_LIMIT = 20
DETAIL_CORRELATION = 0.85
SPOILT_DETAIL = 0.65  # enough if the motion clearly agrees: a small palette bands a soft picture
NOISE_FLOOR = 2
FAINTEST = 4.5  # a difference below this is no word, however clean both copies are
EDGE_ERROR = 0.4  # how much of an edge that both copies have may differ through rescaling
# How far the worst patch may stand out: as a multiple of the noise elsewhere, and at the most.
LASTING = (2.3, 15)
PASSING = (1.4, 14)  # for three ticks, over the area of a word
FLASH = (6, 60)  # for two ticks; one may be a dropped frame
MOTIONLESS = (1.5, 10)  # with no motion to go by, the picture must be closer
PUNCHLINE = 1.8  # over the last quarter, as a multiple of the noise
PUNCHLINE_NOISE_FLOOR, PUNCHLINE_EDGE_ERROR = 1.5, 0.6
WORD = (1.5, 4)  # a blur, down and across, that thins out a speck but not a line of letters
STILLNESS = 0.15
# Compression drowns faint motion, so less agreement is asked of it.
MOTION_LEVELS, MOTION_CORRELATIONS = (1, 8), (0.35, 0.7)
BRIEF = 15  # ticks: over fewer, faint motion agrees by chance too often

Entry = tuple[bytes, bytes]  # its fingerprint and its clip; either may be empty


def same_as(entry: Entry, others: list[Entry]) -> list[bool | None]:
    """For each of the others. None where that cannot be told without the two clips."""
    sketch, film = split(entry[0])

    def judge(fingerprint: bytes, clip: bytes) -> bool | None:
        their_sketch, their_film = split(fingerprint)
        if _plainly_differ(sketch, their_sketch):
            return False
        if not ((film or entry[1]) and (their_film or clip)):
            return None
        return _same(_unpacked(film, entry[1]), _unpacked(their_film, clip))

    return [judge(*other) for other in others]


@cached(recent, key=lambda film, clip: sha256(film or clip).digest())
def _unpacked(film: bytes, clip: bytes) -> Thumbnails:
    """Entries that caption one shot are each compared with all before them."""
    return read_thumbnails(film or split(take_fingerprint(clip))[1])


def same_pairs(fingerprints: list[bytes]) -> list[tuple[int, int]]:
    """Of whole fingerprints, the positions of every two that are the same GIF."""
    unpacked = cache(read_thumbnails)
    return [
        (first, second)
        for (first, a), (second, b) in combinations(enumerate(map(split, fingerprints)), 2)
        if not _plainly_differ(a[0], b[0]) and _same(unpacked(a[1]), unpacked(b[1]))
    ]


def _plainly_differ(a: Sketch | None, b: Sketch | None) -> bool:
    return a is not None and b is not None and not may_match(a, b)


def _same(a: Thumbnails, b: Thumbnails) -> bool:
    if a.digest == b.digest:
        return True
    # In a fixed order, so that the answer does not depend on who played first.
    both = overlay(*sorted((a, b), key=lambda each: each.digest))
    return both is not None and _alike(both)


def _alike(both: Overlay) -> bool:
    if np.abs(both.colour[0] - both.colour[1]).max() > COLOUR_LIMIT:
        return False
    a, b = _equally_sharp(*map(_detail, both.grey))
    detail = correlation(a, b)
    if detail < SPOILT_DETAIL:
        return False
    gap = a - b
    shared = np.minimum(_patches(a), _patches(b))  # the edges that both have, tick by tick
    edges: Levels = shared.mean(axis=0, dtype=np.float32)
    lasting = _patches(gap.mean(axis=0, keepdims=True))
    if (
        _stands_out(lasting, edges[None], *LASTING)
        or _stands_out(_passing(gap, 3), shared, *PASSING, wordwide=True)
        or _stands_out(_passing(gap, 2), shared, *FLASH)
        or _ends_differently(a, b)
    ):
        return False
    motion_a, motion_b = _motion(a, edges), _motion(b, edges)
    least, most = sorted(_patches(each).mean(axis=0).max() for each in (motion_a, motion_b))
    if most < STILLNESS:
        return detail >= DETAIL_CORRELATION and not _stands_out(lasting, edges[None], *MOTIONLESS)
    needed = float(np.interp(least, MOTION_LEVELS, MOTION_CORRELATIONS))
    if len(gap) < BRIEF or detail < DETAIL_CORRELATION:
        needed = max(MOTION_CORRELATIONS)
    return correlation(motion_a, motion_b) >= needed


def _detail(pictures: Levels) -> Levels:
    """Without the broad shading that a palette shifts, or the rim that a bar smears."""
    inner = pictures[:, 2:-2, 2:-2]
    return inner - blur(inner, 1.5)


def _equally_sharp(a: Levels, b: Levels) -> tuple[Levels, Levels]:
    """Take out the part of the difference that is only one copy being softer all over."""
    shared = (a + b) / 2
    soft = blur(shared, 1)
    terms = np.stack([shared[::3].ravel(), soft[::3].ravel()])
    weights = np.linalg.solve(terms @ terms.T + np.eye(2), terms @ (a[::3] - b[::3]).ravel())
    of_shared, of_soft = (float(weight) / 2 for weight in weights.clip(-0.6, 0.6))
    half = of_shared * shared + of_soft * soft
    return a - half, b + half


def _passing(gap: Levels, ticks: int) -> Levels:
    """From each tick on, the difference that held its sign for so many ticks."""
    spells = sliding_window_view(gap, min(ticks, len(gap)), axis=0)
    steady = np.maximum(spells.min(axis=-1), 0) + np.minimum(spells.max(axis=-1), 0)
    return _patches(steady)


def _ends_differently(a: Levels, b: Levels) -> bool:
    """Finds a faint word: averaging removes flicker, and the other quarters what rescaling did."""
    if len(a) < 4:
        return False
    one, other = (
        np.array([quarter.mean(axis=0) for quarter in np.array_split(each, 4)]) for each in (a, b)
    )
    gap = one - other
    own = _patches(gap - (gap.sum(axis=0) - gap) / 3)
    noise = PUNCHLINE_NOISE_FLOOR + np.percentile(own.max(axis=0), 98)
    edges = np.minimum(_patches(one[-1]), _patches(other[-1]))
    unexplained = own[-1] ** 2 - (PUNCHLINE_EDGE_ERROR * edges) ** 2
    return bool(unexplained.max() > (PUNCHLINE * noise) ** 2)


def _stands_out(
    gaps: Levels, shared: Levels, ratio: float, most: float, *, wordwide: bool = False
) -> bool:
    """Compression spoils a picture all over, or at every edge; a new word, in one place."""
    worst, edges = gaps.max(axis=0), shared.mean(axis=0)
    sharpest = worst[edges >= np.percentile(edges, 95)]
    noise = NOISE_FLOOR + max(float(np.percentile(worst, 90)), float(np.median(sharpest)))
    unexplained = gaps**2 - (EDGE_ERROR * shared[: len(gaps)]) ** 2
    if wordwide:
        unexplained = blur(unexplained, *WORD)
    return bool(unexplained.max() > np.clip(ratio * noise, FAINTEST, most) ** 2)


def _motion(pictures: Levels, edges: Levels) -> Levels:
    """What moves, counted where both have edges: on flat areas only a palette flickers."""
    moving = (pictures - pictures.mean(axis=0))[:, 1:-1, 1:-1]
    return np.asarray(moving * (edges / (edges + 10)))


def _patches(pictures: Levels) -> Levels:
    """The root mean square of every 3 x 3 patch."""
    squares = pictures**2
    rows = squares[..., :-2, :] + squares[..., 1:-1, :] + squares[..., 2:, :]
    return np.asarray(np.sqrt((rows[..., :-2] + rows[..., 1:-1] + rows[..., 2:]) / 9))
