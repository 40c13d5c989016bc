"""What every source comes down to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from unfold_lab.arrays import Flags, Floats, Integers

# A `Source` of app/labs/evaluate/source.ts.
Source = dict[str, Any]


class Rows(NamedTuple):
    Z: Floats
    y: Integers
    train: Flags
    classes: Sequence[str]
    names: Sequence[str] | None = None  # of the rows, if a file gives them
    images: Floats | None = None  # (n, side²), if the rows are digits
