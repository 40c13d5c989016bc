"""One test row as a query, with the rows to choose from and those that it finds."""

from typing import Any

import numpy as np

from unfold_lab.evaluate import retrieval
from unfold_lab.labs.evaluate.rows import Rows, Source
from unfold_lab.labs.evaluate.sources import case_of, rows_of
from unfold_lab.work import Work

DIGITS_ON_OFFER, NAMES_ON_OFFER = 30, 8


def query(source: Source, versus: Source | None, place: int) -> Work[dict[str, Any]]:
    """`place` counts the test rows. Past the last, it is the last."""
    rows = yield from rows_of(source)
    test = np.flatnonzero(~rows.train).tolist()
    place = min(place, len(test) - 1)
    size = NAMES_ON_OFFER if rows.images is None else DIGITS_ON_OFFER
    first = place - place % size
    found = []
    for one in filter(None, (source, versus)):
        answer = yield from retrieval.query((yield from case_of(one)), test[place])
        found.append(answer | {"rows": [_shown(rows, row) for row in answer["rows"]]})
    offered = [_shown(rows, row) for row in test[first : first + size]]
    return {"place": place, "first": first, "size": size, "offered": offered, "found": found}


def _shown(rows: Rows, row: int) -> dict[str, Any]:
    return {
        "row": row,
        "label": rows.y[row],
        "name": rows.names[row] if rows.names else None,
        "ink": None if rows.images is None else rows.images[row].clip(0, 1).astype(np.float32),
    }
