"""From what the files hold to the rows that can be evaluated."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from unfold_lab.arrays import Flags, Floats, Integers
from unfold_lab.data.embeddings.contents import MIN_DIMENSIONS, Contents, Dropped, Limits
from unfold_lab.data.embeddings.roles import choose_label, row_names, sides
from unfold_lab.data.splits import stratified_split
from unfold_lab.data.tables.cells import tidy
from unfold_lab.data.tables.labels import read_labels
from unfold_lab.data.tables.selection import usable_classes
from unfold_lab.limits import LARGEST_VALUE, MIN_ROWS
from unfold_lab.problem import Problem

_LONGEST_NAME = 80


@dataclass(frozen=True)
class Embeddings:
    """Z has a row for each usable row of the file, in its order. y indexes `classes`."""

    Z: Floats = field(repr=False)
    y: Integers = field(repr=False)
    classes: list[str]
    train: Flags | None = field(default=None, repr=False)  # The file's own split.
    names: list[str] | None = field(default=None, repr=False)
    label: str = ""  # The column or array that gave y, and below, the one that gave `train`.
    split: str | None = None
    unused: list[str] = field(default_factory=list)
    left_out: list[Dropped] = field(default_factory=list)

    def training_rows(self, random_state: int = 0) -> Flags:
        """The file's split, or else three quarters of each class."""
        return stratified_split(self.y, random_state) if self.train is None else self.train


def select(contents: Contents, label: str | None, limits: Limits) -> Embeddings:
    lines = contents.lines
    dimensions = np.arange(contents.values.shape[1])
    if len(dimensions) < MIN_DIMENSIONS:
        raise Problem("own.too_few_dimensions", count=len(dimensions))
    column = choose_label(contents, label)
    dimensions = dimensions[dimensions != contents.shared.get(column.title, -1)]
    if len(dimensions) < MIN_DIMENSIONS:
        raise Problem("own.too_few_dimensions", count=len(dimensions))
    limits.check_shape(len(lines), len(dimensions))
    others = [c for c in contents.annotations if c is not column and c.title not in contents.shared]

    dropped = _unusable_rows(contents)  # By row, with the first reason found.
    labels = read_labels(column.cells)
    split = next((other for other in others if sides(other)), None)
    marks = (split and sides(split)) or [True] * len(lines)
    for row, line in enumerate(lines):
        if labels[row] is None:
            dropped.setdefault(row, Dropped(line, "table.left_out.missing", column.title))
        elif split and marks[row] is None:
            dropped.setdefault(row, Dropped(line, "own.left_out.no_side", split.title))
    labelled = {row: name for row, name in enumerate(labels) if name and row not in dropped}
    if len(labelled) < MIN_ROWS:
        raise _too_few(len(labelled), [*contents.skipped, *dropped.values()])

    classes = usable_classes(Counter(labelled.values()), column.title, limits.classes)
    index_of = {name: index for index, name in enumerate(classes)}
    for row, name in labelled.items():
        if name not in index_of:
            dropped[row] = Dropped(lines[row], "table.left_out.lone_class", column.title)
    kept = [row for row in labelled if row not in dropped]
    y = np.array([index_of[labelled[row]] for row in kept])
    train = np.array([marks[row] for row in kept])
    if split:
        _check_split(y, train, classes, split.title)

    names = row_names(others)
    cells = names.cells if names else []
    is_whole = (len(kept), len(dimensions)) == contents.values.shape
    return Embeddings(
        Z=np.ascontiguousarray(
            contents.values if is_whole else contents.values[np.ix_(kept, dimensions)]
        ),
        y=y,
        classes=classes,
        train=train if split else None,
        names=[tidy(cells[row][:_LONGEST_NAME]) for row in kept] if names else None,
        label=column.title,
        split=split.title if split else None,
        unused=[other.title for other in others if other is not split] + contents.unused,
        left_out=sorted([*contents.skipped, *dropped.values()], key=lambda item: item.line),
    )


def _unusable_rows(contents: Contents) -> dict[int, Dropped]:
    values, dropped = contents.values, dict(contents.faults)
    # The extremes carry any NaN with them, and take no second array of the full size.
    largest = np.maximum(values.max(axis=1), -values.min(axis=1)).astype(np.float64)
    for row in np.flatnonzero(~(largest < LARGEST_VALUE)).tolist():
        place = int(np.argmin(np.abs(values[row].astype(np.float64)) < LARGEST_VALUE))
        is_nan = np.isnan(values[row, place])
        reason = "table.left_out.missing" if is_nan else "table.left_out.infinite"
        dropped.setdefault(row, Dropped(contents.lines[row], reason, f"#{place + 1}"))
    return dropped


def _too_few(count: int, dropped: list[Dropped]) -> Problem:
    """Names the column that cost the most rows."""
    causes = Counter(item.column for item in dropped if item.column)
    if not causes:
        return Problem("own.too_few_rows", count=count, minimum=MIN_ROWS)
    column = causes.most_common(1)[0][0]
    line = min(item.line for item in dropped if item.column == column)
    return Problem("own.spoiled", count=count, minimum=MIN_ROWS, column=column, line=line)


def _check_split(y: Integers, train: Flags, classes: list[str], split: str) -> None:
    if train.all():
        raise Problem("own.no_test_rows", column=split)
    sizes = np.bincount(y[train], minlength=len(classes))
    if not sizes.all():
        raise Problem("own.untrained_class", column=split, name=classes[int(sizes.argmin())])
