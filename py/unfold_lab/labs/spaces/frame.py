"""One picture of the lab, as plain data for the page to draw."""

from functools import lru_cache
from typing import TypedDict

import numpy as np

from unfold_lab.arrays import Float32s, Int32s, Uint8s
from unfold_lab.data.points import Axis, Points
from unfold_lab.evaluate.linear import Scores, log_probabilities
from unfold_lab.features.handmade import HANDMADE
from unfold_lab.labs.spaces import planes
from unfold_lab.labs.spaces.curve import Curve, curve
from unfold_lab.labs.spaces.maps import Classifier, View, classifier, is_learned, scoreboard
from unfold_lab.labs.spaces.planes import BentGrid, Shading, Window
from unfold_lab.labs.spaces.run import Run
from unfold_lab.labs.spaces.verdicts import State, Verdict, state_of
from unfold_lab.labs.spaces.z_window import TANH_WINDOW
from unfold_lab.nn.planar.diagnoses import Diagnosis

# Cells along each side of the shading in the (input, z) panels.
MOVING_CELLS, RESTING_CELLS = (96, 48), (200, 128)
MOVING_COSTLY_CELLS = (60, 48)  # each costs a flow's sixteen layers, or the reader's Python
NEARLY_BALANCED = 0.02


class Panel(TypedDict):
    window: Window
    shading: Shading


class Backdrop(TypedDict):
    input: Panel
    representation: Panel
    grid: BentGrid


class Frame(Backdrop):
    step: int
    verdicts: list[Verdict]
    state: State
    diagnoses: list[Diagnosis] | None  # computed only when the scoreboard is
    stopped: bool  # whether training stopped here by itself
    classes: tuple[str, ...]
    axes: list[Axis]
    starting_rows: int  # how many points there were before any was drawn or erased
    ids: Int32s
    x: Float32s
    z: Float32s
    y: Uint8s
    train: Uint8s
    waiting: Uint8s  # training points that the net's curriculum has not reached yet
    predicted: Int32s  # −1 where z is undefined
    y_hat: Float32s
    undefined: int
    readout: Scores
    line: tuple[float, float, float] | None  # w₁, w₂ and b, when there are two classes
    scoreboard: dict[str, Scores] | None
    chance: float
    balanced: bool  # whether that is about 1 / K, which a blind guess gets too
    net: Scores
    curve: Curve
    weights: Float32s  # the net's flat vector


def frame(
    run: Run,
    view: View,
    *,
    moving: bool,
    probe: bool,
    stopped: bool = False,
    net: Run | None = None,
) -> Frame:
    """A `moving` picture is coarser. Without `probe` it leaves out the costly scoreboard."""
    points, shown = run.points, classifier(run, view)
    predicted = shown.line.predict(shown.Z)
    with np.errstate(invalid="ignore"):
        log_p = log_probabilities(shown.line.decision_function(shown.Z))
    w1, w2, b = np.append(shown.line.W[0], shown.line.b[0]).tolist()
    name = "net" if is_learned(run, view) else view.map
    backdrop = _backdrop if name == "net" or view.line else _fixed_backdrop
    coarse = MOVING_COSTLY_CELLS if run.spec.is_flow or run.config.phi else MOVING_CELLS
    cells = coarse if moving else RESTING_CELLS
    net_window = run.z_window() if name == "net" else None
    behind = backdrop(shown, name, run.config.points, cells, net_window)
    verdicts, chance = run.verdicts(), _chance(points)
    return {
        "step": run.step,
        "verdicts": verdicts,
        "state": state_of(run.step, verdicts),
        "diagnoses": run.model.diagnoses() if probe else None,
        "stopped": stopped,
        "classes": points.classes,
        "axes": list(points.axes),
        "starting_rows": len(run.config.points.y),
        "ids": points.ids.astype(np.int32),
        "x": points.X.astype(np.float32),
        "z": shown.Z.astype(np.float32),
        "y": points.y.astype(np.uint8),
        "train": points.train.astype(np.uint8),
        "waiting": (run.waiting() & (view.map == "net")).astype(np.uint8),
        "predicted": predicted.astype(np.int32),
        # With two classes ŷ is the probability of class 1; with more, of the likeliest.
        "y_hat": np.exp(log_p[1] if len(log_p) == 2 else log_p.max(axis=0)).astype(np.float32),
        "undefined": int((predicted < 0).sum()),
        "readout": shown.scores,
        "line": (w1, w2, b) if len(log_p) == 2 else None,
        "scoreboard": scoreboard(run, view, net) if probe else None,
        "chance": chance,
        "balanced": chance < 1 / len(points.classes) + NEARLY_BALANCED,
        "net": run.scores(),
        "curve": curve(run),
        "weights": (net or run).model.state[0].astype(np.float32),
        **behind,
    }


@lru_cache(maxsize=2)
def input_plane(start: Points) -> tuple[Window, Window]:
    """The input panel's window and its grid's box. Drawing on the points moves neither."""
    if any(axis.own for axis in start.axes):
        box = planes.extent(start.X)
        return planes.padded(box), box
    reach = max(TANH_WINDOW[2], 1.05 * float(np.abs(start.X).max()))
    return (-reach, -reach, reach, reach), planes.UNIT_SQUARE


def _backdrop(
    shown: Classifier, name: str, start: Points, cells: tuple[int, int], net_window: Window | None
) -> Backdrop:
    window, box = input_plane(start)
    if net_window or name == "raw":
        z_window = net_window or window
    else:
        # A typed map may run wild where there are no points, so only they set its window.
        grid = [shown.phi(planes.grid_lines(box))] if name in HANDMADE else []
        z_window = planes.padded(planes.extent(np.vstack([shown.Z, *grid])))
    left = planes.shading(shown.line, shown.phi(planes.cell_centres(window, cells[0])), cells[0])
    right = planes.shading(shown.line, planes.cell_centres(z_window, cells[1]), cells[1])
    may_jump = name != "net"
    if may_jump:
        left["torn"] = planes.torn_cells(shown.phi, shown.line, window, cells[0], z_window)
    return {
        "input": {"window": window, "shading": left},
        "representation": {"window": z_window, "shading": right},
        "grid": planes.bent_grid(shown.phi, box, z_window if may_jump else None),
    }


# Training leaves a fixed map's picture as it is.
_fixed_backdrop = lru_cache(maxsize=4)(_backdrop)


@lru_cache(maxsize=1)
def _chance(points: Points) -> float:
    """The test accuracy of always naming the commonest class."""
    y = points.y[~points.train] if not points.train.all() else points.y
    return float(np.bincount(y).max() / len(y)) if len(y) else 1 / len(points.classes)
