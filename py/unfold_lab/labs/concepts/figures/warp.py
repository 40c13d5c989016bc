"""Bending the plane until one line separates two rings."""

from functools import lru_cache

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.linear import cross_entropy, log_probabilities
from unfold_lab.evaluate.probe import fit_probe
from unfold_lab.labs.concepts.figure import (
    SEED,
    Figure,
    Picture,
    slider,
)
from unfold_lab.labs.drawing.plane import (
    on_circle,
    paths,
    plane,
    points,
    regions,
    square,
    tabled,
)
from unfold_lab.randomness import Random, Stream

N = 240
RADII = np.array([1.9, 1])  # the inner ring is class 1, as in the first lab
WINDOW = square(2.4)


def phi(X: Floats, a: float) -> Floats:
    """z = (x₁, (1 − a) x₂ + a (r² − 2.2))."""
    x1, x2 = X[..., 0], X[..., 1]
    return np.stack([x1, (1 - a) * x2 + a * (x1**2 + x2**2 - 2.2)], axis=-1)


@lru_cache(maxsize=2)
def rings(seed: int, stream: Stream) -> tuple[Floats, Integers]:
    """Whole rings: a line would separate half rings from the start."""
    random = Random(seed, stream)
    rank, y = np.divmod(np.arange(N), 2)
    angles = 2 * np.pi * (rank + random.uniform(N)) / (N / 2)
    radii = RADII[y] + 0.24 * (random.uniform(N) - 0.5)
    return radii[:, None] * on_circle(angles), y


def grid() -> Floats:
    across, along = np.meshgrid(np.linspace(-2, 2, 33), np.linspace(-2, 2, 9))
    lines = np.stack([across, along], axis=-1)
    return np.concatenate([lines, lines[..., ::-1]])


def draw(strength: float, seed: int) -> Picture:
    X_train, y_train = rings(seed, Stream.TRAINING_POINTS)
    X, y = rings(seed, Stream.TEST_POINTS)
    probe = fit_probe(phi(X_train, strength), y_train, 2)
    Z = phi(X, strength)
    wrong = probe.predict(Z) != y
    logits = probe.decision_function(phi(X_train, strength))
    loss = cross_entropy(log_probabilities(logits), y_train).mean()
    before = [
        regions(lambda X: probe.decision_function(phi(X, strength)), WINDOW, "boundary"),
        paths(grid(), "faint", 1),
        points(X, y, ("outer", "inner"), wrong=wrong),
    ]
    after = [
        regions(probe.decision_function, WINDOW, "line"),
        paths(phi(grid(), strength), "faint", 1),
        tabled(points(Z, y, wrong=wrong), "panel.representation", ("outer", "inner")),
    ]
    return Picture(
        {"accuracy": 1 - wrong.mean(), "loss": loss},
        [
            plane("input", WINDOW, before, ("x₁", "x₂")),
            plane("representation", WINDOW, after, ("z₁", "z₂")),
        ],
    )


FIGURE = Figure(
    draw,
    controls=(slider("strength", 0, 0, 1), SEED),
    formulas=(
        r"z = \big(x_1,\ (1-a)\,x_2 + a\,(\|x\|^2 - 2.2)\big)",
        r"z_2 = (1 - @strength@)\,x_2 + @strength@\,(\|x\|^2 - 2.2)",
    ),
    printed={"accuracy": "%", "loss": 3},
    scores=("accuracy", "loss"),
    preview={"strength": 0.75},
    preview_panel=1,
)
