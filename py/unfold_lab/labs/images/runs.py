"""The runs and snapshots last worked on, kept so that a request need not replay from step 0."""

import math
import time
from collections import deque

from unfold_lab.labs.images.run import Recipe, Run, Snapshot
from unfold_lab.work import Work

_runs: deque[Run] = deque(maxlen=24)
_snapshots: deque[Snapshot] = deque(maxlen=24)


def seek(recipe: Recipe, step: int, seconds: float = math.inf) -> Work[Snapshot]:
    """The run at that step, or as near to it as training gets in that time.

    Yields the share of the steps that it has taken.
    """
    deadline = time.perf_counter() + seconds
    # Looked up afresh after each yield, because another job may have moved the run past the step.
    while not (found := _kept(recipe, step)):
        run = _nearest(recipe, step)
        if run.step < step:
            run.advance()
        if run.step == step or time.perf_counter() > deadline:
            found = _kept(recipe, run.step) or run.snapshot()
            break
        yield run.step / step
    if found in _snapshots:
        _snapshots.remove(found)
    _snapshots.append(found)
    return found


def _kept(recipe: Recipe, step: int) -> Snapshot | None:
    return next((s for s in _snapshots if s.step == step and s.recipe == recipe), None)


def _nearest(recipe: Recipe, step: int) -> Run:
    behind = [run for run in _runs if run.step <= step and run.recipe == recipe]
    if behind:
        run = max(behind, key=lambda run: run.step)
        _runs.remove(run)
    else:
        run = Run(recipe)
    _runs.append(run)
    return run
