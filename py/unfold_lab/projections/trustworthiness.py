"""Whether the neighbours in a picture are neighbours in the data (Venna and Kaski, 2001)."""

import numpy as np

from unfold_lab.projections.ranking import Ranking


def trustworthiness(data: Ranking, picture: Ranking, n_neighbors: int = 5) -> float:
    """T = 1 − 2 / (nk(2n − 3k − 1)) · Σᵢ Σⱼ max(0, r(i, j) − k).

    j runs over i's k nearest in the picture, and r(i, j) is j's rank from i in the data.
    """
    n, k = len(data.rows), n_neighbors
    if not 1 <= k < n / 2:
        raise ValueError("n_neighbors must be at least 1, and under half the number of rows")
    i = np.arange(n)[:, None]
    r = np.zeros((n, n), np.int32)
    r[i, data.rows] = np.arange(1, n)
    excess = np.maximum(0, r[i, picture.rows[:, :k]] - k).sum(dtype=np.float64)
    return float(1 - 2 * excess / (n * k * (2 * n - 3 * k - 1)))


def chance(n: int, n_neighbors: int = 5) -> float:
    """The mean of T over random pictures, in which every rank is as likely as any other."""
    k = n_neighbors
    return 1 - (n - 1 - k) * (n - k) / ((n - 1) * (2 * n - 3 * k - 1))
