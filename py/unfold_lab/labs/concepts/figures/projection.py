"""The direction of most variance need not be the one that tells the classes apart."""

from functools import lru_cache

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.probe import fit_probe
from unfold_lab.labs.concepts.figure import (
    SEED,
    Figure,
    Picture,
    slider,
)
from unfold_lab.labs.drawing.chart import axis, chart, curve, marker
from unfold_lab.labs.drawing.plane import (
    dial,
    on_circle,
    paths,
    plane,
    points,
    square,
    tabled,
)
from unfold_lab.randomness import Random, Stream

N = 300
ANGLES = np.linspace(0, 180, 61)
CLASSES = ("class_a", "class_b")
WINDOW = square(3.6)


@lru_cache(maxsize=2)
def cloud(seed: int, stream: Stream) -> tuple[Floats, Integers]:
    """Wide along x₁, while the class decides x₂."""
    y = np.arange(N) % 2
    return Random(seed, stream).normal(N, 2) * [1.3, 0.25] + np.outer(y - 0.5, [0, 1]), y


def measure(angle: float, seed: int) -> tuple[float, float]:
    """The variance of z = uᵀx on the training points, and the probe's test accuracy on z."""
    u = on_circle([np.radians(angle)]).T
    X_train, y_train = cloud(seed, Stream.TRAINING_POINTS)
    X, y = cloud(seed, Stream.TEST_POINTS)
    probe = fit_probe(X_train @ u, y_train, 2)
    return float(np.var(X_train @ u)), float(np.mean(probe.predict(X @ u) == y))


@lru_cache(maxsize=1)
def sweep(seed: int) -> Floats:
    return np.array([measure(angle, seed) for angle in ANGLES]).T


def principal_direction(X: Floats) -> Floats:
    """PCA's choice: the covariance's eigenvector of largest eigenvalue, pointing right."""
    u = np.linalg.eigh(np.cov(X.T))[1][:, -1]
    return u if u[0] > 0 else -u


def draw(angle: float, seed: int) -> Picture:
    variance, accuracy = measure(angle, seed)
    X, y = cloud(seed, Stream.TRAINING_POINTS)
    u, pca = on_circle(np.radians(angle)), principal_direction(X)
    feet = np.outer(X @ u, u)
    # Two rows, so that neither class hides the other, on one side, as the line is no boundary.
    beside = np.outer(0.12 + 0.2 * y, [-u[1], u[0]])
    marks = [
        paths(np.stack([X, feet], axis=1)[:80], "faint", 0.8),
        tabled(points(X, y, hollow=True, size=2.7), "points", CLASSES),
        paths(np.outer([-6, 6], pca), "muted", 1.6, "pca", dashed=True),
        paths(np.outer([-6, 6], u), "ink", 2, "line"),
        tabled(points(feet + beside, y, CLASSES, size=3), "feet"),
    ]
    variances, accuracies = sweep(seed)
    total = X.var(axis=0).sum()
    series = [
        curve(ANGLES, variances / total, 4, "variance"),
        curve(ANGLES, accuracies, 2, "accuracy", dashed=True),
        marker(angle, variance / total, 4),
        marker(angle, accuracy, 2),
    ]
    return Picture(
        {"variance": variance, "accuracy": accuracy},
        [
            plane("cloud", WINDOW, marks, ("x₁", "x₂"), [dial("angle", 3.2)]),
            chart(
                "sweep",
                axis("θ (°)", -5, 185, range(0, 181, 45)),
                axis("share", 0, 1.03, percent=True),
                series,
            ),
        ],
    )


FIGURE = Figure(
    draw,
    controls=(slider("angle", 25, 0, 180, 1), SEED),
    formulas=(
        r"z = u^\top x = x_1 \cos @angle@^\circ + x_2 \sin @angle@^\circ",
        r"\operatorname{Var}(z) = u^\top \Sigma\, u = @variance@",
    ),
    printed={"variance": 2, "accuracy": "%"},
    scores=("variance", "accuracy"),
    preview={"angle": 55},
)
