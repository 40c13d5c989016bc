"""An augmentation that changes the label: turned by 180°, a 6 is a 9."""

from dataclasses import replace
from typing import Any

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.geometry import directions
from unfold_lab.evaluate.neighbours import knn_predict
from unfold_lab.labs.answers import Arrays
from unfold_lab.labs.drawing.plane import CIRCLE, arrows, paths, plane, points, square, telling
from unfold_lab.labs.evaluate.experiments.experiment import (
    Experiment,
    Found,
    InParts,
    Outcome,
    Row,
    percentages,
    row,
)
from unfold_lab.labs.evaluate.experiments.training import (
    Training,
    compare,
    some_of_each,
    split_digits,
)
from unfold_lab.nn.model import Model
from unfold_lab.objectives import infonce
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.objective import Terms
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

STEPS = 500


def turned(X: Floats) -> Floats:
    """An image turned by 180° is its pixels in reverse order."""
    return X[:, ::-1]


class TurningBatch(Batch):
    def view(self, rows: Integers | slice = slice(None), kind: str = "view") -> Floats:
        """The usual views, of which half are then turned."""
        views = super().view(rows, kind)
        chosen = self.random.uniform(len(views)) < 0.5
        views[chosen] = turned(views[chosen])
        return views


def turning_loss(net: Model, batch: Batch, **options: Any) -> Terms:
    return infonce.loss(net, TurningBatch(**vars(batch)), **options)


OBJECTIVES = {"usual": infonce.OBJECTIVE, "turned": replace(infonce.OBJECTIVE, loss=turning_loss)}


def part(name: str, seed: int, effort: float) -> Work[Arrays]:
    X, y, X_test, y_test = split_digits()
    net = yield from Training(seed, effort).train(OBJECTIVES[name], X, y, steps=STEPS, share=1)
    Z, Z_test = directions(net.encode(X)), directions(net.encode(X_test))
    six, nine = directions(np.array([Z_test[y_test == k].mean(axis=0) for k in (6, 9)]))
    right, pair = knn_predict(Z_test, Z, y) == y_test, (y_test == 6) | (y_test == 9)
    # The plane through both means keeps the angle between them.
    axes = directions(np.array([nine - six, nine + six]))
    return {
        "cosine": six @ nine,
        "pair": right[pair],
        "others": right[~pair],
        "cloud": Z_test[pair] @ axes.T,
        "is_nine": y_test[pair] == 9,
        "means": np.array([six, nine]) @ axes.T,
    }


def conclude(found: Found) -> Outcome:
    values: dict[str, float] = {}
    panels = []
    for name, net in found.items():
        values |= {f"{key}_{name}": float(net[key].mean()) for key in ("cosine", "pair", "others")}
        cloud = points(net["cloud"], net["is_nine"].astype(int), ("sixes", "nines"))
        means = arrows(np.zeros((2, 2)), net["means"], "ink", "means")
        marks = [paths(CIRCLE, "faint", 1), telling(cloud), telling(means)]
        panels.append(plane(name, square(1.05), marks))

    closer = values["cosine_turned"] > values["cosine_usual"]
    cost = compare(found["turned"]["pair"], found["usual"]["pair"])
    return Outcome(values, ["closer" if closer else "no_closer", f"pair_{cost}"], panels)


def examples(seed: int) -> list[Row]:
    *_, X, y = split_digits()
    rows = some_of_each(y, 10, Random(seed, Stream.SAMPLE))
    sixes, nines = X[rows[:, 6]], X[rows[:, 9]]
    return [row("sixes", sixes), row("turned_sixes", turned(sixes)), row("nines", nines)]


EXPERIMENT = Experiment(
    InParts(tuple(OBJECTIVES), part, conclude),
    examples,
    {"cosine_usual": 2, "cosine_turned": 2}
    | percentages(["pair_usual", "pair_turned", "others_usual", "others_turned"]),
    scores=("cosine_usual", "cosine_turned", "pair_usual", "pair_turned"),
)
