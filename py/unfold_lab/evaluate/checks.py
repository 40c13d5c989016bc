"""Faults of the data that would make the scores mislead."""

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.evaluate.case import Case, Part
from unfold_lab.evaluate.details import Checks, DataWarning, Fault
from unfold_lab.work import Work

FEWEST_TO_TRAIN, FEWEST_TO_TEST = 5, 3  # rows of a class
DOMINANT_RATIO = 10
EXAMPLES = 5


def checks(case: Case) -> Work[Part[Checks]]:
    ranges = case.Z.max(axis=0) - case.Z.min(axis=0)
    found: dict[Fault, list[int]] = {
        "leakage": (yield from leaked_rows(case)),
        "tiny_classes": tiny_classes(case),
        "constant_columns": np.flatnonzero(ranges == 0).tolist(),
        "dominant_column": dominant_column(ranges),
    }
    warnings: list[DataWarning] = [
        {"key": key, "values": {"count": len(places), "first": places[:EXAMPLES]}}
        for key, places in found.items()
        if places
    ]
    return Part({}, {"warnings": warnings})


def leaked_rows(case: Case) -> Work[list[int]]:
    """The test rows whose z is also that of a training row."""
    alike: dict[int, list[int]] = {}
    leaked = []
    for row in np.argsort(~case.train, kind="stable").tolist():  # training rows first
        z = case.Z[row] + 0.0  # −0 becomes 0
        twins = alike.setdefault(hash(z.tobytes()), [])
        if not any(np.array_equal(z, case.Z[twin]) for twin in twins):
            if case.train[row]:
                twins.append(row)
        elif not case.train[row]:
            leaked.append(row)
        yield None
    return leaked


def dominant_column(ranges: Floats) -> list[int]:
    """One whose range dwarfs every other's, as grams do millimetres. It decides all distances."""
    second, widest = np.sort(np.append(ranges, 0))[-2:]
    return [int(ranges.argmax())] if widest > DOMINANT_RATIO * second > 0 else []


def tiny_classes(case: Case) -> list[int]:
    if len(case.classes) < 2:  # The rows have no labels.
        return []
    tested = np.bincount(case.y_test, minlength=len(case.classes))
    return np.flatnonzero((case.sizes < FEWEST_TO_TRAIN) | (tested < FEWEST_TO_TEST)).tolist()
