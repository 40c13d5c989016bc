"""The labelled points in the chosen columns, and an account of every row left out."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.data.tables.cells import is_missing, is_number, tidy, with_unit
from unfold_lab.data.tables.choice import Choice
from unfold_lab.data.tables.labels import in_order, read_labels
from unfold_lab.data.tables.table import LeftOut, Table
from unfold_lab.limits import LARGEST_VALUE, MIN_ROWS
from unfold_lab.problem import Problem


@dataclass(frozen=True)
class Selection:
    """X is (n, 2), in the user's units and order. y indexes `classes`."""

    X: Floats
    y: Integers
    classes: list[str]
    feature_names: list[str | None]
    left_out: list[LeftOut]


def select(table: Table, choice: Choice, *, max_classes: int = 6) -> Selection:
    chosen = {*choice.features, choice.label}
    if len(chosen) <= len(choice.features) or not chosen <= set(range(len(table.columns))):
        raise Problem("table.choose_columns")
    dropped: dict[int, LeftOut] = {}  # By row, with the first reason found.
    features = [_read_feature(table, index, dropped) for index in choice.features]

    label = table.columns[choice.label]
    labels = {}
    for row, name in enumerate(read_labels(label.cells)):
        if name is None:
            dropped.setdefault(
                row, LeftOut(table.lines[row], "table.left_out.missing", choice.label)
            )
        elif row not in dropped:
            labels[row] = name
    if not label.packed.strip("\0 "):
        raise Problem("table.empty_column", column=label.title)
    if len(labels) < MIN_ROWS:
        raise Problem("table.too_few_rows", count=len(labels), minimum=MIN_ROWS)

    classes = usable_classes(Counter(labels.values()), label.title, max_classes)
    index_of = {name: index for index, name in enumerate(classes)}
    for row, name in labels.items():
        if name not in index_of:
            dropped[row] = LeftOut(table.lines[row], "table.left_out.lone_class", choice.label)
    kept = [row for row in labels if row not in dropped]
    return Selection(
        X=np.column_stack([values[kept] for values, _ in features]),
        y=np.array([index_of[labels[row]] for row in kept]),
        classes=classes,
        feature_names=[name for _, name in features],
        left_out=sorted([*table.left_out, *dropped.values()], key=lambda item: item.line),
    )


def _read_feature(
    table: Table, index: int, dropped: dict[int, LeftOut]
) -> tuple[Floats, str | None]:
    """A column's values and its name, with the unit that its cells carry."""
    column = table.columns[index]
    if not column.numeric:
        raise Problem("table.not_numeric", column=column.title)
    cells = column.cells
    values, unit, ambiguous = column.numbers()
    if ambiguous is not None:
        line, value = table.lines[ambiguous], tidy(cells[ambiguous])
        raise Problem("table.ambiguous_number", line=line, column=column.title, value=value)
    for row in np.flatnonzero(~(np.abs(values) < LARGEST_VALUE)).tolist():
        dropped.setdefault(
            row, LeftOut(table.lines[row], why_unusable(cells[row], values[row]), index)
        )
    return values, column.name and with_unit(column.name, unit)


def why_unusable(cell: str, value: float) -> str:
    if is_missing(tidy(cell)):
        return "table.left_out.missing"
    if not is_number(cell):
        return "table.left_out.not_a_number"
    return "table.left_out.other_unit" if np.isnan(value) else "table.left_out.infinite"


def usable_classes(sizes: Counter[str], column: str, max_classes: int) -> list[str]:
    """A class of one row is usually a slip, and cannot be in both the train and the test set."""
    classes = [name for name, size in sizes.items() if size > 1]
    many_slips = len(sizes) - len(classes) > max(2, sizes.total() / 20)
    if len(classes) > max_classes or (many_slips and len(sizes) > max_classes):
        raise Problem("table.too_many_classes", column=column, count=len(sizes), limit=max_classes)
    if len(sizes) == 1:
        raise Problem("table.one_class", column=column, name=classes[0])
    if len(classes) < 2:
        raise Problem("table.small_classes", column=column)
    return in_order(classes)
