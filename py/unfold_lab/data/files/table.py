"""What every format comes down to: named columns, before any has a role."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse, islice
from typing import Any, NamedTuple

import numpy as np

from unfold_lab.data.files.cells import is_missing, is_number, is_vector
from unfold_lab.data.files.labels import read_labels
from unfold_lab.data.files.numerals import Notation, Numbers, read_numbers
from unfold_lab.problem import Message

Array = np.ndarray[Any, Any]

_SAMPLE = 100
_MOST_SPELLINGS = 400


class LeftOut(NamedTuple):
    """`line` is the line of a table, or the row of an array counted from 1. `reason` is a key."""

    line: int
    reason: str
    column: str | None = None


def note(key: str, **values: str | float) -> Message:
    """Something that was guessed, merged, skipped or left out."""
    return {"key": key, "values": values}


def listed(names: Iterable[object], most: int = 8) -> dict[str, str | float]:
    """The values for a message that names the first few."""
    every = [str(name)[:60] for name in names]
    return {"names": ", ".join(every[:most]), "more": len(every[most:]), "count": len(every)}


@dataclass(eq=False, repr=False)
class Column:
    """Text, numbers, or a vector for each row. `name` is None where the file gives none."""

    name: str | None
    # Text cells, joined by NUL: ten million separate strings would not fit in a browser tab.
    packed: str = ""
    values: Array | None = None
    written: Callable[[], str] | None = None  # the packed text of `values`, should it be needed
    is_exact: bool = False  # A program wrote the text, so a and A differ, and NA is a word.
    notation: Notation = Notation("\t", frozenset("."))  # noqa: RUF009 - it is immutable
    title: str = ""  # what a message calls it; distinct within its table

    @classmethod
    def of_text(cls, name: str | None, cells: Iterable[str], *, is_exact: bool) -> "Column":
        return cls(name, "\0".join(cell.replace("\0", "") for cell in cells), is_exact=is_exact)

    @property
    def cells(self) -> list[str]:
        """The text of each row, as written. Each use builds a new list."""
        if self.values is None or self.packed:
            return self.packed.split("\0")
        return self.written().split("\0") if self.written else _as_text(self.values)

    def head(self, count: int) -> list[str]:
        if self.values is None:
            return self.packed.split("\0", count)[:count]
        if self.values.ndim == 1:
            return _as_text(self.values[:count])
        return [f"[{', '.join(f'{x:.3g}' for x in row[:3])}, …]" for row in self.values[:count]]

    @cached_property
    def holds_vectors(self) -> bool:
        if self.values is not None:
            return self.values.ndim == 2
        return any(map(is_vector, self.head(20)))

    @cached_property
    def numeric(self) -> bool:
        """Whether most of the cells that hold anything hold a number."""
        if self.values is not None or self.is_exact:
            return self.values is not None and self.values.ndim == 1
        cells = self.cells
        spread = cells[:: len(cells) // _SAMPLE + 1] + cells
        sample = list(islice(filterfalse(is_missing, filter(None, spread)), _SAMPLE))
        return 2 * sum(map(is_number, sample)) > len(sample)

    @cached_property
    def is_whole(self) -> bool:
        """Whether it holds whole numbers only."""
        if not self.numeric:
            return False
        values = self.numbers().values
        return not any((part < np.ceil(part)).any() for part in (values[:9], values))

    @cached_property
    def sizes(self) -> list[int]:
        """How many rows have each value. A missing one is none."""
        if self.values is not None:
            return list(Counter(self.values[~np.isnan(self.values)].tolist()).values())
        counts: Counter[str | None] = Counter(self.cells)
        if len(counts) <= _MOST_SPELLINGS:
            counts = Counter(self.labels())
        return [size for label, size in counts.items() if label]

    def labels(self) -> list[str | None]:
        return [cell or None for cell in self.cells] if self.is_exact else read_labels(self.cells)

    def numbers(self) -> Numbers:
        return self._numbers

    @cached_property
    def _numbers(self) -> Numbers:
        if self.values is None:
            return read_numbers(self.cells, self.notation)
        return Numbers(np.asarray(self.values, np.float64))


def _as_text(values: Array) -> list[str]:
    return ["" if np.isnan(value) else str(value + 0).removesuffix(".0") for value in values]


@dataclass
class Table:
    """`lines[i]` is where row i starts in the file. `left_out` has the lines that are no rows."""

    columns: list[Column]
    lines: list[int]
    left_out: list[LeftOut] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    sheet: str | None = None  # The sheet or array that was read, and all that could be.
    sheets: list[str] = field(default_factory=list)
    encoding: str | None = None
    key: str | None = None  # The column by which two files were joined, and all that could be.
    keys: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        """A column with no name is called #3, by its place, and a second "x" is called "x #3"."""
        titles = set()
        for place, column in enumerate(self.columns, start=1):
            column.title = column.name or f"#{place}"
            while column.title in titles:
                column.title += f" #{place}"
            titles.add(column.title)


# A large file takes seconds, so this yields the number of the line that it has reached.
Reading = Generator[int, None, Table]
