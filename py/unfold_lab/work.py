"""Long work is a generator, so that the page can slice and cancel it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields the share that is done, or None if it cannot tell, and returns a T.
Work = Generator[float | None, None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Runs it to its end in one go, as a notebook would."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value
