"""Every point with its z and its prediction, as CSV for a spreadsheet."""

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.points import Points
from unfold_lab.evaluate.linear import log_probabilities
from unfold_lab.labs.spaces.maps import Classifier
from unfold_lab.spreadsheet import as_csv


def points_csv(points: Points, shown: Classifier, table_X: Floats | None = None) -> str:
    """`table_X` has the rows of the user's table, if the points came from one."""
    predicted = shown.line.predict(shown.Z)
    with np.errstate(invalid="ignore"):
        sureness = np.exp(log_probabilities(shown.line.decision_function(shown.Z)).max(axis=0))
    names = [axis.name or f"x{j + 1}" for j, axis in enumerate(points.axes)]
    classes = points.classes

    rows: list[list[object]] = [[*names, "class", "split", "z1", "z2", "prediction", "probability"]]
    for i, x in enumerate(_in_own_units(points, table_X).tolist()):
        outcome = [*shown.Z[i].tolist(), classes[predicted[i]], float(sureness[i])]
        split = "train" if points.train[i] else "test"
        rows.append(
            [*x, classes[points.y[i]], split, *(outcome if predicted[i] >= 0 else [""] * 4)]
        )
    return as_csv(rows)


def _in_own_units(points: Points, table_X: Floats | None) -> Floats:
    offset, scale = np.array([(axis.offset, axis.scale) for axis in points.axes]).T
    X = offset + scale * points.X
    if table_X is None:
        return X
    # Undoing the standardisation would turn 0.3 into 0.30000000000000004.
    written = table_X[np.minimum(points.ids, len(table_X) - 1)]
    return np.where((written - offset) / scale == points.X, written, X)
