"""The settings of the lab, by link key."""

from unfold_lab.data.shapes import SHAPES
from unfold_lab.features.handmade import HANDMADE
from unfold_lab.labs.setting import MAX_SEED, Choice, Integer, Real, Setting, Text
from unfold_lab.labs.spaces.verdicts import SOLVED_ACCURACY, SOLVED_LOSS, STEP_LIMIT
from unfold_lab.limits import LARGEST_VALUE, MAX_FORMULA, MIN_ROWS

# Goes up whenever the same link would give other numbers. The page then says so for older links.
NUMERICS_VERSION = 1

MAX_STEP = 100_000
MAX_CHANGES = 4_000
MAX_ROWS = 6_000
MAX_FILE_BYTES = 20 * 2**20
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
    "MIN_ROWS": MIN_ROWS,
    "MAX_ROWS": MAX_ROWS,
    "LARGEST_VALUE": LARGEST_VALUE,
    "MAX_FILE_BYTES": MAX_FILE_BYTES,
    "MAX_NAME": MAX_NAME,
    "STEP_LIMIT": STEP_LIMIT,
    "SOLVED_ACCURACY": SOLVED_ACCURACY,
    "SOLVED_LOSS": SOLVED_LOSS,
    "SIDE_BY_SIDE": SIDE_BY_SIDE,
    "WIDTHS": WIDTHS,
    "SEEDS_PER_WIDTH": SEEDS_PER_WIDTH,
}

SETTINGS: dict[str, Setting] = {
    "data": Choice("spiral", (*SHAPES, "own"), "data"),
    "map": Choice("net", (*HANDMADE, "net", "formula"), "map"),
    "hidden": Integer(32, 2, 64, "net"),
    "seed": Integer(0, 0, MAX_SEED, "net"),
    "rate": Real(0.01, 0.0001, 1, "course"),
    "points": Integer(400, 10, 2000, "data"),
    "noise": Real(0.03, 0, 0.5, "data"),
    "data_seed": Integer(0, 0, MAX_SEED, "data"),
    "turns": Real(1.75, 0.25, 4, "data"),
    "classes": Integer(2, 2, 6, "data"),
    "label_noise": Real(0, 0, 0.5, "data"),
    "z1": Text("x1", MAX_FORMULA, "map"),
    "z2": Text("x2", MAX_FORMULA, "map"),
    "line": Text("", 200, "map"),
    "pace": Integer(60, 1, 2000, "nothing"),
    "show_test": Integer(0, 0, 1, "nothing"),
    "grid": Integer(1, 0, 1, "nothing"),
    "blend": Real(1, 0, 1, "nothing"),
    "view": Choice("panels", ("panels", "seeds", "capacity", "inside", "curve"), "nothing"),
    "pin": Text("", 500, "nothing"),
}

# The parts that `hide` can name and that not every lab has.
PARTS = (
    *("data", "table", "map", "phi", "draw", "line", "hidden", "readout", "training"),
    *("pin", "seeds", "capacity", "inside", "curve", "export"),
)

# What a lesson's step may ask for. app/labs/spaces/measures.ts computes them.
MEASURES = ("seeds", "narrowest")
