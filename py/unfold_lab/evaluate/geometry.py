"""The shape of a cloud of z."""

from typing import Literal

import numpy as np

from unfold_lab.arithmetic import product
from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.eigenvalues import eigenvalues
from unfold_lab.work import Work, finish

Collapse = Literal["none", "point", "directions"]

ROWS_AT_ONCE = 32


def directions(Z: Floats) -> Floats:
    """z / ‖z‖, and 0 where z is."""
    # Brought near 1 by a power of two first, so that no square overflows or vanishes.
    Z = Z / np.ldexp(1.0, np.frexp(abs(Z).max(axis=1, keepdims=True))[1])
    Z /= np.maximum(np.linalg.norm(Z, axis=1, keepdims=True), 0.5)
    return Z


def spread(Z: Floats) -> float:
    """The mean standard deviation of the coordinates of z / ‖z‖: 0 for a point, 1/√d at most."""
    return float(directions(Z).std(axis=0).mean())


def in_unit_box(Z: Floats) -> Floats:
    """z, centred and scaled as a whole, so that no square overflows. Its shape stays."""
    centred = Z - Z.mean(axis=0, dtype=np.float64)
    centred[:, Z.min(axis=0) == Z.max(axis=0)] = 0  # rather than the mean's rounding error
    centred /= max(centred.max(), -centred.min()) or 1
    return centred


def spectrum(Z: Floats) -> Work[Floats]:
    """The centred z's singular values, largest first, scaled to sum to 1. All 0 for a point."""
    A = in_unit_box(Z)
    A = np.ascontiguousarray(A.T if len(A) > A.shape[1] else A)
    # In float64: the square root would turn float32's rounding into directions that are not there.
    gram = np.zeros((len(A), len(A)))
    for start in range(0, len(A), ROWS_AT_ONCE):
        end = start + ROWS_AT_ONCE  # The lower triangle is enough.
        gram[start:end, :end] = product(A[start:end], A[:end].T, np.float64)
        yield (start / len(A)) ** 2
    values = np.sqrt(np.maximum((yield from eigenvalues(gram))[::-1], 0))
    return values / (values.sum() or 1)


def perplexity(shares: Floats) -> float | None:
    """exp of the entropy: how many equal shares would be as spread out."""
    shares = shares[shares > 0]
    return float(np.exp(-np.sum(shares * np.log(shares)))) if len(shares) else None


def effective_rank(Z: Floats) -> float | None:
    """exp of the entropy of the spectrum (Roy and Vetterli, 2007)."""
    return perplexity(finish(spectrum(Z)))


def collapse(spread: float, rank: float | None, dim: int) -> Collapse:
    """A rule of thumb. A z that is a point has no shape to speak of, so that is asked first."""
    if rank is None or spread < 0.25 / np.sqrt(dim):
        return "point"
    return "directions" if rank < min(6, 1 + dim / 4) else "none"


def separation(Z: Floats, y: Integers) -> float | None:
    """‖μa − μb‖² / (tr Σa + tr Σb), each side averaged over the pairs of classes."""
    classes = np.flatnonzero(np.bincount(y))
    if len(classes) < 2:
        return None
    Z = in_unit_box(Z)
    means = np.array([Z[y == k].mean(axis=0) for k in classes])
    within = 2 * np.mean([Z[y == k].var(axis=0).sum() for k in classes])
    between = 2 * means.var(axis=0, ddof=1).sum()
    return float(between / within) if within > 1e-24 else None


def alignment(first: Floats, second: Floats) -> float:
    """E ‖z̄ − z̄⁺‖² over two views of each row (Wang and Isola, 2020)."""
    return float(np.mean(np.sum((directions(first) - directions(second)) ** 2, axis=1)))


def uniformity(Z: Floats) -> float:
    """log E exp(−2 ‖z̄ᵢ − z̄ⱼ‖²) over i ≠ j: 0 for a point, and lower the more even."""
    unit = directions(Z)
    closeness = np.exp(4 * product(unit, unit.T) - 4)
    np.fill_diagonal(closeness, 0)
    return float(np.log(closeness.sum(dtype=np.float64) / (len(Z) * (len(Z) - 1))))


def correlation(Z: Floats) -> Floats:
    """Between coordinates, (d, d). A constant one correlates with nothing."""
    centred = directions((Z - Z.mean(axis=0, dtype=np.float64)).T)
    return product(centred, centred.T)
