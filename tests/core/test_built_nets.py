"""Nets other than the default, through the lab's jobs: replay, failures, the diagram, exports."""

import json
from collections import defaultdict
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.running import run_to
from unfold_lab.labs.spaces.config import make_config
from unfold_lab.labs.spaces.jobs import JOBS
from unfold_lab.labs.spaces.planes import cell_centres
from unfold_lab.labs.spaces.sweeps import train_to_end
from unfold_lab.labs.wire import encode
from unfold_lab.nn.optimizers import OPTIMIZERS
from unfold_lab.nn.planar.activations import ACTIVATIONS
from unfold_lab.nn.planar.initializations import INITIALIZATIONS
from unfold_lab.problem import Problem
from unfold_lab.work import finish

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

DEEP_RELU = {"hidden": 16, "deeper": "16,16,16", "activation": "relu", "init": "standard"}
DIVERGING = {"activation": "linear", "deeper": "16,16", "optimizer": "sgd", "rate": 1, "points": 40}

nets = st.fixed_dictionaries(
    {
        "hidden": st.just(4),
        "points": st.just(20),
        "deeper": st.sampled_from(["", "3", "1,5,2,8,8"]),
        "activation": st.sampled_from(list(ACTIVATIONS)),
        "inputs": st.sampled_from(["x1,x2", "sin1", "x1,x2,x1sq,x2sq,x1x2,sin1,sin2"]),
        "optimizer": st.sampled_from(list(OPTIMIZERS)),
        "init": st.sampled_from(list(INITIALIZATIONS)),
        "batch": st.sampled_from([0, 1, 7, 2000]),
        "rate": st.sampled_from([0.01, 1]),
        "l1": st.sampled_from([0, 1]),
        "l2": st.sampled_from([0, 1]),
        "dropout": st.sampled_from([0, 0.9]),
    }
)
units = st.integers(0, 3)
changes = st.lists(
    st.tuples(
        st.sampled_from([0, 3, 10, 17, 20]),
        st.one_of(
            st.tuples(st.sampled_from(["rate", "l1", "l2", "dropout"]), st.just(0.1)),
            st.tuples(st.sampled_from(["off", "on"]), st.just(1), units),
            st.tuples(st.just("weight"), st.just(1), units, st.integers(0, 1), st.floats(-9, 9)),
            st.tuples(st.just("erase"), st.integers(0, 19)),
        ),
    ),
    max_size=4,
).map(lambda listed: [[step, *what] for step, what in sorted(listed, key=lambda c: c[0])])


def job(name, config, *arguments, **named):
    result = JOBS[name](json.dumps(config), *arguments, **named)
    return finish(result) if hasattr(result, "send") else result


def looked_at(name, config, step, *arguments):
    flat = job("show", config, step, {}, moving=True, probe=False)["weights"].tolist()
    return job(name, config, step, flat, *arguments)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("deeper", widths) for widths in ("0", "65", "8,,8", "2.5", "1,1,1,1,1,1")),
        *(("inputs", names) for names in ("", "x3", "x1,")),
        *(("batch", rows) for rows in (-1, 2001, 1.5)),
        *[("activation", "gelu"), ("optimizer", ""), ("init", "he")],
        *[("l1", -0.1), ("l2", 2), ("l2", float("nan")), ("dropout", 1)],
    ],
)
def test_a_bad_value_is_refused_by_name(key, value):
    with pytest.raises(Problem) as refusal:
        make_config(**{key: value})
    assert refusal.value.values["setting"] == key


@pytest.mark.parametrize(
    "change",
    [
        *(["off", *place] for place in [(0, 0), (2, 0), (1, 32), (1, 0.5), (1,)]),
        *(["weight", *at] for at in [(4, 0, 0, 1), (1, 0, 3, 1), (3, 1, 0, 1), (1, 0, 0, 1e4)]),
        ["dropout", 1],
        ["melt"],
    ],
    ids=str,
)
def test_a_change_that_does_not_fit_the_net_is_refused(change):
    with pytest.raises(Problem):
        make_config(changes=[[0, *change]])


def test_inputs_come_in_their_declared_order():
    assert make_config(inputs="sin1,x2,x1x2").net.inputs == ("x2", "x1x2", "sin1")


@settings(max_examples=80)
@given(
    nets,
    changes,
    st.lists(
        st.tuples(st.integers(0, 4), changes, st.sampled_from([0, 3, 10, 20, 27])), max_size=5
    ),
)
def test_a_step_has_the_same_numbers_however_it_was_reached(net, first, visits):
    run, listed = run_to(0, changes=first, **net), first
    for kept, more, step in visits:
        listed = sorted(listed[:kept] + more, key=lambda change: change[0])
        run.follow(make_config(changes=listed, **net))
        finish(run.seek(step))
        direct = run_to(0, changes=listed, **net)
        for each in range(step + 1):
            finish(direct.seek(each))
        assert np.array_equal(run.model.state[0], direct.model.state[0])
        assert (run.history(), run.verdicts()) == (direct.history(), direct.verdicts())
        assert run.z_window() == direct.z_window()


def test_a_weight_is_set_once_and_then_trains_on():
    edit = [[10, "weight", 2, 1, 32, 0.5]]
    before, at, after = (job("read", {"changes": edit}, step, {}) for step in (9, 10, 11))
    assert before == job("read", {}, 9, {})
    assert at["weights"]["b2"] == [job("read", {}, 10, {})["weights"]["b2"][0], 0.5]
    assert 0 < abs(after["weights"]["b2"][1] - 0.5) < 0.05


def test_a_unit_that_is_off_gives_nothing_and_comes_back():
    plain = job("read", {}, 5, {})
    off = job("read", {"changes": [[5, "off", 1, 3]]}, 5, {})
    W = {name: np.array(values) for name, values in plain["weights"].items()}
    h = np.tanh(np.array(plain["x"]) @ W["W1"].T + W["b1"]) * (np.arange(32) != 3)
    assert np.array(off["z"]) == pytest.approx(np.tanh(h @ W["W2"].T + W["b2"]), abs=1e-5)
    assert job("read", {"changes": [[5, "off", 1, 3], [5, "on", 1, 3]]}, 5, {}) == plain


@pytest.mark.parametrize("kind", ["l1", "l2", "dropout"])
def test_regularisation_applies_from_its_step_on(kind):
    same = [
        np.array_equal(run_to(s).model.state[0], run_to(s, changes=[[7, kind, 0.1]]).model.state[0])
        for s in (7, 8)
    ]
    assert same == [True, False]


def assert_finite_on_the_wire(value):
    _, arrays = encode(value)
    assert all(np.isfinite(array).all() for array in arrays)


def assert_every_job_answers(config, step):
    for view in ({}, {"line": "0,-1,0,1"}):
        assert_finite_on_the_wire(job("show", config, step, view, moving=True))
    assert "null" not in encode(job("read", config, step, {}))[0]
    assert_finite_on_the_wire(job("replay", config, step))
    assert_finite_on_the_wire(looked_at("diagram", config, step))
    assert_finite_on_the_wire(looked_at("unit_picture", config, step, 1, 0))
    assert_finite_on_the_wire(looked_at("depth_scores", config, step))
    assert "nan" not in job("export_csv", config, step, {})


@settings(max_examples=25)
@given(nets, changes, st.integers(0, 40))
def test_no_net_gives_nan(net, listed, step):
    assert_every_job_answers(net | {"changes": listed}, step)


@pytest.mark.parametrize("classes", [2, 3])
def test_a_diverged_run_says_so_stops_and_can_be_shown_at_every_step(classes):
    config = DIVERGING | {"classes": classes}
    for step in [*range(6), 50]:
        assert_every_job_answers(config, step)
    frame = job("show", config, 2000, {}, playing={"start": 0, "known": []})
    assert (frame["state"], frame["step"]) == ("diverged", 10)
    seeds = job("side_by_side", config, 50, range(12))
    assert_finite_on_the_wire(seeds)
    assert {net["verdict"] for net in seeds} == {"diverged"}
    assert job("read", config, 0, {})["state"] == "ready"


def found(run, kind):
    return {each.layer: each.units for each in run.model.diagnoses() if each.kind == kind}


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_zero_initialisation_keeps_units_identical_and_stalls_at_once(activation):
    run = run_to(10, init="zero", activation=activation, hidden=4, deeper="3")
    assert found(run, "identical") == {1: [0, 1, 2, 3], 2: [0, 1, 2]}
    assert run.verdicts() == ["stalled"]


def test_dead_units_are_those_that_never_fire():
    bias = [[5, "weight", 2, 4, 16, -900]]
    run = run_to(5, changes=bias, **DEEP_RELU)
    values = run.model.layer_values(run.points.X[run.points.train])[:-1]
    never = {i + 1: np.flatnonzero(h.max(axis=0) == 0).tolist() for i, h in enumerate(values)}
    assert found(run, "dead") == {layer: units for layer, units in never.items() if units}
    assert 4 in never[2]


def test_deep_sigmoids_starve_the_first_layer_and_deep_relus_do_not():
    deep = {"hidden": 8, "deeper": "8,8,8,8,8", "init": "standard", "optimizer": "sgd"}

    def starved(activation):
        runs = (run_to(20, activation=activation, seed=seed, **deep) for seed in range(20))
        return sum(bool(found(run, "vanishing")) for run in runs)

    assert (starved("sigmoid"), starved("relu"), starved("tanh")) == (20, 0, 0)


def test_a_drawing_of_one_class_is_never_solved():
    one = [[0, "clear"], [0, "add", 0.5, 0, 1, 1], [0, "add", -0.5, 0, 0, 0]]
    assert finish(train_to_end(make_config(changes=one), None))["verdict"] in ("stalled", "limit")
    two = [*one, [0, "add", -0.5, 0, 0, 1]]
    assert finish(train_to_end(make_config(changes=two), None))["verdict"] == "solved"


def test_the_window_holds_an_unbounded_z_and_seldom_moves():
    for seed in range(3):
        run, windows = run_to(0, seed=seed, batch=32, **DEEP_RELU), []
        for step in range(400):
            finish(run.seek(step))
            windows.append(run.z_window())
            low, high = np.reshape(windows[-1], (2, 2))
            assert ((low <= run.z()) & (run.z() <= high)).all()
        assert sum(a != b for a, b in pairwise(windows[200:])) <= 12
        assert (np.ptp(run.z(), axis=0) > 0.15 * (high - low)).all()


BUILT = {"hidden": 6, "deeper": "64,3", "inputs": "x1,x2,x1x2", "activation": "sigmoid"}
BUILT |= {"classes": 3, "points": 150, "changes": [[10, "off", 2, 5]]}


def recomputed(layers, X):
    values = [np.c_[X, X[:, 0] * X[:, 1]]]
    for layer in layers:
        total = values[-1] @ np.array(layer["W"]).T + layer["b"]
        values.append(total if layer is layers[-1] else expit(total))
    values[2][:, 5] = 0
    return values


def test_read_gives_the_layers_and_scikit_learns_probe_on_each():
    state = job("read", BUILT, 60, {})
    y, train = np.array(state["y"]), np.array(state["train"])
    values = recomputed(state["layers"], np.array(state["x"]))
    assert values[-1] == pytest.approx(np.array(state["z"]), abs=1e-4)
    assert (set(state["weights"]), state["state"]) == ({"w", "b"}, "learning")
    assert state["layer_scores"][-1] == state["scoreboard"]["net"]
    depth = looked_at("depth_scores", BUILT, 60)
    assert depth[1:] == state["layer_scores"]
    for h, scores in zip(values, depth, strict=True):
        probe = make_pipeline(StandardScaler(), LogisticRegression(C=100, tol=1e-8, max_iter=9999))
        right = probe.fit(h[train], y[train]).predict(h) == y
        expected = {"train_accuracy": right[train].mean(), "test_accuracy": right[~train].mean()}
        assert scores == pytest.approx(expected, abs=0.015)


def test_the_diagram_pictures_the_net_that_read_gives():
    layers, shown = job("read", BUILT, 30, {})["layers"], looked_at("diagram", BUILT, 30)
    small = recomputed(layers, cell_centres(shown["window"], shown["cells"]))
    W = run_to(30, **BUILT).model.matrices[-1]
    small.append(small[-1] @ W[:, :-1].T + W[:, -1])
    for layer, values in zip(shown["layers"], small, strict=True):
        assert abs(layer["pictures"] - values.T).max() < 1e-4
    assert [layer["off"] for layer in shown["layers"]] == [[], [], [5], [], [], []]
    assert shown["connections"][0]["weights"][:, :-1].tolist() == layers[0]["W"]
    large = recomputed(layers, cell_centres(shown["window"], 80))
    for layer in (0, 3):
        assert abs(looked_at("unit_picture", BUILT, 30, layer, 2) - large[layer][:, 2]).max() < 1e-4


def test_the_diagrams_gradient_sizes_are_how_far_single_points_move_the_biases_under_sgd():
    net = DEEP_RELU | {"optimizer": "sgd", "rate": 0.5}
    points = [[0, "add", 0.5, 0.1, 1, 1], [0, "add", -0.4, 0.3, 0, 1], [0, "add", 0.2, -0.7, 0, 1]]

    def moved_by(point):
        runs = (run_to(step, changes=[[0, "clear"], point], **net) for step in (0, 1))
        pairs = zip(*(run.model.matrices for run in runs), strict=True)
        return [np.linalg.norm((a - b)[:, -1]) for a, b in pairs]

    expected = np.sqrt(np.mean(np.square([moved_by(point) for point in points]), axis=0))
    shown = looked_at("diagram", net | {"changes": [[0, "clear"], *points]}, 0)
    sizes = np.array([each["gradient_size"] for each in shown["connections"]])
    assert 0.5 * sizes == pytest.approx(expected, rel=1e-3)


def test_the_sweeps_train_the_net_that_was_built():
    config = {"data": "xor", "points": 40, "batch": 8, "rate": 0.03} | DEEP_RELU
    runs = [job("capacity_run", config, place) for place in range(3)]
    for net in [*job("side_by_side", config, 30, range(3)), *runs]:
        alone = run_to(net["step"], **config | {"seed": net["seed"], "hidden": net["hidden"]})
        assert net["test_accuracy"] == alone.scores().test_accuracy


NOTEBOOKS = {
    "built": BUILT,
    "relu": DEEP_RELU | {"optimizer": "momentum", "batch": 16, "l2": 0.001, "dropout": 0.1},
    "one linear layer": {"activation": "linear", "inputs": "sin2", "optimizer": "sgd"},
    "deep tanh": {"deeper": "4", "l1": 0.001},
    "diverged": DIVERGING,
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_notebook_follows_the_net_that_was_built(name):
    config, scope = NOTEBOOKS[name] | {"points": 40}, {}
    book = json.loads(job("export_notebook", config, 40, {}, prose=defaultdict(str)))
    for cell in book["cells"]:
        exec(cell["source"].replace("max_iter=2000", "max_iter=5"), scope)
    spec, model = make_config(**config).net, scope["model"]
    assert model.hidden_layer_sizes[: len(spec.widths)] == spec.widths
    if name != "diverged":
        z = np.array(job("read", config, 40, {})["z"])
        assert scope["Z"]["net"] == pytest.approx(z, abs=1e-4)
        assert model.n_features_in_ == len(spec.inputs)
        assert scope["retrained"]
