"""What each part of a report holds besides its scores. An exported report has the same fields."""

from typing import Literal, TypedDict


class Places(TypedDict):
    count: int
    first: list[int]  # the first few rows, classes or columns, counted from 0


Fault = Literal["leakage", "tiny_classes", "constant_columns", "dominant_column"]


class DataWarning(TypedDict):
    key: Fault
    values: Places


class Checks(TypedDict):
    warnings: list[DataWarning]


class Probe(TypedDict):
    confusion: list[list[int]]  # a row for each true class
    converged: bool


class Bin(TypedDict):
    bin: int
    count: int
    confidence: float
    accuracy: float


class Calibration(TypedDict):
    bins: list[Bin]


class Neighbours(TypedDict):
    k: int
    curves: dict[str, list[float]]  # precision, recall and nDCG at k = 1, 2, …
    chance_curves: dict[str, list[float]]


class Clustering(TypedDict):
    table: list[list[int]]  # a row for each cluster, and a column for each class


class Geometry(TypedDict):
    spectrum: list[float]
    highest_rank: int


class Temperature(Calibration):
    fitted: bool
    held_out: int


class LabelCurve(TypedDict):
    shots: list[int]
    mean: list[float]
    low: list[float]
    high: list[float]


class Control(TypedDict):
    converged: bool


class Details(TypedDict, total=False):
    """Under the name of each part."""

    checks: Checks
    probe: Probe
    calibration: Calibration
    neighbours: Neighbours
    clustering: Clustering
    geometry: Geometry
    temperature: Temperature
    label_curve: LabelCurve
    control: Control
    unscaled: Control
