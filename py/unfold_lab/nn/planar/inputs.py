"""What a net can receive of a point, in the order in which it receives them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.points import Points
from unfold_lab.evaluate.linear import targets


class Input(NamedTuple):
    of: Callable[[Floats, Floats], Floats]
    source: str  # the same in NumPy, for the notebook and the editor


INPUTS = {
    "x1": Input(lambda x1, _: x1, "x1"),
    "x2": Input(lambda _, x2: x2, "x2"),
    "x1sq": Input(lambda x1, _: x1**2, "x1**2"),
    "x2sq": Input(lambda _, x2: x2**2, "x2**2"),
    "x1x2": Input(lambda x1, x2: x1 * x2, "x1 * x2"),
    "sin1": Input(lambda x1, _: np.sin(2 * np.pi * x1), "np.sin(2 * np.pi * x1)"),
    "sin2": Input(lambda _, x2: np.sin(2 * np.pi * x2), "np.sin(2 * np.pi * x2)"),
}


def augmented_inputs(names: tuple[str, ...], X: Floats, dtype: type = np.float32) -> Floats:
    """A column for each row of X: the named inputs, and then a 1."""
    x_aug: Floats = np.empty((len(names) + 1, len(X)), dtype)
    x1, x2 = X.T
    for i, name in enumerate(names):
        x_aug[i] = INPUTS[name].of(x1, x2)
    x_aug[-1] = 1
    return x_aug


def training_columns(names: tuple[str, ...], points: Points) -> tuple[Floats, Floats]:
    """The augmented inputs and the targets of the training points."""
    X, y = points.X[points.train], points.y[points.train]
    return augmented_inputs(names, X), targets(y, len(points.classes))
