"""k-means: the centres that minimise Σ ‖x − nearest centre‖², as far as Lloyd's method gets.

In float32, which is quick, X must be centred. In float64 it may lie anywhere.
"""

import math
from collections.abc import Callable

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.neighbours import Distances
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

MAX_ITERATIONS = 100
TIGHT = 1e-3  # of Σ ‖x‖²
LARGE_PRODUCT = 100_000_000

# From centres to ‖x − c‖² − own, (centres, rows). A row's own term changes no choice of centre.
Measure = Callable[[Floats], Floats]


def k_means(X: Floats, n_clusters: int, n_init: int, random: Random) -> Work[Floats]:
    """The best centres from `n_init` starts."""
    measure, own = _measure(X)
    outcomes = []
    for start in range(n_init):
        centres = yield from _spread_out(X, measure, own, n_clusters, random)
        clusters = measure(centres).argmin(axis=0)
        for _ in range(MAX_ITERATIONS):
            centres = _means(X, clusters, centres)
            before, clusters = clusters, (measured := measure(centres)).argmin(axis=0)
            yield start / n_init
            if np.array_equal(before, clusters):
                break
        outcomes.append(((own + measured.min(axis=0)).sum(dtype=np.float64), centres))
    return min(outcomes, key=lambda outcome: outcome[0])[1]


def assign(X: Floats, centres: Floats) -> Integers:
    return _measure(X)[0](centres).argmin(axis=0)


def is_beyond_float32(X: Floats, n_clusters: int) -> Work[bool]:
    """Whether the clusters are so small, beside the gaps between them, that rounding blurs them."""
    measure, own = _measure(X)
    centres = yield from _spread_out(X, measure, own, n_clusters, Random(0, Stream.WEIGHTS))
    return bool(abs(own + measure(centres).min(axis=0)).sum() < TIGHT * own.sum())


def _measure(X: Floats) -> tuple[Measure, Floats]:
    if X.dtype == np.float64:
        distances = Distances(X)
        return lambda centres: distances.to(centres) ** 2, np.zeros(len(X))

    def less_own_square(centres: Floats) -> Floats:
        squares = (centres**2).sum(axis=1, keepdims=True, dtype=np.float32)
        return product(X, -2 * centres.T).T + squares

    return less_own_square, (X * X).sum(axis=1)


def _means(X: Floats, clusters: Integers, centres: Floats) -> Floats:
    """An empty cluster keeps its centre."""
    members = np.arange(len(centres))[:, None] == clusters
    sizes = members.sum(axis=1, keepdims=True)
    # The product multiplies every row for every cluster, which is quicker only while X is small.
    if X.dtype == np.float64 or X.size * len(centres) > LARGE_PRODUCT:
        sums = np.array([X[rows].sum(axis=0) for rows in members])
    else:
        sums = product(members, X)
    return np.where(sizes > 0, sums / np.maximum(sizes, 1), centres)


def _spread_out(
    X: Floats, measure: Measure, own: Floats, n_clusters: int, random: Random
) -> Work[Floats]:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007): far rows are likelier to be tried."""
    chosen: list[int] = []
    odds, nearest = np.ones(len(X)), np.full(len(X), np.inf)
    for _ in range(n_clusters):
        ladder = odds.cumsum()
        tries = 2 + int(math.log(n_clusters)) if chosen else 1
        rows = ladder.searchsorted(random.uniform(tries) * ladder[-1])
        outcomes = np.clip(own + measure(X[rows]), 0, nearest)
        best = outcomes.sum(axis=1).argmin()
        chosen.append(rows[best])
        odds = nearest = outcomes[best]
        yield None
    return X[chosen]
