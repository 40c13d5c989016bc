"""The SIMD kernels, in real Pyodide under Node, against NumPy."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from kernels import properties, reading, training, unwinding
from unfold_build.bundles import kernels
from unfold_build.library import library
from unfold_build.places import ROOT
from unfold_lab.labs.spaces.settings import SETTINGS as SETTINGS_OF_SPACES

CHECKS = [name.removeprefix("check_") for name in vars(properties) if name.startswith("check_")]
SETTINGS = [
    {},
    {"hidden": 2, "points": 10},
    {"hidden": 7, "points": 133, "classes": 3},
    {"hidden": 64, "points": 2000, "classes": 6},
    {"deeper": "16,5", "activation": "relu", "optimizer": "sgd", "batch": 33, "dropout": 0.2},
    {
        "activation": "sigmoid",
        "inputs": "x1sq,sin2",
        "optimizer": "momentum",
        "l1": 0.01,
        "l2": 0.1,
    },
    {"deeper": "1", "activation": "linear", "init": "standard", "changes": [[0, "off", 1, 3]]},
    {"architecture": "flow", "hidden": 7, "classes": 3},
]


@pytest.fixture(scope="module")
def wasm_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("kernels") / "kernels.wasm"
    path.write_bytes(kernels())
    return path


@pytest.fixture(scope="module")
def in_pyodide(wasm_file):
    """Calls a function of this folder's modules, with arguments and a result that fit in JSON."""
    command = ["node", Path(__file__).with_name("evaluate.mjs"), wasm_file, library() / "packages"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def call(function, *arguments):
            request = [function.__module__, function.__name__, arguments]
            print(json.dumps(request), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply["value"]

        yield call


@pytest.mark.parametrize("name", CHECKS)
def test_in_the_page(in_pyodide, name):
    in_pyodide(getattr(properties, f"check_{name}"))


def test_the_kernels_bring_no_data_to_write_over_pythons_memory(wasm_file):
    script = """
        const memory = new WebAssembly.Memory({ initial: 1 });
        const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        const host = Object.fromEntries(WebAssembly.Module.imports(module).map(
            ({ name, kind }) => [name, kind === "global" ? 1 : () => 1]));
        const bytes = new Uint8Array(memory.buffer).fill(7);
        new WebAssembly.Instance(module, { env: { memory }, host });
        console.log(bytes.every((byte) => byte === 7));
    """
    command = ["node", "--input-type=commonjs", "-e", script, wasm_file]
    assert subprocess.check_output(command, text=True).strip() == "true"


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_page_and_cpython_agree_on_the_gradient_and_the_first_steps(in_pyodide, settings):
    gradient = np.array(training.gradient(settings))
    tolerance = 1e-5 * abs(gradient).max()
    assert in_pyodide(training.gradient, settings) == pytest.approx(gradient, abs=tolerance)
    weights = training.weights(settings, 10)
    assert in_pyodide(training.weights, settings, 10) == pytest.approx(weights, abs=1e-3)


@pytest.mark.parametrize("style", reading.STYLES)
def test_the_page_and_cpython_read_the_same_table(in_pyodide, style):
    assert in_pyodide(reading.columns, style) == reading.columns(style)


@pytest.mark.full
def test_in_the_page_too_a_wide_net_solves_the_spiral_and_a_narrow_one_seldom_does(in_pyodide):
    assert in_pyodide(training.seeds_that_solve_the_spiral, 32) >= 95
    assert in_pyodide(training.seeds_that_solve_the_spiral, 8) <= 40


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1001, 1011))  # none of them was used to tune the flow
def test_in_the_page_the_flow_unwinds_the_spiral(in_pyodide, seed):
    found = in_pyodide(unwinding.unwind, {"seed": seed})
    print(found)
    assert found["verdicts"] == ["solved"]
    assert found["step"] <= 10 * SETTINGS_OF_SPACES["pace"].default
    assert found["test_accuracy"] >= 0.98
    assert found["mirrored"] <= 0.05
    assert found["gap"] < 0.2
    assert found["torn"] <= 0.005
