"""What the page can ask of the lab. Each request carries its source; cases are only a cache."""

from collections.abc import Callable, Generator
from typing import Any

from unfold_lab.labs.evaluate.opening import OWN_JOBS
from unfold_lab.labs.evaluate.pictures import picture, picture_sample
from unfold_lab.labs.evaluate.rows import Source
from unfold_lab.labs.evaluate.sources import rows_of

Job = Generator[Any, None, Any]


def read(source: Source) -> Job:
    rows = yield from rows_of(source)
    lists = {"z": rows.Z.tolist(), "y": rows.y.tolist(), "train": rows.train.tolist()}
    return {**lists, "classes": list(rows.classes)}


JOBS: dict[str, Callable[..., Any]] = {
    "read": read,
    "picture_sample": picture_sample,
    "picture": picture,
}
JOBS |= OWN_JOBS
