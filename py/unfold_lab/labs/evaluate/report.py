"""The jobs behind the report: its parts, two sources compared, and its exports."""

from dataclasses import asdict
from typing import Any

import numpy as np

from unfold_lab.evaluate import parts
from unfold_lab.evaluate.case import Part
from unfold_lab.evaluate.difference import comparable, differences
from unfold_lab.evaluate.summary import Comparison, Report
from unfold_lab.labs.evaluate.rows import Source
from unfold_lab.labs.evaluate.sources import case_of, rows_of, shared_case_of
from unfold_lab.work import Work

Plain = dict[str, Any]


def about(source: Source) -> Work[Plain]:
    case = yield from case_of(source)
    return {
        "train": len(case.y_train),
        "test": len(case.y_test),
        "dimensions": case.Z.shape[1],
        "classes": list(case.classes),
        "on_request": parts.ON_REQUEST if case.is_large else (),
    }


def part(source: Source, name: str) -> Work[Plain]:
    return (yield from _part(source, name)).plain()


def mismatch(source: Source, versus: Source) -> Work[Plain | None]:
    """Why the two cannot be compared row by row, if they cannot."""
    a, b = (yield from rows_of(source)), (yield from rows_of(versus))
    if len(a.y) != len(b.y):
        return {"key": "evaluate.mismatch.count", "values": {"a": len(a.y), "b": len(b.y)}}
    if list(a.classes) != list(b.classes) or not np.array_equal(a.y, b.y):
        return {"key": "evaluate.mismatch.labels", "values": {}}
    if not comparable((yield from case_of(source)), (yield from case_of(versus))):
        return {"key": "evaluate.mismatch.split", "values": {}}
    return None


def difference(source: Source, versus: Source, name: str) -> Work[Plain]:
    found = differences((yield from _part(source, name)), (yield from _part(versus, name)))
    return {score: asdict(gap) for score, gap in found.items()}


def export(
    source: Source,
    versus: Source | None,
    titles: list[str],
    names: list[str],
    kind: str,
    left_out: list[int],
) -> Work[str]:
    """The parts with these names, as the text of a file."""
    reports = []
    for one, title, lost in zip(filter(None, (source, versus)), titles, left_out, strict=True):
        found = {}
        for name in filter(names.__contains__, parts.PARTS):
            found[name] = yield from _part(one, name)
        reports.append(Report((yield from case_of(one)), found, title, lost))
    summary = Comparison(*reports) if versus else reports[0]
    return summary.to_csv() if kind == "csv" else summary.to_json()


def read(source: Source) -> Work[Plain]:
    """z goes as bytes: ten million numbers would not fit in memory as Python's floats."""
    Z, y, train, classes, *_ = yield from rows_of(source)
    z = {"bytes": np.ascontiguousarray(Z).view(np.uint8), "size": Z.itemsize}
    return {"z": z, "y": y.tolist(), "train": train.tolist(), "classes": list(classes)}


def _part(source: Source, name: str) -> Work[Part]:
    case = yield from (case_of if name == "neighbours" else shared_case_of)(source)
    return (yield from parts.part(case, name))
