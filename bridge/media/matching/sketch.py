"""A clip's average pictures. They are cheap to make, and tell nearly all clips apart."""

import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bridge.media.codecs.encode import Pixels
from bridge.media.matching.resampling import Levels, Resampler, blur, correlation

HEADER = struct.Struct(">fB")  # width over height, number of pictures
GRID = (48, 48)
STEP = 1.15  # each average covers at most this much more time than the last, or one more frame
LEAST_OVERLAP = 0.45  # of the longer clip
SAME_SHAPE = 1.03
ROUGH_GRID = (12, 16)
# Far looser than the matcher's own first check, so that no match is lost here.
FURTHEST, LEAST_CORRELATION = 20, 0.5


@dataclass(frozen=True)
class Sketch:
    shape: float
    times: NDArray[np.float32]
    averages: Pixels  # from the start until each of those times, for the other may be a cut copy

    def average(self, until: float) -> Levels:
        until = max(until, float(self.times[0]))  # within the first frame
        shares = [np.interp(until, self.times, each) for each in np.diag(self.times)]
        return np.tensordot(np.array(shares, np.float32) / until, self.averages, 1)


class Sketcher:
    def __init__(self) -> None:
        self._sums: dict[float, Levels] = {}  # of brightness times seconds, until each time
        self._sum: Levels = np.zeros((), np.float32)
        self._shown: Pixels = np.zeros((), np.uint8)
        self._since = 0.0

    def note(self, grey: Pixels, start: float) -> None:
        """It is shown until the next begins."""
        if self._since and start > STEP * max(self._sums, default=0):
            self._sums[self._since] = self._sum.copy()
        if not self._sum.ndim:
            self._sum = np.zeros(grey.shape, np.float32)
        shown = self._shown.astype(np.float32)  # mixing the types takes twice as long
        shown *= np.float32(start - self._since)
        self._sum += shown
        self._shown, self._since = grey, start

    def packed(self, shape: float, end: float) -> bytes:
        self.note(self._shown, end)
        sums = {**self._sums, end: self._sum}
        first = max((time for time in sums if time <= LEAST_OVERLAP * end), default=0)
        times = [time for time in sums if time >= first]
        averages = np.array([Resampler().view(sums[time], GRID) / time for time in times])
        parts = np.array(times, ">f4"), averages.round().astype(np.uint8)
        return b"".join([HEADER.pack(shape, len(times)), *(part.tobytes() for part in parts)])


def read_sketch(data: bytes) -> tuple[Sketch, bytes]:
    """And what follows it."""
    shape, count = HEADER.unpack_from(data)
    times = np.frombuffer(data, ">f4", count, HEADER.size)
    averages = np.ndarray((count, *GRID), np.uint8, data, HEADER.size + times.nbytes)
    rest = data[HEADER.size + times.nbytes + averages.nbytes :]
    return Sketch(shape, times.astype(np.float32), averages), rest


def may_match(a: Sketch, b: Sketch) -> bool:
    end, longer = sorted((float(a.times[-1]), float(b.times[-1])))
    if end < 0.99 * LEAST_OVERLAP * longer:
        return False
    whole = Resampler()
    windows = [(whole, whole)]
    if differ_in_shape(a.shape, b.shape):
        windows += [(middle(a.shape, b.shape), whole), (whole, middle(b.shape, a.shape))]
    one, other = a.average(end), b.average(end)
    return np.array_equal(one, other) or any(
        rough_distance(of_a.view(one, ROUGH_GRID), of_b.view(other, ROUGH_GRID), LEAST_CORRELATION)
        <= FURTHEST
        for of_a, of_b in windows
    )


def differ_in_shape(one: float, other: float) -> bool:
    return max(one / other, other / one) > SAME_SHAPE


def middle(outer: float, inner: float) -> Resampler:
    """Where a picture of the inner shape stands between bars."""
    kept = min(outer / inner, inner / outer)
    edge = (1 - kept) / 2
    return Resampler(top=edge, height=kept) if inner > outer else Resampler(left=edge, width=kept)


def rough_distance(one: Levels, other: Levels, least_correlation: float) -> float:
    """In grey levels; infinite if light and dark lie differently."""
    a, b = one[1:-1, 1:-1], other[1:-1, 1:-1]  # bars smear into the edge
    alike = correlation(a - blur(a, 2), b - blur(b, 2)) >= least_correlation
    return float(np.abs(one - other).mean()) if alike else np.inf
