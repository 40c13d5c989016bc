"""The linear classifier that sits on top of every representation."""

import math
from dataclasses import dataclass

import numpy as np

from unfold_lab.arrays import Flags, Floats, Integers


def n_outputs(n_classes: int) -> int:
    """Two classes need one output, ŷ = σ(wᵀz + b). More need one each, and a softmax."""
    return 1 if n_classes == 2 else n_classes


def targets(y: Integers, n_classes: int) -> Floats:
    """t, (outputs, n): 1 where the point has that output's class, else 0."""
    one_hot = np.arange(n_classes)[:, None] == y
    return one_hot[-n_outputs(n_classes) :].astype(np.float64)


def log_probabilities(logits: Floats) -> Floats:
    """log ŷ for every class, (classes, n), from logits (outputs, n)."""
    if len(logits) == 1:
        log_first = -np.logaddexp(0, logits)
        return np.concatenate([log_first, log_first + logits])
    shifted = logits - logits.max(axis=0)
    return shifted - np.log(np.exp(shifted).sum(axis=0))


def cross_entropy(log_p: Floats, y: Integers) -> Floats:
    """Each point's loss: -log ŷ of its true class."""
    return -log_p[y, np.arange(len(y))]


def mean_or_none(values: Floats | Flags) -> float | None:
    """The mean, unless there is nothing to average or a value is undefined."""
    mean = float(values.sum()) / len(values) if len(values) else np.nan
    return mean if math.isfinite(mean) else None


@dataclass(frozen=True)
class Scores:
    loss: float | None
    test_loss: float | None
    train_accuracy: float | None
    test_accuracy: float | None


@dataclass(frozen=True, eq=False)
class Linear:
    W: Floats  # (outputs, d)
    b: Floats  # (outputs,)

    def decision_function(self, Z: Floats) -> Floats:
        """Wz + b for each row of Z, as (outputs, n)."""
        return self.W @ Z.T + self.b[:, None]

    def predict(self, Z: Floats) -> Integers:
        """The likeliest class, or -1 where z is undefined."""
        return decide(self.decision_function(Z))

    def scores(self, Z: Floats, y: Integers, train: Flags) -> Scores:
        """A point whose z is undefined counts as a mistake, so that no map can hide hard points."""
        logits = self.decision_function(Z)
        with np.errstate(invalid="ignore"):
            losses = cross_entropy(log_probabilities(logits), y)
        right = decide(logits) == y
        test = ~train
        return Scores(*map(mean_or_none, (losses[train], losses[test], right[train], right[test])))


def decide(logits: Floats) -> Integers:
    """The class with the largest logit, or -1 where they are undefined."""
    best = logits[0] > 0 if len(logits) == 1 else logits.argmax(axis=0)
    return np.where(np.isnan(logits[0]), -1, best)
