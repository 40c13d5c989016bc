"""A 2-D picture misleads twice: t-SNE draws clumps in pure noise, and misses classes that exist."""

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.data.image_sets.canvas_digits import SIDE
from unfold_lab.evaluate.intervals import wilson
from unfold_lab.evaluate.neighbours import knn_predict
from unfold_lab.evaluate.wide_probe import fit_wide_probe
from unfold_lab.labs.answers import Arrays
from unfold_lab.labs.drawing.panel import Panel
from unfold_lab.labs.drawing.plane import framed, plane, points, square, telling
from unfold_lab.labs.evaluate.experiments.experiment import (
    Experiment,
    Found,
    InParts,
    Outcome,
    Row,
    percentages,
    row,
)
from unfold_lab.labs.evaluate.experiments.training import compare
from unfold_lab.projections.pca import PCA
from unfold_lab.projections.tsne import TSNE
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

ROWS, PERPLEXITY = 400, 2
TELLING_PIXEL = 5 * SIDE + 5
CLUMPED = 1.5  # how many times closer neighbours must lie to be called clumps


def noise_images(seed: int, rows: int) -> tuple[Floats, Floats, Integers]:
    """Noise; the same with the class in one pixel, whose variance stays 1; and the classes."""
    noise = Random(seed, Stream.TRAINING_POINTS).normal(rows, SIDE**2).astype(np.float32)
    y, hidden = np.arange(rows) % 2, noise.copy()
    hidden[:, TELLING_PIXEL] = 0.96 * (2 * y - 1) + 0.28 * noise[:, TELLING_PIXEL]
    return noise, hidden, y


def neighbour_gap(Y: Floats) -> float:
    """The median distance to the nearest other point, as a share of the picture's radius."""
    distances = np.linalg.norm(Y[:, None] - Y, axis=2)
    np.fill_diagonal(distances, np.inf)
    return float(np.sort(distances.min(axis=1))[len(Y) // 2] / np.sqrt(Y.var(axis=0).sum()))


def scatter(title: str, Y: Floats) -> Panel:
    cloud = points(Y, np.arange(len(Y)) % 2, ("first", "second"), size=2.5)
    return plane(title, square(1.05), [telling(cloud)])


def part(name: str, seed: int, effort: float) -> Work[Arrays]:
    noise, hidden, y = noise_images(seed, round(ROWS * max(effort, 0.2)))
    X, train = noise if name == "noise" else hidden, np.arange(len(y)) < len(y) // 2
    tsne = TSNE(PERPLEXITY, seed)
    yield from tsne.steps(X)
    Y = tsne.embedding_
    probe = yield from fit_wide_probe(X[train], y[train], 2)
    found = {
        "tsne": framed(Y),
        "probed": probe.predict(X[~train]) == y[~train],
        # What an eye could make of the picture: a point's class, guessed from those around it.
        "seen": knn_predict(Y[~train], Y[train], y[train]) == y[~train],
    }
    if name == "hidden":
        return found
    pca = PCA(2).fit(X).transform(X)
    return {**found, "pca": framed(pca), "clumping": neighbour_gap(pca) / neighbour_gap(Y)}


def conclude(found: Found) -> Outcome:
    probed, seen = ({name: found[name][key] for name in found} for key in ("probed", "seen"))
    pictures = {"pca": found["noise"]["pca"]} | {name: found[name]["tsne"] for name in found}
    values = {
        **{f"probe_{name}": float(right.mean()) for name, right in probed.items()},
        **{f"picture_{name}": float(right.mean()) for name, right in seen.items()},
        "clumping": float(found["noise"]["clumping"]),
    }
    low, high = wilson(values["probe_noise"], len(probed["noise"]))
    verdicts = [
        "clumps" if values["clumping"] >= CLUMPED else "no_clumps",
        "chance" if low <= 0.5 <= high else "fluke",
        "missed" if compare(probed["hidden"], seen["hidden"]) == "higher" else "shown",
    ]
    return Outcome(values, verdicts, [scatter(name, Y) for name, Y in pictures.items()])


def examples(seed: int) -> list[Row]:
    noise, hidden, y = noise_images(seed, 20)
    # Nobody would spot the pixel, so it alone is drawn at full strength.
    hidden *= np.where(np.arange(SIDE**2) == TELLING_PIXEL, 2, 0.4)
    shown = {"pure": noise[:10], "hidden_first": hidden[y == 0], "hidden_second": hidden[y == 1]}
    return [row(word, images / 2, signed=True) for word, images in shown.items()]


EXPERIMENT = Experiment(
    InParts(("noise", "hidden"), part, conclude),
    examples,
    {"clumping": 1}
    | percentages(["probe_noise", "picture_noise", "probe_hidden", "picture_hidden"]),
    scores=("probe_noise", "picture_noise", "probe_hidden", "picture_hidden"),
)
