"""What t-SNE and UMAP share: each ranks the neighbours, then moves points about on a plane."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.projections.principal_plane import principal_plane
from unfold_lab.projections.ranking import Ranking, rank
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work, finish

JITTER = 0.2


class Layout(ABC):
    random_state: int
    embedding_: Floats

    def fit_transform(self, X: Floats) -> Floats:
        return finish(self.steps(X))

    def steps(self, X: Floats) -> Work[Floats]:
        """Returns the (n, 2) picture. Yields None while it prepares, then the share done."""
        ranking = yield from rank(X)
        plane = yield from principal_plane(X)
        return (yield from self.arrange(ranking, plane))

    def arrange(self, ranking: Ranking, plane: Floats) -> Work[Floats]:
        """Starts from the principal plane. At each share, `embedding_` is the picture so far."""
        if not ranking.distances.any():
            self.embedding_ = np.zeros((len(plane), 2), np.float32)
            return self.embedding_
        # No gradient would ever part points that coincide, or lift a line off its axis.
        jitter = JITTER * Random(self.random_state, Stream.WEIGHTS).normal(len(plane), 2)
        Y = np.ascontiguousarray((plane / plane[:, 0].std() + jitter).T, np.float32)
        self.embedding_ = Y.T
        yield from self._move(Y, ranking)
        self.embedding_ = Y.T.copy()
        return self.embedding_

    @abstractmethod
    def _move(self, Y: Floats, ranking: Ranking) -> Iterator[float | None]:
        """Changes Y, which is (2, n), in place."""


def decay_to(target: float, measure: Callable[[Floats], Floats], gaps: Floats) -> Work[Floats]:
    """exp(−β · gaps), with each row's β bisected until `measure`, which falls with β, hits target.

    Where ties keep a row above the target, its tied neighbours get 1 and the rest 0.
    """
    gaps = gaps / np.maximum(gaps.max(axis=1, keepdims=True), 1e-300)
    log_beta, step = np.full((len(gaps), 1), 20.0), 16.0
    for _ in range(20):
        yield None
        weights = np.exp(-np.minimum(np.exp(log_beta) * gaps, 50))
        log_beta += np.where(measure(weights) > target, step, -step)[:, None]
        step /= 2
    return np.where(weights > 1e-20, weights, 0)


def spread_out(weights: Floats, ranking: Ranking) -> Floats:
    """Weights on each row's nearest neighbours, as an n × n matrix."""
    n, k = weights.shape
    matrix = np.zeros((n, n), np.float32)
    matrix[np.arange(n)[:, None], ranking.rows[:, :k]] = weights
    return matrix
