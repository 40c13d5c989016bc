"""The probe for a z with many coordinates, where Newton's method would be too slow."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from unfold_lab.arithmetic import product, softmax
from unfold_lab.arrays import Floats, Integers
from unfold_lab.data.splits import mean_and_scale
from unfold_lab.evaluate.linear import Linear, targets
from unfold_lab.work import Work

MEMORY = 8
MAX_ITERATIONS = 500
TOLERANCE = 1e-5  # of the largest slope of the mean loss
CONVERGED = 1e-4  # where scikit-learn would stop
SHORTEST_STEP = 1e-4


@dataclass(frozen=True, eq=False)
class Fitted(Linear):
    converged: bool  # or else stopped after MAX_ITERATIONS

    def decision_function(self, Z: Floats) -> Floats:
        """The same numbers, by the page's kernel, which pays for sums as long as these."""
        return product(self.W, Z.T, np.float64) + self.b[:, None]


def fit_wide_probe(
    Z: Floats, y: Integers, n_classes: int, C: float = 1.0, *, with_std: bool = True
) -> Work[Fitted]:
    """Solves the problem of `fit_probe` by L-BFGS, from θ = 0, and yields at each iteration.

    Without `with_std`, z is only centred, which suits coordinates that share a unit, as pixels do.
    """
    mean, deviation = mean_and_scale(Z.astype(np.float64))
    scale = deviation if with_std else 1.0
    A = np.vstack([((Z - mean) / scale).T, np.ones(len(y))]).astype(np.float32)
    T = targets(y, n_classes).astype(np.float32)
    penalty = np.append(np.full(len(mean), 1 / C), 0)
    # With two classes, the first one's logit stays at 0.
    P = np.zeros((n_classes, len(y)), np.float32)

    def slope(theta: Floats) -> Floats:
        weights = theta.reshape(len(T), -1)
        P[0], P[-len(T) :] = 0, product(weights, A)
        softmax(P, out=P)
        return (product(P[-len(T) :] - T, A.T) + penalty * weights).ravel()

    theta: Floats = np.zeros(len(T) * len(A))
    gradient = slope(theta)
    history: deque[tuple[Floats, Floats, float]] = deque(maxlen=MEMORY)
    for _ in range(MAX_ITERATIONS):
        if abs(gradient).max() <= TOLERANCE * len(y):
            break
        step = -_inverse_hessian_times(gradient, history) if history else -gradient / len(y)
        # The loss is convex, so its slope along the step tells of an overshoot. The loss itself
        # changes too little near the minimum for float32 to show.
        descent, length = gradient @ step, 1.0
        while (ahead := slope(theta + length * step)) @ step > -descent / 2:
            if (length := length / 2) < SHORTEST_STEP:
                break
        moved, change = length * step, ahead - gradient
        if (curvature := float(moved @ change)) > 0:
            history.append((moved, change, curvature))
        theta, gradient = theta + moved, ahead
        yield None
    theta = theta.reshape(len(T), -1)
    W = theta[:, :-1] / scale
    return Fitted(W, theta[:, -1] - W @ mean, bool(abs(gradient).max() <= CONVERGED * len(y)))


def _inverse_hessian_times(g: Floats, history: deque[tuple[Floats, Floats, float]]) -> Floats:
    """The two-loop recursion (Nocedal, 1980)."""
    shares = []
    for moved, change, curvature in reversed(history):
        shares.append(moved @ g / curvature)
        g = g - shares[-1] * change
    _, change, curvature = history[-1]
    g = g * (curvature / (change @ change))
    for (moved, change, curvature), share in zip(history, reversed(shares), strict=True):
        g = g + (share - change @ g / curvature) * moved
    return g
