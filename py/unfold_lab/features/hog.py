"""Histograms of oriented gradients (Dalal and Triggs 2005): which way the edges run, and where."""

import math

import numpy as np

from unfold_lab.arrays import Floats

CLIP = 0.2
EPSILON = 1e-5


def hog(X: Floats, orientations: int = 9, cell: int = 2, block: int = 1) -> Floats:
    """A row of features for each row of X, which is a square image of whole cells."""
    n, side = len(X), math.isqrt(X.shape[1])
    images = X.reshape(n, side, side).astype(np.float64)
    down, across = np.zeros_like(images), np.zeros_like(images)
    down[:, 1:-1] = images[:, 2:] - images[:, :-2]
    across[:, :, 1:-1] = images[:, :, 2:] - images[:, :, :-2]
    strength = np.hypot(down, across)
    bins = np.degrees(np.arctan2(down, across)) % 180 // (180 / orientations)

    # Each pixel votes for its direction, with its strength, in its cell.
    cells = side // cell
    votes = (np.where(bins == b, strength, 0) for b in range(orientations))
    histograms = np.stack(
        [vote.reshape(n, cells, cell, cells, cell).mean(axis=(2, 4)) for vote in votes], axis=-1
    )

    # Each block of cells is normalised, clipped and normalised again, so contrast does not count.
    starts = range(cells - block + 1)
    blocks = (histograms[:, i : i + block, j : j + block] for i in starts for j in starts)
    return np.hstack([_unit(np.minimum(_unit(b.reshape(n, -1)), CLIP)) for b in blocks])


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.sqrt((rows**2).sum(axis=1, keepdims=True) + EPSILON**2)
    return unit
