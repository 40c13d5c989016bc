"""t-SNE (van der Maaten and Hinton, 2008): minimises KL(P ‖ Q), with the exact gradient."""

from collections.abc import Iterator

import numpy as np

from unfold_lab.arithmetic import matmul, multiply
from unfold_lab.arrays import Floats
from unfold_lab.projections.layout import Layout, decay_to, spread_out
from unfold_lab.projections.ranking import Ranking
from unfold_lab.work import Work

# Steps, exaggeration of P, momentum. The first phase lets clusters gather and pass each other.
PHASES = ((125, 12, 0.5), (375, 1, 0.8))
BLOCK = 64  # rows of an n × n matrix that stay in the processor's cache


class TSNE(Layout):
    def __init__(self, perplexity: float = 30, random_state: int = 0) -> None:
        if not perplexity >= 1:
            raise ValueError("perplexity must be at least 1")
        self.perplexity = perplexity
        self.random_state = random_state

    def perplexity_for(self, n: int) -> float:
        """Near n − 1 every row is everyone's neighbour, and the picture says nothing."""
        return min(self.perplexity, max(1, (n - 1) // 3))

    def _move(self, Y: Floats, ranking: Ranking) -> Iterator[float | None]:
        n = Y.shape[1]
        P = yield from affinities(ranking, self.perplexity_for(n))
        Y *= 1e-4
        done, total = 0, sum(steps for steps, _, _ in PHASES)
        for steps, exaggeration, momentum in PHASES:
            rate = n / exaggeration / 4
            velocity, gains = np.zeros_like(Y), np.ones_like(Y)
            for _ in range(steps):
                slope = gradient(Y, P, exaggeration)
                gains = np.where(velocity * slope < 0, gains + 0.2, np.maximum(0.8 * gains, 0.01))
                velocity = momentum * velocity - rate * gains * slope
                Y += velocity
                Y -= Y.mean(axis=1, keepdims=True)
                done += 1
                yield done / total


def affinities(ranking: Ranking, perplexity: float) -> Work[Floats]:
    """pᵢⱼ = (pⱼ|ᵢ + pᵢ|ⱼ) / 2n, with pⱼ|ᵢ ∝ exp(−βᵢ dᵢⱼ²) over i's 3 · perplexity nearest."""
    squares = ranking.distances[:, : int(3 * perplexity + 1)].astype(np.float64) ** 2
    weights = yield from decay_to(np.log(perplexity), _entropy, squares - squares[:, :1])
    conditional = spread_out(weights / weights.sum(axis=1, keepdims=True), ranking)
    return (conditional + conditional.T) / (2 * len(conditional))


def _entropy(weights: Floats) -> Floats:
    p = weights / weights.sum(axis=1, keepdims=True)
    return -(p * np.log(p)).sum(axis=1)


def gradient(Y: Floats, P: Floats, exaggeration: float = 1) -> Floats:
    """4 Σⱼ (pᵢⱼ − qᵢⱼ) wᵢⱼ (yᵢ − yⱼ), where wᵢⱼ = 1 / (1 + ‖yᵢ − yⱼ‖²) and q = w / Σw."""
    n = Y.shape[1]
    one, lengths = np.ones((1, n), Y.dtype), (Y * Y).sum(axis=0)
    # 1 + ‖yᵢ − yⱼ‖² = leftᵢ · rightⱼ, and a product with `summed` gives Σⱼ aᵢⱼyⱼ and Σⱼ aᵢⱼ.
    left, right = np.vstack([-2 * Y, 1 + lengths, one]).T, np.vstack([Y, one, lengths])
    summed = right[:3].T
    pull, push = np.empty((2, n, 3), Y.dtype)
    totals = np.empty((n, 1), Y.dtype)
    buffers = np.empty((2, BLOCK, n), Y.dtype)
    for first in range(0, n, BLOCK):
        rows = slice(first, first + BLOCK)
        W, terms = buffers[:, : n - first]
        matmul(left[rows], right, out=W)
        np.reciprocal(W, out=W)
        W.reshape(-1)[first :: n + 1] = 0
        matmul(W, one.T, out=totals[rows])
        multiply(P[rows], W, out=terms)
        matmul(terms, summed, out=pull[rows])
        multiply(W, W, out=terms)
        matmul(terms, summed, out=push[rows])
    sums = (exaggeration * pull - push / totals.sum()).T
    return 4 * (sums[2] * Y - sums[:2])
