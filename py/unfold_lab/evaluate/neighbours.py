"""Distances between rows, and nearest neighbours."""

import math

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Floats, Integers

METRICS = ("euclidean", "cosine")
VOTERS = 5
# Up to this many numbers, float64 is quick enough without the page's kernels.
MOST_IN_FLOAT64 = 400_000


class Distances:
    """From any queries to the rows of Z."""

    def __init__(self, Z: Floats, metric: str = "euclidean") -> None:
        self._cosine = metric == "cosine"
        self._dtype = np.float64 if Z.size <= MOST_IN_FLOAT64 else np.float32
        # Rounding would lose a small cloud far from the origin, so it is moved. Moving by values
        # of its own and scaling by a power of two keeps ties, as between pixels, exact.
        sample = np.sort(Z[:: len(Z) // 100 + 1], axis=0)
        self._centre = sample[len(sample) // 2].astype(np.float64)
        reach = np.maximum(Z.max(axis=0) - self._centre, self._centre - Z.min(axis=0)).max()
        self._unit = 2.0 ** math.frexp(reach)[1]
        self._Z = self._placed(Z)
        self._squares = np.einsum("ij,ij->i", self._Z, self._Z)

    def to(self, queries: Floats) -> Floats:
        """(queries, rows): ‖q − z‖, or 1 − cos(q, z)."""
        Q = self._placed(queries)
        dots = Q @ self._Z.T if self._dtype is np.float64 else product(Q, self._Z.T)
        if self._cosine:
            return np.maximum(1 - dots.astype(np.float64), 0)
        squared = (Q * Q).sum(axis=1, keepdims=True, dtype=np.float64) + self._squares - 2 * dots
        return self._unit * np.sqrt(np.maximum(squared, 0))

    def _placed(self, Z: Floats) -> Floats:
        if self._cosine:
            Z = on_the_sphere(Z)
        else:
            Z = Z - self._centre
            Z /= self._unit
        return Z.astype(self._dtype, copy=False)


def on_the_sphere(Z: Floats) -> Floats:
    """Rows of length 1, between which Euclidean distance ranks as cosine distance does."""
    # Scaled by its largest value first, so that no square overflows or vanishes. 0 stays 0.
    Z = Z / np.maximum(abs(Z).max(axis=1, keepdims=True), 1e-300, dtype=np.float64)
    Z /= np.maximum(np.linalg.norm(Z, axis=1, keepdims=True), 1)
    return Z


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
