"""What the temperature does to InfoNCE (van den Oord et al., 2018; Chen et al., 2020)."""

from typing import Any

import numpy as np

from unfold_lab.labs.concepts.figure import (
    Figure,
    Picture,
    stop_slider,
)
from unfold_lab.labs.drawing.chart import axis, bars, chart, curve, marker
from unfold_lab.labs.setting import Real

# The anchor's cosine with its positive, and then with seven negatives.
SIMILARITIES = np.array([0.82, 0.68, 0.42, 0.25, 0.1, -0.05, -0.18, -0.35])
TAUS = np.geomspace(0.05, 1.5, 60)


def measure(tau: float) -> dict[str, Any]:
    """L = −log p₊ with p = softmax(s / τ). Its gradient by s is (p − [1, 0, …, 0]) / τ."""
    weights = np.exp(SIMILARITIES / tau)
    p = weights / weights.sum()
    gradient = (p - np.eye(len(p))[0]) / tau
    return {
        "loss": -np.log(p[0]),
        "probabilities": p.tolist(),
        "gradient_norm": np.linalg.norm(gradient),
        "hardest_share": p[1] / p[1:].sum(),
    }


SWEEP = [measure(tau) for tau in TAUS]


def draw(tau: float) -> Picture:
    values = measure(tau)
    # Each negative is pushed in proportion to its probability.
    negatives = np.array(values["probabilities"][1:])
    pushes, places = negatives / negatives.sum(), range(len(negatives))
    shares = [
        bars(places[:1], pushes[:1], 0.75, 0, "hardest"),
        bars(places[1:], pushes[1:], 0.75, "muted", "negatives"),
    ]
    series = [
        curve(TAUS, [at["gradient_norm"] for at in SWEEP], 4, "gradient_norm"),
        marker(tau, values["gradient_norm"], 4),
    ]
    names = [f"{s:.2f}".replace("-", "−").replace("0.", ".") for s in SIMILARITIES[1:]]
    return Picture(
        values,
        [
            chart(
                "shares",
                axis("similarity", -0.6, 6.6, places, names=names),
                axis("share", 0, 1, percent=True),
                shares,
            ),
            chart(
                "sweep",
                axis("τ", 0.045, 1.67, (0.05, 0.1, 0.2, 0.5, 1), log=True),
                axis("gradient_norm", 0, 3.15),
                series,
            ),
        ],
    )


FIGURE = Figure(
    draw,
    controls=(stop_slider("tau", Real(0.3, 0.05, 1.5, "map"), [*TAUS.round(2).tolist(), 0.3, 1]),),
    formulas=(
        (
            r"L = -\log \dfrac{\exp(s_+ / \tau)}{\sum_j \exp(s_j / \tau)}"
            r" = -\log \dfrac{\exp(0.82 / @tau@)}{\sum_j \exp(s_j / @tau@)} = @loss@"
        ),
    ),
    printed={"loss": 3, "probabilities": 3, "gradient_norm": 2, "hardest_share": "%"},
    scores=("loss", "hardest_share", "gradient_norm"),
    preview={"tau": 0.25},
)
