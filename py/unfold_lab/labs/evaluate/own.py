"""The reader's own embeddings, as a source."""

from unfold_lab.labs.evaluate.rows import Rows, Source
from unfold_lab.problem import Problem


def own_rows(source: Source) -> Rows:
    """The file that `source["file"]` describes, split by `source["seed"]`."""
    raise Problem("evaluate.no_file")
