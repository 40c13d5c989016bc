"""Reads a column as numbers, with one decimal mark and one unit for all its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.files.cells import is_vector, quantity

_WRAPPING = re.compile(r"[a-zA-Z][\w.]*\(|[][(){}]")
_POINTED = re.compile(r"-?[0-9]*\.[0-9]+")


class Notation(NamedTuple):
    """What the rest of a file says about a number such as 1.234 or 1,234."""

    separator: str
    decimal_marks: frozenset[str]


class Numbers(NamedTuple):
    """`values` is NaN wherever a cell has no certain value in `unit`."""

    values: Floats
    unit: str = ""
    first_ambiguous: int | None = None


def decimal_marks(cells: Iterable[str]) -> frozenset[str]:
    """The marks that some cell proves: 1.5 and 1,234,567 the point, 0,125 the comma."""
    proven: set[str] = set()
    for cell in cells:
        is_no_news = "." in proven and _POINTED.fullmatch(cell)
        if not is_no_news and ("." in cell or "," in cell):
            readings = q.readings if (q := quantity(cell)) else {}
            proven.update(readings if len(readings) == 1 else ())
    return frozenset(proven)


def read_numbers(cells: Sequence[str], notation: Notation) -> Numbers:
    with suppress(ValueError):
        return Numbers(_read_plain(cells))
    known = {cell: quantity(cell) for cell in set(cells)}
    quantities = [known[cell] for cell in cells]
    found = [q for q in quantities if q]
    units = Counter(q.unit for q in found)
    unit = units.most_common(1)[0][0] if units else ""
    proven = {mark for q in found if len(q.readings) == 1 for mark in q.readings}
    mark = _only(proven) if proven else _mark_from_elsewhere(cells, notation)

    values = np.full(len(cells), np.nan)
    ambiguous = []
    for row, q in enumerate(quantities):
        if q is None or q.unit.lower() != unit.lower():
            continue
        if len(readings := set(q.readings.values())) == 1:
            values[row] = readings.pop()
        elif mark:
            values[row] = q.readings[mark]
        else:
            ambiguous.append(row)
    return Numbers(values, unit, ambiguous[0] if ambiguous else None)


def _read_plain(cells: Sequence[str]) -> Floats:
    """The same values far sooner, for a column with no units and no thousands separators."""
    text = "\0".join(cells)
    marks = {mark for mark in ".," if mark in text}
    is_proven = not marks or any(decimal_marks([cell]) == marks for cell in cells)
    if "_" in text or not is_proven:  # To Python, 1_2 is twelve.
        raise ValueError
    pointed = text.replace(",", ".").split("\0") if "," in marks else cells
    with suppress(ValueError):
        return np.fromiter(map(float, pointed), np.float64, len(cells))
    values = []
    for cell, numeral in zip(cells, pointed, strict=True):
        try:
            values.append(float(numeral))
        except ValueError:
            if cell and quantity(cell):
                raise
            values.append(np.nan)
    return np.array(values)


def _mark_from_elsewhere(cells: Sequence[str], notation: Notation) -> str | None:
    """The decimal mark of a column that proves neither, or None if it would be a guess."""
    has_points = any("." in cell for cell in cells)
    if notation.decimal_marks:
        mark = _only(notation.decimal_marks)
        # Between commas, a quoted "1,2" is as likely a list, and must not turn 1.234 into 1234.
        return None if mark == "," and has_points and notation.separator == "," else mark
    # A lone point is a decimal point, except where continental habits show: 980 beside 1.234.
    continental = notation.separator == ";" or any(
        re.fullmatch(r"-?\d{3}", cell.strip()) for cell in cells
    )
    return None if continental or any("," in cell for cell in cells) else "."


def _only(marks: Iterable[str]) -> str | None:
    first, *others = marks
    return None if others else first


def read_vector(cell: str) -> Floats:
    """Empty if the cell is no vector."""
    if not is_vector(cell):
        return np.empty(0)
    inner = _WRAPPING.sub(" ", cell.rpartition("]")[0] or cell)
    try:
        return np.array(inner.replace(",", " ").split(), np.float64)
    except ValueError:
        return np.empty(0)


def stacked(vectors: list[Floats]) -> Floats:
    """A row for each, which is NaN where the vector has not the commonest length."""
    widths = Counter(len(vector) for vector in vectors if len(vector))
    values = np.full((len(vectors), max(widths, key=widths.__getitem__, default=0)), np.nan)
    for row, vector in enumerate(vectors):
        if len(vector) == values.shape[1]:
            values[row] = vector
    return values
