"""What the lessons of the first lab say beyond the five claims, over many seeds."""

import json

import numpy as np
import pytest

from core.running import run_to
from unfold_lab.labs.spaces.exports.notebook import notebook
from unfold_lab.labs.spaces.maps import View, classifier, scoreboard
from unfold_lab.labs.spaces.narrowest import narrowest
from unfold_lab.work import finish

SEEDS = range(12)


def scores(view, **settings):
    return [classifier(run_to(0, data_seed=seed, **settings), view).scores for seed in SEEDS]


def accuracies(data, z1, z2):
    return np.array([s.test_accuracy for s in scores(View("formula", z1, z2), data=data)])


def in_notebook(run, cell):
    """The value of a cell that is added to the exported notebook, before its retraining."""
    names = ("intro", "data", "weights", "maps", "readout", "probes", "retrain")
    cells = json.loads(notebook(run, View(), dict.fromkeys(names, "")))["cells"]
    scope = {}
    for code in cells[1:-2:2]:
        exec(code["source"], scope)
    *statements, last = cell.splitlines()
    exec("\n".join(statements), scope)
    return eval(last, scope)["test_accuracy"]


def test_a_line_placed_by_hand_has_more_right_and_a_higher_loss_but_separates_nothing():
    placed = scores(View("raw", line="0.45,-1,0.45,1"), data="circles")
    for by_hand, fitted in zip(placed, scores(View("raw"), data="circles"), strict=True):
        assert max(0.6, fitted.test_accuracy) < by_hand.test_accuracy < 0.72
        assert by_hand.loss > fitted.loss


def test_the_last_hints_pass_and_the_starting_formulas_fail():
    assert accuracies("xor", "sin(2 theta)", "x2").min() >= 0.95
    assert accuracies("xor", "x1", "x2").max() < 0.95
    assert accuracies("spiral", "sin(theta - 12r)", "cos(theta - 12r)").min() >= 0.9
    assert accuracies("spiral", "r", "theta").max() < 0.9


def test_a_linear_map_changes_nothing():
    raw = accuracies("circles", "x1", "x2")
    assert accuracies("circles", "3x1 + x2", "x1 - 2x2") == pytest.approx(raw, abs=0.01)


def test_the_derived_boundary_separates_the_rings():
    points = run_to(0, data="circles").points
    assert np.array_equal(points.X**2 @ [-1, -1] + 0.39 > 0, points.y == 1)


def test_the_radius_alone_solves_the_circles_and_polar_loses_to_raw_on_three_blobs():
    assert accuracies("circles", "r", "0").min() >= 0.99
    polar, raw = (scores(View(name), data="blobs", classes=3) for name in ("polar", "raw"))
    assert all(a.test_accuracy < b.test_accuracy for a, b in zip(polar, raw, strict=True))


def test_on_an_untrained_net_the_probe_usually_beats_the_nets_own_line():
    runs = [run_to(0, data="circles", seed=seed) for seed in range(40)]
    gains = [scoreboard(r, View())["net"].test_accuracy - r.scores().test_accuracy for r in runs]
    assert np.mean(np.array(gains) > 0) >= 0.75


def test_few_noisy_points_make_the_net_overfit():
    for seed in SEEDS:
        run = run_to(0, points=40, label_noise=0.2, seed=seed, data_seed=seed)
        finish(run.seek_verdict(0, 2000))
        assert run.scores().train_accuracy >= 0.95
        assert run.scores().test_accuracy <= 0.8


def test_some_net_with_eight_units_solves_the_spiral():
    runs = (run_to(0, hidden=8, seed=seed) for seed in range(48))
    assert any(finish(r.seek_verdict(0, 2000)) and "solved" in r.verdicts() for r in runs)


def test_a_width_is_compared_with_one_unit_fewer_only_if_it_succeeds_itself():
    easy = finish(narrowest(json.dumps({"data": "blobs", "hidden": 2, "points": 40})))
    assert easy["here"] >= easy["most"] == 7
    assert easy["below"] is not None
    # Such nets are "solved", by heart, and fail on the test points.
    by_heart = finish(narrowest(json.dumps({"points": 20, "label_noise": 0.3})))
    assert (by_heart["here"], by_heart["below"]) == (0, None)


@pytest.mark.parametrize("seed", range(4))
def test_the_notebook_exercises_come_out_as_their_answers_say(seed):
    untrained, trained = run_to(0, seed=seed), run_to(400, seed=seed)
    assert in_notebook(untrained, "probe(np.tanh(X @ W1.T + b1))") >= 0.85
    assert in_notebook(untrained, 'probe(Z["net"])') <= 0.65
    far = "y = (r > 0.55).astype(int)\n"
    assert in_notebook(trained, far + 'probe(Z["net"])') <= 0.75
    assert in_notebook(trained, far + 'probe(Z["polar"])') >= 0.98
