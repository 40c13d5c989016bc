"""The reader's own embeddings, as a source. The page owns them, and this is only a cache."""

from typing import TYPE_CHECKING, Any

import numpy as np

from unfold_lab.labs.evaluate.recent import Recent
from unfold_lab.labs.evaluate.rows import Rows, Source
from unfold_lab.problem import Problem

if TYPE_CHECKING:
    from unfold_lab.data.embeddings import Embeddings

KEPT_FILES = 2

_kept: "Recent[Embeddings]" = Recent(KEPT_FILES)


def own_rows(source: Source) -> Rows:
    """The file that `source["file"]` describes, split by `source["seed"]`."""
    if source["file"] is None:
        raise Problem("evaluate.no_file")
    file_id = source["file"]["id"]
    found = _kept.get(file_id)
    if found is None:
        raise Problem("own.absent", id=file_id)  # The page answers with `restore_own`.
    return Rows(found.Z, found.y, found.training_rows(source["seed"]), found.classes, found.names)


def keep(file_id: str, embeddings: "Embeddings") -> None:
    _kept.keep(file_id, embeddings)


def plain_rows(embeddings: "Embeddings") -> dict[str, Any]:
    """All but the vectors: an `OwnRows` of app/labs/evaluate/own/state.ts."""
    return {
        "dtype": embeddings.Z.dtype.str,
        "y": embeddings.y.tolist(),
        "classes": embeddings.classes,
        "train": None if embeddings.train is None else embeddings.train.tolist(),
        "names": embeddings.names,
    }


def restore_own(file_id: str, rows: dict[str, Any], content: bytes) -> None:
    from unfold_lab.data.embeddings import Embeddings

    y = np.array(rows["y"])
    Z = np.frombuffer(content, rows["dtype"]).reshape(len(y), -1)
    train = None if rows["train"] is None else np.array(rows["train"])
    keep(file_id, Embeddings(Z, y, rows["classes"], train, rows["names"]))
