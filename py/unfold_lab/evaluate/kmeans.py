"""k-means: the centres that minimise Σ ‖x − nearest centre‖², as far as Lloyd's method gets."""

import math

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Floats, Integers
from unfold_lab.randomness import Random
from unfold_lab.work import Work

MAX_ITERATIONS = 100


def k_means(X: Floats, n_clusters: int, n_init: int, random: Random) -> Work[Floats]:
    """The best centres from `n_init` starts. X is float32, and centred."""
    squares = (X * X).sum(axis=1)
    outcomes = []
    for start in range(n_init):
        centres = yield from _spread_out(X, squares, n_clusters, random)
        clusters = assign(X, centres)
        for _ in range(MAX_ITERATIONS):
            members = np.arange(n_clusters)[:, None] == clusters
            sizes = members.sum(axis=1, keepdims=True)
            centres = np.where(sizes > 0, product(members, X) / np.maximum(sizes, 1), centres)
            before, clusters = clusters, assign(X, centres)
            yield start / n_init
            if np.array_equal(before, clusters):
                break
        inertia = (squares + _less_own_square(X, centres).min(axis=0)).sum(dtype=np.float64)
        outcomes.append((inertia, centres))
    return min(outcomes, key=lambda outcome: outcome[0])[1]


def assign(X: Floats, centres: Floats) -> Integers:
    return _less_own_square(X, centres).argmin(axis=0)


def _less_own_square(X: Floats, centres: Floats) -> Floats:
    """‖x − c‖² − ‖x‖², (centres, rows)."""
    return product(X, -2 * centres.T).T + (centres**2).sum(axis=1, keepdims=True, dtype=np.float32)


def _spread_out(X: Floats, squares: Floats, n_clusters: int, random: Random) -> Work[Floats]:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007): far rows are likelier to be tried."""
    chosen: list[int] = []
    odds, nearest = np.ones(len(X)), np.full(len(X), np.inf)
    for _ in range(n_clusters):
        ladder = odds.cumsum()
        tries = 2 + int(math.log(n_clusters)) if chosen else 1
        rows = ladder.searchsorted(random.uniform(tries) * ladder[-1])
        outcomes = np.clip(squares + _less_own_square(X, X[rows]), 0, nearest)
        best = outcomes.sum(axis=1).argmin()
        chosen.append(rows[best])
        odds = nearest = outcomes[best]
        yield None
    return X[chosen]
