"""The settings that build the net, beside its first width and its learning rate."""

from unfold_lab.labs.setting import Choice, Integer, Integers, Names, Real, Setting
from unfold_lab.nn.optimizers import OPTIMIZERS
from unfold_lab.nn.planar.activations import ACTIVATIONS
from unfold_lab.nn.planar.architectures import ARCHITECTURES
from unfold_lab.nn.planar.initializations import INITIALIZATIONS
from unfold_lab.nn.planar.inputs import INPUTS

LARGEST_WEIGHT = 1_000  # that a change can set

DENSE = {"architecture": ("dense",)}

BATCHES = (0, 1, 2, 4, 8, 16, 32, 64, 128, 256)
PENALTIES = (0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)
DROPOUTS = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)

NET_SETTINGS: dict[str, Setting] = {
    "architecture": Choice(
        "dense",
        tuple(ARCHITECTURES),
        "net",
        means="which net `map=net` is",
    ),
    "deeper": Integers(
        "", 1, 64, 5, "net", when=DENSE, means="hidden layers after the one of `hidden`, before z"
    ),
    "activation": Choice(
        "tanh",
        tuple(ACTIVATIONS),
        "net",
        when=DENSE,
        means="of the hidden layers. z is squashed by tanh only under `tanh`, and is else linear",
    ),
    "inputs": Names(
        "x1,x2",
        tuple(INPUTS),
        "net",
        at_least_one=True,
        when=DENSE,
        means="what the net receives, in this order; `sin1` is sin 2πx₁",
    ),
    "init": Choice(
        "wide",
        tuple(INITIALIZATIONS),
        "net",
        when=DENSE,
        means="`standard` is Glorot's, or He's for ReLU",
    ),
    "optimizer": Choice(
        "adam", tuple(OPTIMIZERS), "net", means="`sgd` is θ − rate · gradient; momentum is 0.9"
    ),
    "batch": Integer(
        0, 0, 2000, "net", when=DENSE, stops=BATCHES, means="rows in a step, or 0 for all"
    ),
    "l1": Real(
        0, 0, 1, "course", stops=PENALTIES, means="adds l1·Σ∣W∣ over all weights, and no biases"
    ),
    "l2": Real(
        0, 0, 1, "course", stops=PENALTIES, means="adds ½·l2·ΣW² over all weights, and no biases"
    ),
    "dropout": Real(
        0,
        0,
        0.9,
        "course",
        when=DENSE,
        stops=DROPOUTS,
        means="of the hidden units, in training only",
    ),
}
