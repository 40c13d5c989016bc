"""How good z is, and what shape it has."""

from functools import cache
from typing import Any

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.canvas import canvas_digits
from unfold_lab.data.views import Augmentation, augment
from unfold_lab.evaluate import geometry
from unfold_lab.evaluate.few_shot import few_shot
from unfold_lab.evaluate.intervals import wilson
from unfold_lab.evaluate.neighbours import knn_predict
from unfold_lab.evaluate.wide_probe import fit_wide_probe
from unfold_lab.labs.images.run import Snapshot, label_draws
from unfold_lab.objectives.objective import CLASSES
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work


def scores(moment: Snapshot) -> Work[dict[str, Any]]:
    if not moment.scores:
        z, (_, y, train) = moment.z, moment.data
        probe = yield from fit_wide_probe(z[train], y[train], CLASSES)
        accuracies = {
            "probe": float(np.mean(probe.predict(z[~train]) == y[~train])),
            "few_shot": (yield from few_shot(z, y, train, label_draws(moment.recipe, moment.data))),
            "knn": float(np.mean(knn_predict(z[~train], z[train], y[train]) == y[~train])),
        }
        yield None
        n = int((~train).sum())
        intervals = {name: wilson(accuracy, n) for name, accuracy in accuracies.items()}
        moment.scores = {
            **accuracies,
            "intervals": intervals,
            "converged": probe.converged,
            **gauges(moment),
        }
    return moment.scores


def gauges(moment: Snapshot) -> dict[str, float | None]:
    return {
        "spread": geometry.spread(moment.z),
        "effective_rank": geometry.effective_rank(moment.z),
        "alignment": geometry.alignment(*map(moment.encode, _two_views(moment.recipe["digits"]))),
        "uniformity": geometry.uniformity(moment.z[~moment.data.train]),
    }


@cache
def _two_views(kind: str) -> list[Floats]:
    """Of the test images, and the same for every run, so that alignments can be compared."""
    X, _, train = canvas_digits(kind)
    random = Random(0, Stream.SAMPLE)
    return [augment(X[~train], Augmentation(), random) for _ in range(2)]
