"""Twelve seeds of one config, trained in step with one another, each with a small picture of z."""

from collections.abc import Generator
from functools import lru_cache
from typing import TypedDict

import numpy as np

from unfold_lab.arrays import Float32s, Integers, Uint8s
from unfold_lab.data.points import Points
from unfold_lab.labs.spaces import planes
from unfold_lab.labs.spaces.config import Config, parse_config
from unfold_lab.labs.spaces.run import Run
from unfold_lab.labs.spaces.settings import SIDE_BY_SIDE
from unfold_lab.labs.spaces.sweeps import Outcome, outcome, reseeded, stopping_verdict
from unfold_lab.randomness import Random, Stream

CELLS = 24
MOST_POINTS = 400  # in a picture; the scores count every point


class SmallNet(Outcome):
    z: Float32s
    y: Uint8s
    window: planes.Window
    shading: planes.Shading


class Solved(TypedDict):
    solved: int
    lowest_solved_test_accuracy: float | None


def side_by_side(
    config: str, step: int, places: list[int]
) -> Generator[None, None, list[SmallNet]]:
    """These of the nets, each at that step, or at its own end if that comes first."""
    nets, runs = [], _runs(parse_config(config))
    for run in (runs[place] for place in places):
        if step < run.step or not stopping_verdict(run):
            yield from (None for _ in run.seek_verdict(min(run.step, step), step))
        nets.append(_small_net(run))
    return nets


def count_solved(outcomes: list[Outcome]) -> Solved:
    solved = [net["test_accuracy"] for net in outcomes if net["verdict"] == "solved"]
    lowest = min((score for score in solved if score is not None), default=None)
    return {"solved": len(solved), "lowest_solved_test_accuracy": lowest}


@lru_cache(maxsize=1)
def _runs(config: Config) -> list[Run]:
    return [Run(seeded, rewinds=False) for seeded in reseeded(config, SIDE_BY_SIDE)]


def _small_net(run: Run) -> SmallNet:
    rows, window = _drawn_rows(run.points), run.z_window()
    return {
        **outcome(run),
        "z": run.z()[rows].astype(np.float32),
        "y": run.points.y[rows].astype(np.uint8),
        "window": window,
        "shading": planes.shading(run.model.readout(), planes.cell_centres(window, CELLS), CELLS),
    }


@lru_cache(maxsize=SIDE_BY_SIDE)
def _drawn_rows(points: Points) -> Integers:
    rows = np.flatnonzero(points.train)
    return rows[Random(0, Stream.SAMPLE).permutation(len(rows))[:MOST_POINTS]]
