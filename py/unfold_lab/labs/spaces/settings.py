"""The settings of the lab, by link key."""

from dataclasses import replace

from unfold_lab.data.files.request import ENCODINGS, TABLE_LIMITS
from unfold_lab.data.shapes import SHAPES
from unfold_lab.features.handmade import HANDMADE
from unfold_lab.labs.setting import MAX_SEED, Choice, Integer, Real, Setting, Switch, Text
from unfold_lab.labs.spaces.changes import PUFF
from unfold_lab.labs.spaces.net_settings import LARGEST_WEIGHT, NET_SETTINGS
from unfold_lab.labs.spaces.verdicts import (
    PATIENCE,
    PROGRESS,
    SOLVED_ACCURACY,
    SOLVED_LOSS,
    STEP_LIMIT,
)
from unfold_lab.limits import LARGEST_VALUE, MAX_CODE, MAX_FORMULA, MAX_PACKED_CODE, MIN_ROWS
from unfold_lab.nn.planar.inputs import INPUTS
from unfold_lab.nn.planar.spec import FLOW_LAYERS

# Goes up whenever the same link would give other numbers. The page then says so for older links.
NUMERICS_VERSION = 1

MAX_STEP = 100_000
MAX_CHANGES = 4_000
MAX_PINS = 3
MAX_ROWS = 6_000
MAX_TRANSFORMED = 250_000  # points in one call of unfold.transform
MAX_NAME = 200  # characters of a column's or a class's name
TABLE_TRAINING_ROWS = 2_000

SIDE_BY_SIDE = 12
WIDTHS = (2, 4, 8, 16, 32, 64)
SEEDS_PER_WIDTH = 10

# What the page needs to know besides the settings.
CONSTANTS = {
    "NUMERICS_VERSION": NUMERICS_VERSION,
    "MAX_STEP": MAX_STEP,
    "MAX_CHANGES": MAX_CHANGES,
    "PUFF": PUFF,
    "MAX_PINS": MAX_PINS,
    "MIN_ROWS": MIN_ROWS,
    "MAX_ROWS": MAX_ROWS,
    "LARGEST_VALUE": LARGEST_VALUE,
    "FILE_LIMITS": TABLE_LIMITS._asdict(),
    "ENCODINGS": ENCODINGS,
    "MAX_TRANSFORMED": MAX_TRANSFORMED,
    "MAX_NAME": MAX_NAME,
    "STEP_LIMIT": STEP_LIMIT,
    "SOLVED_ACCURACY": SOLVED_ACCURACY,
    "SOLVED_LOSS": SOLVED_LOSS,
    "PATIENCE": PATIENCE,
    "PROGRESS": PROGRESS,
    "LARGEST_WEIGHT": LARGEST_WEIGHT,
    "FLOW_LAYERS": FLOW_LAYERS,
    "INPUT_SOURCES": {name: one.source for name, one in INPUTS.items()},
    "SIDE_BY_SIDE": SIDE_BY_SIDE,
    "WIDTHS": WIDTHS,
    "SEEDS_PER_WIDTH": SEEDS_PER_WIDTH,
}

# Only a data set that is made from a formula has a size, noise and classes to choose.
_GENERATED = {"data": tuple(SHAPES)}
_NET = {"map": ("net",)}

# A form lists its section's settings in this order.
SETTINGS: dict[str, Setting] = {
    "data": Choice(
        "spiral",
        (*SHAPES, "own"),
        "data",
        part="data",
        label="spaces.data",
        means="the data set; `own` is the reader's table",
    ),
    "map": Choice(
        "net",
        (*HANDMADE, "net", "formula", "code"),
        "map",
        part="map",
        label="spaces.map",
        means="the feature map φ",
    ),
    "hidden": Integer(
        32, 2, 64, "net", control="slider", part="hidden", means="H, the hidden units"
    ),
    "rate": Real(
        0.01,
        0.0001,
        1,
        "course",
        section="training",
        stops=(0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.1, 0.3, 1),
        means="the optimiser's learning rate",
    ),
    # A link without these has always meant their defaults, so those can never change.
    **{key: replace(setting, implied=True) for key, setting in NET_SETTINGS.items()},
    "pace": Integer(
        60, 1, 2000, "nothing", section="training", stops=(1, 5, 15, 30, 60, 120, 240, 600, 2000)
    ),
    "seed": Integer(0, 0, MAX_SEED, "net", section="training", means="which starting weights"),
    "points": Integer(
        400,
        10,
        2000,
        "data",
        section="data",
        when=_GENERATED,
        stops=(10, 20, 30, 50, 100, 200, 400, 600, 1000, 1500, 2000),
        means="training points; there are as many test points",
    ),
    "noise": Real(
        0.03,
        0,
        0.5,
        "data",
        section="data",
        when=_GENERATED,
        stops=(0, 0.01, 0.02, 0.03, 0.05, 0.08, 0.1, 0.15, 0.2, 0.3, 0.5),
        means="the standard deviation added to each coordinate",
    ),
    "label_noise": Real(
        0,
        0,
        0.5,
        "data",
        section="data",
        when=_GENERATED,
        stops=(0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5),
        means="the share of points given another class, test points too",
    ),
    "classes": Integer(2, 2, 6, "data", section="data", when=_GENERATED, stops=(2, 3, 4, 5, 6)),
    "turns": Real(
        1.75,
        0.25,
        4,
        "data",
        section="data",
        when={"data": ("spiral",)},
        stops=(0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4),
        means="how far each arm of the spiral winds",
    ),
    "data_seed": Integer(
        0,
        0,
        MAX_SEED,
        "data",
        section="data",
        means="which points are drawn, or how a table is split",
    ),
    "z1": Text("x1", MAX_FORMULA, "map", label="spaces.map.formula", means="the typed z₁"),
    "z2": Text("x2", MAX_FORMULA, "map", label="spaces.map.formula", means="the typed z₂"),
    "phi": Text(
        "",
        MAX_CODE,
        "map",
        implied=True,
        label="spaces.map.code",
        means="the reader's [Python](own-code.md), for `map=code`",
    ),
    "line": Text("", 200, "map", implied=True, means="`a1,a2,b1,b2` in z; class +1 is on its left"),
    "show_test": Switch(0, "nothing", section="display"),
    "grid": Switch(1, "nothing", section="display"),
    "blend": Real(1, 0, 1, "nothing", control="slider", step=0.01),
    "layer": Real(
        FLOW_LAYERS,
        0,
        FLOW_LAYERS,
        "nothing",
        when=_NET,
        means="the layer on the right: 0 is the input; the last, or more, is z",
    ),
    "folds": Switch(0, "nothing", section="display", when=_NET),
    "view": Choice(
        "panels",
        ("panels", "seeds", "capacity", "inside", "curve"),
        "nothing",
        label="common.name.view",
        means="what takes the panels' place",
    ),
    "pin": Text(
        "",
        MAX_PINS * (800 + MAX_PACKED_CODE),
        "nothing",
        lasting=True,
        label="rewind.pin",
        means="up to three pinned runs",
    ),
    "challenge": Text(
        "",
        820,
        "nothing",
        label="challenge.title",
        means="a friend's claim, which the page checks",
    ),
}

# The other parts that `hide` can name and that not every lab has.
PARTS = (
    *("table", "phi", "draw", "line", "readout", "training"),
    *("pin", "seeds", "capacity", "inside", "curve"),
)

# What a lesson's step may ask for. app/labs/spaces/lab.ts lists how each is computed.
MEASURES = ("seeds", "narrowest")
