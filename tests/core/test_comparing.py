"""Many seeds, Capacity, the loss curve and the pictures of the units, against single runs."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_iris

from core.running import run_to
from unfold_lab.labs.spaces.capacity import capacity_report, capacity_run, conclusion
from unfold_lab.labs.spaces.curve import curve, replay
from unfold_lab.labs.spaces.jobs import show
from unfold_lab.labs.spaces.settings import WIDTHS
from unfold_lab.labs.spaces.side_by_side import count_solved, side_by_side
from unfold_lab.work import finish

IRIS = load_iris()
TABLE = {
    "X": IRIS.data[:, 2:].tolist(),
    "y": IRIS.target.tolist(),
    "classes": list(IRIS.target_names),
    "names": ["length", "width"],
}
PLANS = {
    "four classes": {"data": "blobs", "classes": 4, "points": 40, "rate": 0.1},
    "own table": {"data": "own", "table": json.dumps(TABLE), "rate": 0.3},
    "drawn": {
        "data": "xor",
        "points": 30,
        "changes": [[0, "add", 0, 0.9, 1, 1], [0, "erase", 3]],
        "rate": 0.1,
    },
}
each_plan = pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)


def many_seeds(text, step):
    nets = finish(side_by_side(text, step, range(12)))
    return {"nets": nets, **count_solved(nets)}


def alone(plan, until, **settings):
    """What a reader sees who presses Train with these settings, and waits."""
    playing = {"start": 0, "known": []}
    frame = finish(show(json.dumps(plan | settings), until, {}, moving=True, playing=playing))
    return {
        **settings,
        "step": frame["step"],
        "verdict": frame["verdicts"][0] if frame["stopped"] else None,
        "train_accuracy": frame["net"].train_accuracy,
        "test_accuracy": frame["net"].test_accuracy,
    }, frame


@each_plan
@settings(max_examples=4)
@given(
    st.lists(st.tuples(st.integers(0, 150), st.integers(0, 30)), max_size=3), st.integers(0, 150)
)
def test_each_small_net_is_that_seed_alone_however_it_was_paused(plan, interruptions, step):
    text = json.dumps(plan | {"hidden": 8, "seed": 12})
    for target, slices in interruptions:
        job = side_by_side(text, target, range(slices % 3, 12, 1 + target % 3))
        list(zip(range(slices), job, strict=False))
        job.close()
    crowd = many_seeds(text, step)
    assert crowd["solved"] == sum(net["verdict"] == "solved" for net in crowd["nets"])
    for seed, net in zip(range(12, 24), crowd["nets"], strict=True):
        expected, frame = alone(plan, step, hidden=8, seed=seed)
        assert expected.items() <= net.items()
        train = frame["train"].astype(bool)
        assert sorted(np.c_[net["z"], net["y"]].tolist()) == sorted(
            np.c_[frame["z"], frame["y"]][train].tolist()
        )


@pytest.mark.parametrize(
    "name",
    ["drawn", *(pytest.param(n, marks=pytest.mark.full) for n in ("four classes", "own table"))],
)
def test_capacity_agrees_with_single_runs_in_whatever_order_they_are_trained(name):
    plan = PLANS[name]
    runs = [finish(capacity_run(json.dumps(plan), place)) for place in reversed(range(60))][::-1]
    report = capacity_report(json.loads(json.dumps(runs)))
    assert report["conclusion"]
    assert not capacity_report(runs[:-1])["conclusion"]
    singles = [alone(plan, 2000, hidden=H, seed=seed)[0] for seed in range(10) for H in WIDTHS]
    assert report["runs"] == singles
    for H, width in zip(WIDTHS, report["widths"], strict=True):
        solved = sum(run["hidden"] == H and run["verdict"] == "solved" for run in singles)
        assert width == {"solved": solved, "finished": 10}


@pytest.mark.parametrize(
    ("counts", "kind", "values"),
    [
        ([0, 0, 0, 0, 0, 0], "none", {}),
        ([10, 10, 10, 10, 10, 10], "all", {}),
        ([9, 10, 10, 10, 10, 10], "unclear", {"few": 9, "many": 10}),
        ([2, 10, 9, 3, 1, 0], "unclear", {"few": 0, "many": 10}),
        ([0, 0, 0, 10, 10, 10], "easier", {"narrow": 8, "few": 0, "wide": 16, "many": 10}),
        ([0, 1, 4, 9, 10, 10], "easier", {"narrow": 4, "few": 1, "wide": 32, "many": 10}),
    ],
)
def test_capacity_claims_only_what_its_counts_show(counts, kind, values):
    assert conclusion(dict(zip(WIDTHS, counts, strict=True))) == {"kind": kind, "values": values}


def test_a_sweep_with_no_points_solves_nothing():
    crowd = many_seeds(json.dumps({"changes": [[0, "clear"]]}), 20)
    assert crowd["solved"] == 0
    assert {net["train_accuracy"] for net in crowd["nets"]} == {None}


def test_the_lowest_score_of_the_solved_nets_can_be_zero():
    train = [[0, "add", -0.5, 0, 0, 1], [0, "add", 0.5, 0, 1, 1]]
    mislabelled = [0, "add", 0.5, 0, 0, 0]
    for test, lowest in (([mislabelled], 0), ([], None)):
        crowd = many_seeds(json.dumps({"changes": [[0, "clear"], *train, *test]}), 200)
        assert (crowd["solved"], crowd["lowest_solved_test_accuracy"]) == (12, lowest)


def test_overfitting_shows_on_few_noisy_points_and_not_on_many_clean_ones():
    def turns(**data):
        runs = [run_to(400, data="moons", seed=seed, data_seed=seed, **data) for seed in range(20)]
        return sum(curve(run)["turn"] is not None for run in runs)

    assert turns(points=30, label_noise=0.2) >= 18
    assert turns() == 0


def test_drawing_stray_test_points_is_not_overfitting():
    strays = [[60, "add", 0.5, 0.5, 0, 0]] * 10
    run = run_to(80, data="xor", points=40, changes=strays)
    assert run.scores().test_loss > run.history()[50].test_loss + 0.2
    assert curve(run)["turn"] is None


def test_replaying_a_pin_gives_its_curve():
    plan = json.dumps({"points": 30, "changes": [[15, "rate", 0.1], [25, "erase", 0]]})
    frame, pin = finish(show(plan, 47, {})), finish(replay(plan, 47))
    shown = {name: frame[name] for name in ("curve", "net", "state")}
    np.testing.assert_equal(pin, {**shown, "weights": len(frame["weights"])})
