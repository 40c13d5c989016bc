"""Distances between rows, and nearest neighbours."""

import math

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Flags, Floats, Integers
from unfold_lab.evaluate.geometry import directions

METRICS = ("euclidean", "cosine")
VOTERS = 5
# Up to this many numbers, float64 is quick enough.
MOST_IN_FLOAT64 = 400_000
# ‖q‖² + ‖z‖² − 2 q·z has lost too many digits once it is under this share of ‖q‖² + ‖z‖².
CANCELLED: dict[type, float] = {np.float32: 1e-2, np.float64: 1e-6}
VANISHING = 1e-30  # a square near the end of float32's range


class Distances:
    """From any queries to the rows of Z.

    One matrix product measures all the pairs. It cannot resolve two points that are far nearer to
    each other than to the origin, so those are measured again, from an origin among them.
    """

    def __init__(self, Z: Floats, metric: str = "euclidean") -> None:
        self._cosine = metric == "cosine"
        self._dtype: type = np.float64 if Z.size <= MOST_IN_FLOAT64 else np.float32
        self._Z = directions(Z) if self._cosine else Z
        self._all = (_Angles if self._cosine else _Gaps)(self._Z, self._dtype)

    def to(self, queries: Floats) -> Floats:
        """(queries, rows): ‖q − z‖, or 1 − cos(q, z)."""
        Q = directions(queries) if self._cosine else queries
        found, unsure = self._all.to(Q)
        while unsure.any():
            first = unsure.any(axis=1).argmax()
            rows = np.flatnonzero(unsure[first])
            near = np.flatnonzero(unsure[:, rows].any(axis=1))
            gaps, still = _Gaps(self._Z[rows], self._dtype, origin=Q[first]).to(Q[near])
            pairs = np.ix_(near, rows)
            # Between directions, 1 − cos(q, z) = ‖q − z‖² / 2.
            again = gaps**2 / 2 if self._cosine else gaps
            found[pairs] = np.where(unsure[pairs], again, found[pairs])
            unsure[pairs] &= still
        return found


class _Gaps:
    """Euclidean distances by one product, and which of them rounding has spoilt."""

    def __init__(self, Z: Floats, dtype: type, origin: Floats | None = None) -> None:
        # Moving by values of its own and scaling by a power of two keeps ties, as between pixels.
        if origin is None:
            sample = np.sort(Z[:: len(Z) // 100 + 1], axis=0)
            origin = sample[len(sample) // 2]
        self._dtype, self._origin = dtype, origin.astype(np.float64)
        moved = Z - self._origin
        self._unit = 2.0 ** math.frexp(max(moved.max(), -moved.min()))[1]
        self._Z, self._squares, self._at_origin = self._placed(moved)

    # A query far beyond the rows overflows, and so counts as spoilt.
    @np.errstate(over="ignore", invalid="ignore")
    def to(self, queries: Floats) -> tuple[Floats, Flags]:
        Q, _, at_origin = self._placed(queries - self._origin)
        lengths = (Q * Q).sum(axis=1, keepdims=True, dtype=np.float64) + self._squares
        squared = lengths - 2 * product(Q, self._Z.T, self._dtype)
        is_sure = squared > CANCELLED[self._dtype] * lengths + VANISHING
        is_sure[at_origin] |= self._at_origin
        return self._unit * np.sqrt(np.maximum(squared, 0)), ~is_sure

    def _placed(self, moved: Floats) -> tuple[Floats, Floats, Flags]:
        Z: Floats = np.divide(moved, self._unit, out=np.empty(moved.shape, self._dtype))
        squares = np.einsum("ij,ij->i", Z, Z).astype(np.float64)
        at_origin = squares == 0
        at_origin[at_origin] = ~moved[at_origin].any(axis=1)  # and not merely too small to square
        return Z, squares, at_origin


class _Angles:
    """The same for 1 − cos, between directions. A row of zeros is at 1 from everything."""

    def __init__(self, Z: Floats, dtype: type) -> None:
        self._dtype = dtype
        self._Z: Floats = Z.astype(dtype, copy=False)

    def to(self, queries: Floats) -> tuple[Floats, Flags]:
        found = 1 - product(queries, self._Z.T, self._dtype).astype(np.float64)
        return found, found < CANCELLED[self._dtype]


def smallest(distances: Floats, k: int) -> Integers:
    """The places of each row's k smallest, in order. A tie goes to the earlier place."""
    left = distances.copy()
    found = np.empty((len(left), min(k, left.shape[1])), int)
    for place in range(found.shape[1]):
        found[:, place] = left.argmin(axis=1)
        left[np.arange(len(left)), found[:, place]] = np.inf
    return found


def nearest(queries: Floats, Z: Floats, k: int) -> Integers:
    """For each query, the k nearest rows of Z, nearest first."""
    return smallest(Distances(Z).to(queries), k)


def vote(labels: Integers) -> Integers:
    """The commonest class in each row. A tie goes to the lowest class."""
    return (labels[:, :, None] == np.arange(labels.max() + 1)).sum(axis=1).argmax(axis=1)


def knn_predict(queries: Floats, Z: Floats, y: Integers, k: int = VOTERS) -> Integers:
    return vote(y[nearest(queries, Z, k)])
