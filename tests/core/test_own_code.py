"""The reader's Python: its numbers, its faults, and what it is taken away in."""

import json
from collections import defaultdict
from string import Template

import nbformat
import numpy as np
import pytest

from core.sandbox import CodeFault, with_sandbox
from core.solutions import SOLUTIONS
from unfold_build.generated.starters import starters
from unfold_lab.data.image_sets.image_set import ImageShape
from unfold_lab.data.views import Augmentation, augment
from unfold_lab.evaluate.linear import Linear
from unfold_lab.labs import answers
from unfold_lab.labs.coding.functions import FUNCTIONS
from unfold_lab.labs.coding.jobs import check_function
from unfold_lab.labs.images.config import DEFAULTS, make_config
from unfold_lab.labs.images.own_code import check_code
from unfold_lab.labs.images.runs import seek
from unfold_lab.labs.spaces import run_cache
from unfold_lab.labs.spaces.jobs import JOBS
from unfold_lab.nn.planar.own_phi import TrainedPhi
from unfold_lab.objectives.own import own_views
from unfold_lab.objectives.registry import OBJECTIVES
from unfold_lab.problem import Problem
from unfold_lab.randomness import Random, Stream

VALUES = {key: json.dumps(value) for key, value in DEFAULTS.items()}
VALUES |= {"inputs": "x1, x2", "widths": "2, 32", "activation": "np.tanh(a)", "z": "h"}
STARTERS = {name: Template(text).substitute(VALUES) for name, text in starters().items()}
TRAINED = [f"phi.{name}" for name in ("net", "fourier", "rbf", "sine")]


def spaces(job, text, *step, plan=(), **others):
    is_trained = "def init" in text
    config = json.dumps({**dict(plan), "phi": text if is_trained else ""})
    view = {"map": "code", "phi": "" if is_trained else text}
    return with_sandbox(JOBS[job], config, *step, view, **others)


def try_code(slot, text):
    if slot == "phi":
        return spaces("check_code", text)
    objective = "code" if slot == "loss" else "infonce"
    return with_sandbox(check_code, make_config(objective=objective, **{slot: text}))


@pytest.mark.parametrize("name", STARTERS)
def test_every_starter_passes_its_trial(name):
    try_code(name.partition(".")[0], STARTERS[name])


@pytest.mark.parametrize("name", OBJECTIVES)
def test_an_unedited_objective_gives_the_built_in_numbers(name):
    own = with_sandbox(seek, make_config(objective="code", loss=STARTERS[f"loss.{name}"]), 4)
    built_in = with_sandbox(seek, make_config(objective=name), 4)
    assert np.array_equal(own.z, built_in.z)
    assert own.terms == built_in.terms


@pytest.mark.parametrize("key", vars(Augmentation()))
def test_the_starting_augmentation_follows_each_strength(key):
    limits = Augmentation(**{key: {"shift": 2, "turn": 20, "noise": 0.1}.get(key, 0.4)})
    text = Template(starters()["augment.views"]).substitute(vars(limits))
    X = np.tile(np.random.default_rng(0).uniform(0, 0.6, 192).astype(np.float32), (2000, 1))
    own = own_views(text, ImageShape(8, channels=3))(X, Random(0, Stream.VIEWS))
    built_in = augment(X, limits, Random(0, Stream.VIEWS), channels=3)
    assert np.abs(own - X).mean() == pytest.approx(np.abs(built_in - X).mean(), rel=0.15)


@pytest.mark.parametrize("name", ["raw", "polar", "product"])
def test_a_fixed_map_is_scored_and_torn_as_the_built_in_one(name):
    own = spaces("show", STARTERS[f"phi.{name}"], 0)
    built_in = with_sandbox(JOBS["show"], "{}", 0, {"map": name})
    assert own["scoreboard"]["code"].test_accuracy == own["scoreboard"][name].test_accuracy
    assert np.array_equal(own["grid"]["joined"], built_in["grid"]["joined"])


@pytest.mark.parametrize("outputs", [1, 3])
def test_training_follows_the_gradient_of_the_loss_that_the_page_shows(outputs):
    rng = np.random.default_rng(outputs)
    phi = TrainedPhi(STARTERS["phi.sine"], rng)
    theta = rng.normal(size=phi.size + 3 * outputs)
    X, y = rng.normal(size=(9, 2)), rng.integers(max(2, outputs), size=9)
    t = np.eye(max(2, outputs))[y][:, -outputs:]

    def loss(theta):
        line = theta[phi.size :].reshape(-1, 3)
        return Linear(line[:, :2], line[:, 2]).scores(phi(theta, X), y, y >= 0).loss

    slopes = [(loss(theta + h) - loss(theta - h)) / 2e-6 for h in 1e-6 * np.eye(len(theta))]
    after = theta.copy()
    list(phi.train([after, np.zeros(1)], X, t, "sgd", 1, range(1)))
    assert theta - after == pytest.approx(slopes, abs=1e-6)


@pytest.mark.full
@pytest.mark.parametrize("name", TRAINED)
def test_every_trained_starter_learns_the_spiral(name):
    states = [spaces("read", STARTERS[name], 600, plan={"seed": seed}) for seed in range(3)]
    assert min(state["readout"]["test_accuracy"] for state in states) > 0.9


def test_neither_rewinding_nor_slicing_changes_a_number():
    plan = {"changes": [[10, "add", 0.1, 0.2, 1, 1], [15, "rate", 0.1], [17, "off", 1, 0]]}
    text = STARTERS["phi.sine"]
    states = [spaces("read", text, step, plan=plan) for step in (7, 40, 3, 23)]
    run_cache._by_start.clear()
    assert spaces("read", text, 23, plan=plan) == states[-1]
    net = with_sandbox(JOBS["read"], json.dumps(plan), 23, {})
    assert states[-1]["scoreboard"]["net"] == net["scoreboard"]["net"]
    assert states[-1]["z"] not in (net["z"], states[0]["z"])


def test_training_stops_at_a_verdict():
    playing = {"start": 0, "known": []}
    frame = spaces("show", STARTERS["phi.sine"], 2000, plan={"data": "circles"}, playing=playing)
    assert (frame["state"], frame["stopped"]) == ("solved", True)


AWKWARD = "'''\\n'''\r\nX = y = Z = w = '\\\\'\ndef phi(X):\n    return X**2 * len(w)  # '"


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    "text",
    [AWKWARD, STARTERS["phi.fourier"], "if __name__ == '__main__':\n    def phi(X): return X**2"],
    ids=["fixed", "trained", "main"],
)
def test_the_notebook_runs_the_code_and_gets_the_pages_numbers(text):
    book = nbformat.reads(spaces("export_notebook", text, 20, prose=defaultdict(str)), 4)
    found = {}
    for cell in book.cells:
        if cell.cell_type == "code" and cell.id != "retrain":
            exec(cell.source, found)
    assert found["source"].rstrip() == text.rstrip()
    assert found["Z"]["code"] == pytest.approx(np.array(spaces("read", text, 20)["z"]))
    assert found["readout"] == pytest.approx(found["page_readout"])


INIT = "def init(rng):\n    return {'W': np.zeros((2, 2))}\n"
FAULTS = [
    ("phi", "def phi(X):\n    return X +", {"kind": "python", "line": 2, "name": "SyntaxError"}),
    ("phi", "def phi(X):\n\n    return np.stack([X, 1])", {"line": 3, "name": "ValueError"}),
    ("phi", "def phi(X): return X.T", {"expected": "(800, 2)", "got": "(2, 800)"}),
    ("phi", "def phi(X): X", {"kind": "not_numbers", "got": "NoneType"}),
    ("phi", "def phi(X): return np.log(X)", {"kind": "nan"}),
    ("phi", "\nimport no_such_module", {"kind": "import", "line": 2, "name": "no_such_module"}),
    ("phi", "def psi(X): return X", {"kind": "missing", "expected": "phi(X)"}),
    ("phi", "raise SystemExit", {"kind": "python", "line": 1}),
    ("phi", INIT + "def phi(X): return X", {"kind": "missing", "expected": "phi(params, X)"}),
    ("phi", INIT + "def phi(p, X): return X", {"kind": "constant", "line": 3}),
    ("phi", INIT + "def phi(p, X): return np.sqrt(X @ p['W'])", {"kind": "nan_gradient"}),
    ("phi", "def init(rng): return [1]\ndef phi(p, X): pass", {"kind": "parameters", "line": 1}),
    ("loss", "def loss(net, batch): return 1.0", {"kind": "terms"}),
    ("loss", "def loss(net, batch): return {'a': batch.x.mean()}", {"kind": "constant"}),
    ("loss", "def loss(net, batch): return {'a': net.encode(batch.x)}", {"expected": "scalar"}),
    ("loss", "def loss(n, b): return {'a': n.encode(b.x).sum() * np.nan}", {"kind": "nan"}),
    (
        "loss",
        "def loss(net, batch):\n    z = net.encode(batch.x); z[0] = 0; return {'a': z.sum()}",
        {"kind": "gradient", "line": 2},
    ),
    ("augment", "def augment(images, rng): return images[..., 0]", {"kind": "shape"}),
]


@pytest.mark.filterwarnings("ignore:Output seems independent")
@pytest.mark.parametrize(("slot", "text", "told"), FAULTS)
def test_a_fault_is_named_with_the_readers_line(slot, text, told):
    with pytest.raises(CodeFault) as raised:
        try_code(slot, text)
    fault = raised.value.args[0]
    assert {key: fault.get(key) for key in told} == told


@pytest.mark.parametrize(
    "content", [b"", b"[]\n", b'{"z": [9, 9]}\n', b'{"z": [1e999]}\n', answers.packed({"z": [1.0]})]
)
def test_a_malformed_answer_is_refused(content):
    with pytest.raises(Problem, match="unusable"):
        answers.Answer(content).array("z", (2,))


MISTAKES = {
    "polar": {
        "arctan": ("arctan2(x2, x1)", "arctan(x2 / x1)"),
        "swapped": ("(x2, x1)", "(x1, x2)"),
        "squared": ("np.sqrt", ""),
    },
    "triplet": {
        "no_hinge": ("np.maximum(0, ", "("),
        "unsquared": ("near - far", "near**0.5 - far**0.5"),
        "sum": ("np.mean", "np.sum"),
    },
    "info_nce": {
        "unnormalised": ("(z**2)", "np.full((1, 1), 1.0)"),
        "no_tau": (" / tau", ""),
        "columns": ("e.sum(axis=1)", "e.sum(axis=0)"),
        "sum": ("np.mean", "np.sum"),
    },
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_challenge_passes_a_solution_and_names_each_usual_mistake(name):
    def check(text):
        checked = with_sandbox(check_function, name, text)
        return checked["right"] == checked["total"], checked["mistake"]

    assert check(SOLUTIONS[name]) == (True, "none")
    for mistake in FUNCTIONS[name].mistakes:
        assert check(SOLUTIONS[name].replace(*MISTAKES[name][mistake])) == (False, mistake)
