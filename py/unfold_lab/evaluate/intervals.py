"""How far a score could be from the truth, given the number of test rows."""

import math

import numpy as np

from unfold_lab.arrays import Flags, Floats

Z_95 = 1.959964


def wilson(accuracy: float, n: int) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    pull = Z_95**2 / n
    middle = (accuracy + pull / 2) / (1 + pull)
    half = math.sqrt(pull * accuracy * (1 - accuracy) + pull**2 / 4) / (1 + pull)
    return max(0, middle - half), min(1, middle + half)


def around_mean(values: Floats) -> tuple[float, float] | None:
    """The normal 95% interval of a mean."""
    if len(values) < 2:
        return None
    half = Z_95 * float(values.std(ddof=1)) / math.sqrt(len(values))
    return float(values.mean()) - half, float(values.mean()) + half


def paired_accuracies(first: Flags, second: Flags) -> tuple[float, float]:
    """Of first − second on the same rows (Bonett and Price, 2012).

    Only rows on which they differ count. One is added on each side, so that a few test rows with
    no disagreement do not pass for certainty.
    """
    n = len(first) + 2
    wins, losses = (np.sum(first & ~second) + 1) / n, (np.sum(second & ~first) + 1) / n
    half = Z_95 * math.sqrt((wins + losses - (wins - losses) ** 2) / n)
    return max(-1, float(wins - losses) - half), min(1, float(wins - losses) + half)
