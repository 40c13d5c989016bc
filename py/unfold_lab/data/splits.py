"""Turning rows of somebody's table into training and test points."""

from collections.abc import Sequence

import numpy as np

from unfold_lab.arrays import Flags, Floats, Integers
from unfold_lab.data.points import Axis, Points
from unfold_lab.randomness import Random, Stream

TRAINING_SHARE = 0.75


def stratified_choice(
    y: Integers, share: float, random: Random, *, least: int = 1, spare: int = 0
) -> Flags:
    """Choose that share of each class: at least `least` rows, else leaving `spare` rows over."""
    chosen = np.zeros(len(y), dtype=bool)
    for k in np.flatnonzero(np.bincount(y)):
        rows = np.flatnonzero(y == k)
        count = max(least, min(round(share * len(rows)), len(rows) - spare))
        chosen[rows[random.permutation(len(rows))[:count]]] = True
    return chosen


def stratified_split(y: Integers, random_state: int) -> Flags:
    """The training rows: three quarters of each class, leaving at least one row to test."""
    return stratified_choice(y, TRAINING_SHARE, Random(random_state, Stream.SPLIT), spare=1)


def mean_and_scale(X: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation. A constant column gets the scale 1."""
    mean, deviation = X.mean(axis=0), X.std(axis=0)
    # What is left of a constant column is rounding error, which must not be magnified.
    constant = deviation <= len(X) * np.finfo(np.float64).eps * np.abs(mean)
    return mean, np.where(constant, 1.0, deviation)


def split_table(
    X: Floats, y: Integers, classes: Sequence[str], names: Sequence[str | None], random_state: int
) -> Points:
    """A stratified split, standardised by its training rows alone."""
    train = stratified_split(y, random_state)
    mean, scale = mean_and_scale(X[train])
    across, up = (Axis(names[j], float(mean[j]), float(scale[j]), own=True) for j in range(2))
    rows = np.arange(len(y))
    return Points((X - mean) / scale, y, train, rows, len(y), tuple(classes), (across, up))
