"""Faults of the data that would make the scores mislead."""

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.evaluate.case import Case, Part
from unfold_lab.evaluate.details import Checks, DataWarning, Fault
from unfold_lab.work import Work

FEWEST_TO_TRAIN, FEWEST_TO_TEST = 5, 3  # rows of a class
DOMINANT_RATIO, SAMPLED_ROWS = 10, 200
EXAMPLES = 5


def checks(case: Case) -> Work[Part[Checks]]:
    found: dict[Fault, list[int]] = {
        "leakage": (yield from leaked_rows(case)),
        "tiny_classes": tiny_classes(case),
        "constant_columns": np.flatnonzero(case.Z.min(axis=0) == case.Z.max(axis=0)).tolist(),
        "dominant_column": dominant_columns(case.Z),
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


def dominant_columns(Z: Floats) -> list[int]:
    """Up to half of those that vary, if their 5–95% ranges dwarf all the others'.

    The tails are left out, since a few stray values decide few distances.
    """
    sample = np.sort(Z[:: 1 + len(Z) // SAMPLED_ROWS], axis=0)
    tail = len(sample) // 20
    ranges = sample[-1 - tail] - sample[tail]
    varying = np.flatnonzero(ranges)
    widest_first = varying[np.argsort(-ranges[varying])]
    ranges = ranges[widest_first][: len(varying) // 2 + 1]
    gaps = np.flatnonzero(ranges[:-1] / DOMINANT_RATIO > ranges[1:])
    return sorted(widest_first[: gaps[-1] + 1].tolist()) if len(gaps) else []


def tiny_classes(case: Case) -> list[int]:
    if len(case.classes) < 2:  # The rows have no labels.
        return []
    tested = np.bincount(case.y_test, minlength=len(case.classes))
    return np.flatnonzero((case.sizes < FEWEST_TO_TRAIN) | (tested < FEWEST_TO_TEST)).tolist()
