"""UMAP (McInnes, Healy and Melville, 2018): lays out a fuzzy graph of nearest neighbours.

The paper moves one edge at a time. Here the edges of an epoch move together, as arrays.
"""

from collections.abc import Iterator

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.projections.layout import Layout, decay_to, spread_out
from unfold_lab.projections.ranking import Ranking
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

EPOCHS = 400
RATE = 0.25  # summed moves overshoot at the paper's rate of 1
NEGATIVES = 5
POOL = 20_011  # random rows, drawn once and reused from a new place in each epoch


class UMAP(Layout):
    def __init__(self, n_neighbors: int = 15, min_dist: float = 0.1, random_state: int = 0) -> None:
        if n_neighbors < 2 or not 0 <= min_dist <= 1:
            raise ValueError("n_neighbors must be at least 2, and min_dist from 0 to 1")
        self.n_neighbors = n_neighbors
        self.min_dist = min_dist
        self.random_state = random_state

    def neighbours_for(self, n: int) -> int:
        """The count includes the row itself, as in umap-learn."""
        return min(self.n_neighbors, max(2, n - 1))

    def _move(self, Y: Floats, ranking: Ranking) -> Iterator[float | None]:
        n = Y.shape[1]
        graph = yield from fuzzy_graph(ranking, self.neighbours_for(n))
        heads, tails = np.nonzero(graph >= 1 / EPOCHS)
        weights = graph[heads, tails]
        a, b = curve(self.min_dist)
        random = Random(self.random_state, Stream.BATCHES)
        pool = (n * random.uniform(POOL)).astype(np.intp)
        credit = np.zeros_like(weights)
        Y *= 10 / np.ptp(Y[0])
        for epoch in range(EPOCHS):
            # An edge of weight w has its turn in a share w of the epochs.
            credit += weights
            due = np.flatnonzero(credit >= 1)
            credit[due] -= 1
            i, j = heads[due], tails[due]
            k = np.resize(np.roll(pool, int(POOL * random.uniform(1)[0])), (NEGATIVES, len(i)))
            own = Y.take(i, axis=1)
            # The graph is symmetric, so the edge (j, i) pulls on i as well.
            moves = 2 * attraction(own - Y.take(j, axis=1), a, b)
            moves += repulsion(own[:, None] - Y.take(k, axis=1), a, b).sum(axis=1)
            rate = RATE * (1 - epoch / EPOCHS)
            for axis in range(2):
                Y[axis] += rate * np.bincount(i, moves[axis], n)
            yield (epoch + 1) / EPOCHS


def fuzzy_graph(ranking: Ranking, k: int) -> Work[Floats]:
    """A + Aᵀ − A ∘ Aᵀ, where Aᵢⱼ = exp(−max(0, dᵢⱼ − ρᵢ) / σᵢ) and each row sums to log₂ k."""
    d = ranking.distances[:, : k - 1].astype(np.float64)
    rho = np.where(d > 0, d, np.inf).min(axis=1, keepdims=True)
    weights = yield from decay_to(np.log2(k), lambda w: w.sum(axis=1), np.maximum(0, d - rho))
    A = spread_out(weights, ranking)
    return A + A.T - A * A.T


def curve(min_dist: float) -> tuple[float, float]:
    """a and b that fit Φ(d) = 1 / (1 + a d²ᵇ) to min(1, exp(min_dist − d)), by Gauss-Newton."""
    d = np.linspace(0, 3, 300)[1:]
    target = np.minimum(1, np.exp(min_dist - d))
    terms = np.column_stack([np.ones_like(d), 2 * np.log(d)])
    theta = np.array([0.0, 1.0])  # log a, and b
    for _ in range(20):
        phi = 1 / (1 + np.exp(terms @ theta))
        J = -(phi * (1 - phi))[:, None] * terms
        theta += np.linalg.solve(J.T @ J, J.T @ (target - phi))
    return float(np.exp(theta[0])), float(theta[1])


def attraction(gaps: Floats, a: float, b: float) -> Floats:
    """∇ log Φ = −2ab d²⁽ᵇ⁻¹⁾ / (1 + a d²ᵇ) · (yᵢ − yⱼ), clipped."""
    squares = gaps[0] ** 2 + gaps[1] ** 2 + 1e-12
    power = a * squares**b
    return np.clip(-2 * b * power / (squares * (1 + power)) * gaps, -4, 4)


def repulsion(gaps: Floats, a: float, b: float) -> Floats:
    """∇ log(1 − Φ) = 2b / ((ε + d²)(1 + a d²ᵇ)) · (yᵢ − yₖ), clipped."""
    squares = gaps[0] ** 2 + gaps[1] ** 2
    return np.clip(2 * b / ((0.001 + squares) * (1 + a * squares**b)) * gaps, -4, 4)
