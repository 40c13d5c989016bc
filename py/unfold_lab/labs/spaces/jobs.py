"""What the page can ask of the lab. Each request carries its config; runs are only a cache."""

from collections.abc import Callable, Generator
from typing import Any, TypedDict

from unfold_lab.labs.spaces.capacity import capacity_report, capacity_run
from unfold_lab.labs.spaces.changes import edited
from unfold_lab.labs.spaces.config import config_on_show
from unfold_lab.labs.spaces.curve import replay
from unfold_lab.labs.spaces.diagram import depth_scores, diagram, layer_points, unit_picture
from unfold_lab.labs.spaces.file_jobs import FILE_JOBS
from unfold_lab.labs.spaces.frame import Frame, frame
from unfold_lab.labs.spaces.lab_state import LabState, lab_state
from unfold_lab.labs.spaces.layer_probes import Accuracies, probe_layers
from unfold_lab.labs.spaces.layers.views import layer_views, mirrored_share
from unfold_lab.labs.spaces.maps import View, ViewKeys, classifier, scoreboard
from unfold_lab.labs.spaces.narrowest import narrowest
from unfold_lab.labs.spaces.own_map import OwnMap, check_model
from unfold_lab.labs.spaces.run_cache import net_beside, run_for
from unfold_lab.labs.spaces.side_by_side import count_solved, side_by_side
from unfold_lab.labs.spaces.transform import transform
from unfold_lab.labs.spaces.typed_map import typed_source
from unfold_lab.labs.spaces.verdicts import Verdict
from unfold_lab.work import reporting


class Playing(TypedDict):
    start: int
    known: list[Verdict]  # those that the reader has chosen to train past


class ProbedState(LabState):
    layer_scores: list[Accuracies]  # the probe on each of `layers`
    mirrored: float  # the share of the disc that is mirrored in the net's z


def show(
    config: str,
    step: int,
    view: ViewKeys,
    *,
    moving: bool = False,
    probe: bool = True,
    playing: Playing | None = None,
) -> Generator[int, None, Frame]:
    """The frame at a step. A run that is `playing` on from a step stops early at a new verdict."""
    with run_for(config_on_show(config)) as run:
        stopped = False
        if playing:
            stopped = yield from run.seek_verdict(playing["start"], step, playing["known"])
        else:
            yield from run.seek(step)
        net = yield from net_beside(run, config)
        return frame(run, View(**view), moving=moving, probe=probe, stopped=stopped, net=net)


def read(config: str, step: int, view: ViewKeys) -> Generator[int, None, ProbedState]:
    with run_for(config_on_show(config)) as run:
        yield from run.seek(step)
        net = yield from net_beside(run, config)
        state, points = lab_state(run, View(**view), net), run.points
        values = net.model.layer_values(points.X)
        mirrored = mirrored_share(net)
    scores = yield from reporting(step, probe_layers(values, points))
    return {**state, "layer_scores": scores, "mirrored": mirrored}


def check(config: str, view: ViewKeys) -> None:
    """Raise the Problem, if any, that showing these settings would."""
    with run_for(config_on_show(config)) as run:
        classifier(run, View(**view))
        scoreboard(run, View(**view))


def check_code(config: str, view: ViewKeys) -> None:
    """Has the sandbox try the reader's φ at the points, and keeps nothing of it."""
    start = config_on_show(config)
    points = edited(start.points, start.changes)
    if start.phi:
        check_model(start.phi, points, start.outputs, start.seed)
    else:
        OwnMap(view["phi"]).check(points)


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (show, read, check, narrowest, replay, typed_source)
}
JOBS |= {job.__name__: job for job in (side_by_side, count_solved, capacity_run, capacity_report)}
JOBS |= {job.__name__: job for job in (diagram, unit_picture, depth_scores)} | FILE_JOBS
JOBS |= {job.__name__: job for job in (transform, check_code, layer_views, layer_points)}
