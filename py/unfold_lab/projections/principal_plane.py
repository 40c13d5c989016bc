"""The first two principal components, by randomised subspace iteration (Halko et al., 2011).

It never forms the d × d covariance, whose eigenvectors take seconds in the page at d = 1,024.
"""

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Floats
from unfold_lab.projections.ranking import standardised
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

DIRECTIONS = 16
ROUNDS = 20


def principal_plane(X: Floats) -> Work[Floats]:
    """The rows' (n, 2) coordinates, up to one common scale."""
    X = standardised(X)
    X = (X - X.mean(axis=0)).astype(np.float32)
    yield None
    Q = Random(0, Stream.WEIGHTS).normal(X.shape[1], min(DIRECTIONS, X.shape[1]))
    for _ in range(ROUNDS):
        yield None
        Q = np.linalg.qr(product(X.T, product(X, Q)).astype(np.float64))[0]
    B = product(X, Q).astype(np.float64)
    V = np.linalg.eigh(B.T @ B)[1][:, ::-1][:, :2]
    # The largest entry of each direction is made positive, as in `PCA`.
    U = Q @ V
    V = V * np.sign(U[abs(U).argmax(axis=0), np.arange(U.shape[1])])
    Y = np.zeros((len(X), 2))
    Y[:, : V.shape[1]] = B @ V
    return Y
