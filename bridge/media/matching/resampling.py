"""Smooth resampling of stacks of small pictures, by two matrix products."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Levels = NDArray[np.float32]
Grid = tuple[int, int]  # rows, columns

SOFTNESS = 0.6  # of a grid cell: hides how sharply each copy was scaled
FURTHEST_NUDGE = 0.01
STIFFNESS = 1e6  # keeps a blank picture, which fits anywhere, where it is


@dataclass(frozen=True)
class Resampler:
    """Part of a picture, in fractions of its height and width."""

    top: float = 0
    left: float = 0
    height: float = 1
    width: float = 1

    def view(self, pictures: NDArray[np.generic], grid: Grid) -> Levels:
        rows = _sampler(pictures.shape[-2], grid[0], self.top, self.height, SOFTNESS)
        columns = _sampler(pictures.shape[-1], grid[1], self.left, self.width, SOFTNESS)
        return rows @ pictures.astype(np.float32, copy=False) @ columns.T

    def nudged(self, picture: Levels, target: Levels) -> "Resampler":
        """Shifted and stretched a little, to where the picture best fits the target."""
        rows, columns = target.shape
        y, x = np.indices((rows, columns)) + 0.5
        seen = self.view(picture, (rows, columns))
        down, across = np.gradient((seen + target) / 2)
        effects = np.stack([down * rows, across * columns, down * y, across * x], axis=-1)
        terms, error = effects[2:-2, 2:-2].reshape(-1, 4), (target - seen)[2:-2, 2:-2].ravel()
        step = np.linalg.solve(terms.T @ terms + STIFFNESS * np.eye(4), terms.T @ error)
        top, left, height, width = step.clip(-FURTHEST_NUDGE, FURTHEST_NUDGE)
        return Resampler(
            self.top + top * self.height,
            self.left + left * self.width,
            self.height * (1 + height),
            self.width * (1 + width),
        )


def blur(pictures: Levels, sigma: float, across: float | None = None) -> Levels:
    height, width = pictures.shape[-2:]
    rows = _sampler(height, height, 0, 1, sigma)
    columns = _sampler(width, width, 0, 1, across or sigma)
    return rows @ pictures @ columns.T


def correlation(a: Levels, b: Levels) -> float:
    return float(np.vdot(a, b) / (np.sqrt(np.vdot(a, a)) * np.sqrt(np.vdot(b, b)) + 1e-6))


@lru_cache(maxsize=256)
def _sampler(pixels: int, cells: int, start: float, length: float, softness: float) -> Levels:
    """The matrix that resamples one axis through a Gaussian."""
    pitch = length * pixels / cells
    centres = start * pixels + (np.arange(cells) + 0.5) * pitch
    distance = (np.arange(pixels) + 0.5 - centres[:, None]) / (softness * max(pitch, 1))
    weights = np.exp(-0.5 * np.minimum(distance**2, 40))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
