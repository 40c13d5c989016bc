"""What some files hold, before the label is chosen."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from unfold_lab.arrays import Floats
from unfold_lab.data.tables import Column
from unfold_lab.data.tables.numerals import Notation
from unfold_lab.problem import Problem

MIN_DIMENSIONS = 2


class Limits(NamedTuple):
    rows: int = 10_000
    dimensions: int = 1_024
    classes: int = 100
    size: int = 250 * 2**20  # Bytes, of all the files together, and again once unpacked.

    def check_size(self, size: int) -> None:
        if size > self.size:
            raise Problem("own.too_large", megabytes=self.size // 2**20)

    def check_shape(self, rows: int, dimensions: int) -> None:
        if rows > self.rows:
            raise Problem("own.too_many_rows", limit=self.rows)
        if dimensions > self.dimensions:
            raise Problem("own.too_many_dimensions", limit=self.dimensions)


class Dropped(NamedTuple):
    """`line` is the line of a table, or the row of an array counted from 1."""

    line: int
    reason: str
    column: str | None = None


@dataclass(frozen=True)
class Contents:
    """`values` has a row for each of `lines`, and `annotations` a cell for each."""

    values: Floats
    lines: list[int]
    annotations: list[Column]  # Labels, a split, names: each has a title of its own.
    # The annotations that are dimensions unless they are the label, with their places in `values`.
    shared: dict[str, int] = field(default_factory=dict)
    faults: dict[int, Dropped] = field(default_factory=dict)  # By row, where the cause is known.
    skipped: list[Dropped] = field(default_factory=list)  # Lines that are no rows.
    matrix: str | None = None  # The array that `values` came from, and those that could serve.
    matrices: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)  # What is neither values nor an annotation.


def annotation(title: str, cells: Iterable[str]) -> Column:
    packed = "\0".join(cell.replace("\0", "") for cell in cells)
    return Column(title, 0, Notation("\t", frozenset()), packed)


def distinct_titles(names: Iterable[str | None]) -> list[str]:
    """A column with no name is called #3, by its place, and a second "x" is called "x #3"."""
    titles: dict[str, None] = {}
    for place, name in enumerate(names, start=1):
        title = name or f"#{place}"
        while title in titles:
            title += f" #{place}"
        titles[title] = None
    return list(titles)
