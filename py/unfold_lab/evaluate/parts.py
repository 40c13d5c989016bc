"""The parts of a report, in the order in which they are worked out."""

from collections.abc import Callable

import numpy as np

from unfold_lab.evaluate.calibration import calibration, temperature
from unfold_lab.evaluate.case import Case, Part, Score
from unfold_lab.evaluate.checks import checks
from unfold_lab.evaluate.clustering import clustering
from unfold_lab.evaluate.geometry import perplexity, separation, spectrum
from unfold_lab.evaluate.probing import control, label_curve, probe
from unfold_lab.evaluate.retrieval import neighbours
from unfold_lab.work import Work


def geometry(case: Case) -> Work[Part]:
    """Of all the rows. Even with shuffled labels the class means differ, by about tr Σ / size."""
    shares = yield from spectrum(case.Z)
    sizes = np.bincount(case.y)
    noise = float(np.mean(1 / sizes[sizes > 0]))
    scores = {
        "separation": Score(separation(case.Z, case.y), noise / (1 - noise) if noise < 1 else None),
        "effective_rank": Score(perplexity(shares)),
    }
    highest_rank = min(len(case.Z) - 1, case.Z.shape[1])
    return Part(scores, {"spectrum": shares[:highest_rank].tolist(), "highest_rank": highest_rank})


PARTS: dict[str, Callable[[Case], Work[Part]]] = {
    work.__name__: work
    for work in (
        *(checks, probe, calibration, neighbours, clustering, geometry, temperature),
        *(label_curve, control),
    )
}
# These wait to be asked for if the case is large.
ON_REQUEST = ("label_curve", "control")


def part(case: Case, name: str) -> Work[Part]:
    return case.once(PARTS[name])
