"""From the description of a source to its rows, and to the case that is scored."""

import json

from unfold_lab.arrays import Floats
from unfold_lab.data.canvas import canvas_digits
from unfold_lab.data.digits import load_digits
from unfold_lab.evaluate.case import Case
from unfold_lab.features.hog import hog
from unfold_lab.labs.evaluate.own import own_rows
from unfold_lab.labs.evaluate.rows import Rows, Source
from unfold_lab.projections.pca import PCA
from unfold_lab.work import Work

KEPT_CASES = 4  # two sources, each with and without the reader's distance and k

_kept: dict[str, tuple[Rows, Case]] = {}


def case_of(source: Source) -> Work[Case]:
    """Yields the share of its training that a run has done."""
    return (yield from _opened(source))[1]


def rows_of(source: Source) -> Work[Rows]:
    return (yield from _opened(source))[0]


def _opened(source: Source) -> Work[tuple[Rows, Case]]:
    key = json.dumps(source, sort_keys=True)
    if key not in _kept:
        rows = own_rows(source) if source["kind"] == "own" else (yield from _digit_rows(source))
        options = {"metric": source["metric"], "k": source["k"], "random_state": source["seed"]}
        # Another job may have got there first, and its case may have finished parts.
        _kept.setdefault(key, (rows, Case(rows.Z, rows.y, rows.train, rows.classes, **options)))
    _kept[key] = _kept.pop(key)  # the last used goes last
    while len(_kept) > KEPT_CASES:
        del _kept[next(iter(_kept))]
    return _kept[key]


def _digit_rows(source: Source) -> Work[Rows]:
    X, y, train = load_digits() if source["digits"] == "clean" else canvas_digits("shifted")
    match source["kind"]:
        case "pixels":
            Z = X
        case "pca":
            Z = PCA(source["dim"], whiten=bool(source["whiten"])).fit(X[train]).transform(X)
        case "hog":
            Z = hog(X)
        case _:
            Z = yield from _trained(source)
    return Rows(Z, y, train, tuple("0123456789"), images=X)


def _trained(source: Source) -> Work[Floats]:
    # Here, so that the other sources need not fetch autograd.
    from unfold_lab.labs.images.runs import reach

    return (yield from reach(source["recipe"], source["step"])).z
