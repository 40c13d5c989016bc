"""Long work is a generator, so that the page can slice and cancel it."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Progress = TypeVar("Progress")

# Yields the share that is done, or None if it cannot tell, and returns a T.
Work = Generator[float | None, None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Runs it to its end in one go, as a notebook would."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def reporting(progress: Progress, work: Generator[object, None, T]) -> Generator[Progress, None, T]:
    """The same work as part of a larger one, which yields its own progress instead."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as end:
        return cast(T, end.value)


def one_of(count: int, done: int, work: Work[T]) -> Work[T]:
    """The same work as one of `count` equal parts, of which `done` came before it."""
    try:
        while True:
            share = next(work)
            yield None if share is None else (done + share) / count
    except StopIteration as end:
        return cast(T, end.value)
