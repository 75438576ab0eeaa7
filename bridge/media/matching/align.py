"""Lay two sets of thumbnails over each other, in space and in time."""

from dataclasses import dataclass
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from bridge.media.matching.resampling import Levels, Resampler
from bridge.media.matching.sketch import (
    LEAST_OVERLAP,
    ROUGH_GRID,
    differ_in_shape,
    middle,
    rough_distance,
)
from bridge.media.matching.thumbnails import Thumbnails

Indices = NDArray[np.intp]

BAR_BLEED = 5  # pixels of a bar into which the picture may smear
BLANK_BAR = 40  # levels between a bar's darkest and brightest
FLICKER = 16  # levels by which compression may change a repeated frame
ROUGH_DISTANCE = 14
ROUGH_CORRELATION = 0.7
COLOUR_GRID = (6, 8)
CELLS_PER_PIXEL = 0.9
TICK = 0.08
DRIFT = 0.11  # seconds by which a change of frame rate may move a frame
UNUSUAL = 4


@dataclass(frozen=True)
class Overlay:
    """Both clips on one grid, tick by tick."""

    grey: tuple[Levels, Levels]
    colour: tuple[Levels, Levels]  # averaged over time


def overlay(a: Thumbnails, b: Thumbnails) -> Overlay | None:
    """None if the two are plainly not the same footage, which is quick to see."""
    end, longer = sorted((a.times[-1], b.times[-1]))
    if end < LEAST_OVERLAP * longer:
        return None
    if min(len(a.grey), len(b.grey)) == 1 and (_moves(a) or _moves(b)):
        return None
    if len(a.starts(end)) > len(b.starts(end)):
        a, b = b, a
    windows = _framing(a, b, end)
    if windows is None:
        return None
    window_a, window_b = windows
    rows, columns = CELLS_PER_PIXEL * np.minimum(
        np.multiply(a.grey.shape[1:], (window_a.height, window_a.width)),
        np.multiply(b.grey.shape[1:], (window_b.height, window_b.width)),
    )
    grid = (max(12, int(rows)), max(12, int(columns)))
    grey_a = window_a.view(a.grey[: len(a.starts(end))], grid)
    frames_b = b.grey[: len(b.starts(end))].astype(np.float32)
    # Twice, for until the two are lined up, a shaking camera makes the wrong frame look closest.
    for _ in range(2):
        from_a, from_b = _paired(a, grey_a, b, window_b.view(frames_b, grid))
        average_a, average_b = grey_a[from_a].mean(axis=0), frames_b[from_b].mean(axis=0)
        window_b = window_b.nudged(average_b, average_a).nudged(average_b, average_a)
    return Overlay(
        (grey_a[from_a], window_b.view(frames_b[from_b], grid)),
        (
            window_a.view(a.colour[from_a].mean(axis=0), COLOUR_GRID),
            window_b.view(b.colour[from_b].mean(axis=0), COLOUR_GRID),
        ),
    )


def _moves(thumbnails: Thumbnails) -> bool:
    """A still that was turned into a video has several frames, all alike."""
    darkest, brightest = thumbnails.extremes
    return bool((brightest - darkest).max() > FLICKER)


def _framing(a: Thumbnails, b: Thumbnails, end: float) -> tuple[Resampler, Resampler] | None:
    """The parts that show the same scene: all of each, or what lies between one's blank bars."""
    candidates = [(Resampler(), Resampler())]
    if differ_in_shape(a.shape, b.shape):
        if window := _between_bars(a, b.shape):
            candidates.append((window, Resampler()))
        if window := _between_bars(b, a.shape):
            candidates.append((Resampler(), window))
    average_a, average_b = a.average(end), b.average(end)
    alike = {}
    for window_a, window_b in candidates:
        one, other = window_a.view(average_a, ROUGH_GRID), window_b.view(average_b, ROUGH_GRID)
        if (distance := rough_distance(one, other, ROUGH_CORRELATION)) <= ROUGH_DISTANCE:
            alike[window_a, window_b] = distance
    return min(alike, key=alike.__getitem__, default=None)


def _between_bars(thumbnails: Thumbnails, shape: float) -> Resampler | None:
    """A bar with anything in it is no bar: it may hold a caption."""
    window, lying = middle(thumbnails.shape, shape), shape > thumbnails.shape
    darkest, brightest = (each if lying else each.T for each in thumbnails.extremes)
    depth = int(max(window.top, window.left) * len(darkest)) - BAR_BLEED
    for bar in (slice(depth), slice(-depth, None)) if depth > 0 else ():
        if brightest[bar].max() - darkest[bar].min() > BLANK_BAR:
            return None
    return window


def _paired(
    sparse: Thumbnails, sparse_grey: Levels, dense: Thumbnails, dense_grey: Levels
) -> tuple[Indices, Indices]:
    """At each tick, the frame of the copy with fewer, and the other's that is most like it."""
    end, longer = sorted((sparse.times[-1], dense.times[-1]))
    sparse_starts, dense_starts = sparse.starts(end), dense.starts(end)
    # Measured from the first frame, for float32 is only exact enough on small numbers.
    one, other = (
        (grey - sparse_grey[0]).reshape(len(grey), -1) for grey in (sparse_grey, dense_grey)
    )
    errors = np.vecdot(one, one)[:, None] + np.vecdot(other, other) - 2 * one @ other.T

    def closest(frame: int, moment: float) -> int:
        after, last = dense_starts.searchsorted((moment - DRIFT, moment + DRIFT), "right")
        first = max(0, after - 1)
        return int(first + errors[frame, first:last].argmin())

    ticks = np.arange(0, end, TICK)
    shown = sparse_starts.searchsorted(ticks, "right") - 1
    at_start = np.array([closest(frame, sparse_starts[frame]) for frame in shown])
    at_tick = np.array([closest(frame, tick) for frame, tick in zip(shown, ticks, strict=True)])

    # If one copy moves on during most frames of the other, frames were dropped, and that is
    # excused. If it does so during just a few, something was added: a late caption, say.
    strayed = np.maximum(0, errors[shown, at_tick] - errors[shown, at_start])
    worst = [strayed[shown == frame].max() for frame in np.unique(shown)]
    if len(worst) > (1 if longer - end > DRIFT else 2):
        worst.pop()  # a cut, or an odd number of frames, leaves the last too short to move on in
    return shown, np.where(strayed > UNUSUAL * median_low(worst), at_tick, at_start)
