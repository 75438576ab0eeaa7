"""A clip's average pictures. They are cheap to make, and tell nearly all clips apart."""

import struct
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bridge.media.codecs.encode import Pixels
from bridge.media.matching.resampling import Levels, Resampler, blur, correlation

HEADER = struct.Struct(">fB")  # width over height, number of pictures
GRID = (48, 48)
STEP = 1.15  # each average covers at most this much more time than the last, or one more frame
STRIDE = 3  # between the pixels that are read; odd, or it would fall in step with dithering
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


def sampled(grey: Pixels) -> Pixels:
    """As much of a frame as a sketch needs."""
    rows, columns = (
        slice(STRIDE // 2, None, STRIDE) if pixels >= STRIDE * cells else slice(None)
        for pixels, cells in zip(grey.shape, GRID, strict=True)
    )
    return grey[rows, columns].copy()


def write_sketch(greys: dict[float, Pixels], end: float, shape: float) -> bytes:
    """Of frames by when they start. Each is shown until the next begins."""
    starts = list(greys)
    ends = [*starts[1:], end]
    times = np.array(_lengths(ends), np.float32)
    shares = (np.minimum(ends, times[:, None]) - starts).clip(0) / times[:, None]
    averages = np.tensordot(shares.astype(np.float32), np.array(list(greys.values())), 1)
    parts = times.astype(">f4"), Resampler().view(averages, GRID).round().astype(np.uint8)
    return b"".join([HEADER.pack(shape, len(times)), *(part.tobytes() for part in parts)])


def _lengths(ends: list[float]) -> list[float]:
    """Some of the times at which frames end: the last, and back to that of the shortest copy."""
    times = [ends[-1]]
    for before, end in reversed(list(pairwise([0, *ends[:-1]]))):
        if times[0] > LEAST_OVERLAP * ends[-1] and STEP * before < times[0]:
            times.insert(0, end)
    return times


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
