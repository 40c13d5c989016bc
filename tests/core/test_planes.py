import json

import numpy as np
import pytest

from unfold_lab.labs.spaces.jobs import read, show
from unfold_lab.labs.spaces.planes import cell_centres
from unfold_lab.work import finish


def test_the_bent_grid_is_cut_at_the_polar_seam_and_nowhere_else():
    grid = finish(show("{}", 0, {"map": "polar"}))["grid"]
    x, joined = grid["x"], grid["joined"][1:].astype(bool)
    along_a_line = np.abs(np.diff(x, axis=0)).max(axis=1) < 0.05
    turn = np.abs(np.diff(grid["z"][:, 1]))
    assert np.array_equal(joined, along_a_line & (turn < 1.5))
    assert (along_a_line & ~joined).any()


def test_a_change_of_class_across_the_seam_is_no_boundary():
    panel = finish(show("{}", 0, {"map": "polar", "line": "0,0.5,1,0.5"}))["input"]
    X = cell_centres(panel["window"], panel["shading"]["size"])
    torn = panel["shading"]["torn"].astype(bool)
    on_seam = (np.abs(X[:, 1]) < 0.01) & (X[:, 0] < -0.02)
    assert torn[on_seam].all()
    assert not torn[~on_seam & (np.hypot(*X.T) > 0.03)].any()


@pytest.mark.parametrize("name", ["raw", "product"])
def test_a_smooth_map_tears_nothing(name):
    assert not finish(show('{"data": "xor"}', 0, {"map": name}))["input"]["shading"]["torn"].any()


@pytest.mark.parametrize("classes", [2, 4])
def test_the_shading_is_the_classifier_that_read_returns(classes):
    plan = json.dumps({"classes": classes})
    frame, reading = finish(show(plan, 80, {})), finish(read(plan, 80, {}))
    W = {name: np.array(value) for name, value in reading["weights"].items()}
    for side in ("input", "representation"):
        shading = frame[side]["shading"]
        Z = cell_centres(frame[side]["window"], shading["size"])
        if side == "input":
            Z = np.tanh(np.tanh(Z @ W["W1"].T + W["b1"]) @ W["W2"].T + W["b2"])
        odds = np.exp(Z @ W["w"].T + W["b"]).T
        expected = odds / (1 + odds) if classes == 2 else odds / odds.sum(axis=0)
        assert np.abs(shading["probabilities"] - expected).max() < 1e-4
