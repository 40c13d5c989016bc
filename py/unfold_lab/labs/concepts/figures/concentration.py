"""In many dimensions, random directions are nearly at right angles."""

import math
from functools import lru_cache

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.labs.concepts.figure import (
    SEED,
    Figure,
    Picture,
    stop_slider,
)
from unfold_lab.labs.drawing.chart import axis, bars, chart, curve
from unfold_lab.labs.drawing.plane import (
    CIRCLE,
    arrows,
    dots,
    label,
    on_circle,
    paths,
    plane,
    square,
)
from unfold_lab.labs.setting import Integer
from unfold_lab.randomness import Random, Stream

N = 100
MAX_DIM = 1024
EDGES = np.linspace(-1, 1, 81)
COSINES = np.linspace(-0.995, 0.995, 399)


@lru_cache(maxsize=1)
def gaussians(seed: int) -> Floats:
    return Random(seed, Stream.SAMPLE).normal(N, MAX_DIM)


def unit_vectors(dim: int, seed: int) -> Floats:
    """A Gaussian has no favourite direction, so these are uniform on the sphere."""
    X = gaussians(seed)[:, :dim]
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def density(c: Floats, d: int) -> Floats:
    """Of the cosine between two random unit vectors: proportional to (1 − c²)^((d − 3) / 2)."""
    scale = math.exp(math.lgamma(d / 2) - math.lgamma((d - 1) / 2)) / math.sqrt(math.pi)
    return scale * (1 - c**2) ** ((d - 3) / 2)


def draw(dim: int, seed: int) -> Picture:
    U = unit_vectors(dim, seed)
    gram = U @ U.T
    cosines = gram[np.triu_indices(N, 1)].clip(-1, 1)
    heights, _ = np.histogram(cosines, EDGES, density=True)
    # Each of the others at its true angle to the first vector, to the left and right in turn.
    tips = on_circle(np.pi / 2 + np.arccos(gram[0, 1:].clip(-1, 1)) * np.resize([1, -1], N - 1))
    marks = [
        paths(CIRCLE, "faint", 1.2),
        paths(np.stack([0 * tips, tips], axis=1), 1, 0.6),
        paths([[-1.1, 0], [1.1, 0]], "ink", 1.2, "right_angle", dashed=True),
        dots(tips, 1, 2.4, "others"),
        arrows([[0, 0]], [[0, 1]], "ink"),
        label((0, 1), "u", (0, -9)),
    ]
    series = [
        bars((EDGES[1:] + EDGES[:-1]) / 2, heights, EDGES[1] - EDGES[0], 1, "pairs"),
        curve(COSINES, density(COSINES, dim), "ink", "exact"),
    ]
    values = {
        "variance": cosines.var(),
        "expected_variance": 1 / dim,
        "near_right": np.mean(np.abs(cosines) < np.sin(np.radians(10))),
    }
    return Picture(
        values,
        [
            plane("angles", square(1.12), marks),
            chart("cosines", axis("cosine", -1, 1), axis("density", 0, 13.5), series),
        ],
    )


FIGURE = Figure(
    draw,
    controls=(
        stop_slider(
            "dim", Integer(128, 2, MAX_DIM, "map"), (round(2 ** (k / 4)) for k in range(4, 41))
        ),
        SEED,
    ),
    formulas=(
        r"\operatorname{Var}(u^\top v) = \dfrac{1}{d} = \dfrac{1}{@dim@} = @expected_variance@",
        r"p(c) \propto (1 - c^2)^{(d-3)/2}",
    ),
    printed={"variance": 4, "expected_variance": 4, "near_right": "%"},
    scores=("variance", "near_right"),
    preview={"dim": 16},
)
