"""What the page can ask of the lab. Each request carries its source; cases are only a cache."""

from collections.abc import Callable
from typing import Any

from unfold_lab.labs.evaluate import report
from unfold_lab.labs.evaluate.experiments import jobs as experiments
from unfold_lab.labs.evaluate.opening import OWN_JOBS
from unfold_lab.labs.evaluate.pictures import picture, picture_sample
from unfold_lab.labs.evaluate.queries import query

JOBS: dict[str, Callable[..., Any]] = {
    "about": report.about,
    "part": report.part,
    "mismatch": report.mismatch,
    "difference": report.difference,
    "export": report.export,
    "read": report.read,
    "query": query,
    "picture_sample": picture_sample,
    "picture": picture,
    **experiments.JOBS,
    **OWN_JOBS,
}
