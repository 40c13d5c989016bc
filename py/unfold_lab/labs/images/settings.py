"""The settings of the lab, by link key, and which of them each objective depends on."""

from dataclasses import asdict

from unfold_lab.data.canvas import KINDS, SIDE
from unfold_lab.data.views import Augmentation
from unfold_lab.labs.setting import MAX_SEED, Choice, Integer, Real, Setting, Text
from unfold_lab.nn.model import ENCODERS
from unfold_lab.objectives.objective import PAIRS, Number
from unfold_lab.objectives.registry import OBJECTIVES

# Goes up whenever the same link to this lab would give other numbers.
NUMERICS_VERSION = 1

MAX_STEP = 20_000
TEST_ROWS = 450
PAD = 32  # the cells along a side of the drawing pad

AUGMENTATION = asdict(Augmentation())
LARGEST = {"shift": 4, "turn": 180, "scale": 0.5, "brightness": 1, "noise": 0.5}
NUMBERS = {
    key: option
    for objective in OBJECTIVES.values()
    for key, option in objective.options.items()
    if isinstance(option, Number)
}
SWITCHES = {
    name: tuple(map(str, objective.options.get("without", ())))
    for name, objective in OBJECTIVES.items()
}

# The baselines take no steps.
BASELINES = {
    "pixels": ("baseline", ()),
    "random": ("baseline", ("dim", "encoder", "unit", "seed")),
    "pca": ("reconstruction", ("dim",)),
}

SETTINGS: dict[str, Setting] = {
    "digits": Choice("shifted", KINDS, "data"),
    "objective": Choice("infonce", (*BASELINES, *OBJECTIVES), "net"),
    "without": Choice(
        "none", tuple(dict.fromkeys(name for names in SWITCHES.values() for name in names)), "net"
    ),
    "dim": Integer(32, 2, 64, "net"),
    "encoder": Choice("mlp", ENCODERS, "net"),
    "unit": Integer(0, 0, 1, "net"),
    "head": Integer(0, 0, 1, "net"),
    "seed": Integer(0, 0, MAX_SEED, "net"),
    "steps": Integer(1000, 50, 10_000, "net"),
    "rate": Real(0.01, 0.0001, 0.1, "net"),
    "reconstruction_rate": Real(0.003, 0.0001, 0.1, "net"),
    "pairs": Choice(PAIRS[0], PAIRS, "net"),
    "labels": Choice("all", ("all", "few"), "net"),
    **{key: Real(default, 0, LARGEST[key], "net") for key, default in AUGMENTATION.items()},
    **{key: Real(n.default, n.stops[0], n.stops[-1], "net") for key, n in NUMBERS.items()},
    "view": Choice("input", ("input", "collapse", "decoder", "draw"), "nothing"),
    "digit": Integer(0, 0, TEST_ROWS - 1, "nothing"),
    "other_digit": Integer(1, 0, TEST_ROWS - 1, "nothing"),
    "latent_x": Real(0, -1, 1, "nothing"),
    "latent_y": Real(0, -1, 1, "nothing"),
    "drawing": Text("", 800, "nothing"),
}


def keys_of(name: str) -> tuple[str, ...]:
    """The settings that change the numbers under an objective."""
    if name in BASELINES:
        return ("digits", "objective", *BASELINES[name][1])
    objective = OBJECTIVES[name]
    by_family = {
        "reconstruction": ("reconstruction_rate",),
        "supervised": ("rate", "labels"),
    }.get(objective.family, ("rate", "head"))
    views = AUGMENTATION if objective.augments else ()
    return (*keys_of("random"), "steps", *by_family, *objective.options, *views)


# The parts that `hide` can name and that not every lab has.
PARTS = ("data", "objective", "dim", "draw", "training", "compare")

CONSTANTS = {
    "NUMERICS_VERSION": NUMERICS_VERSION,
    "MAX_STEP": MAX_STEP,
    "SIDE": SIDE,
    "PAD": PAD,
    "AUGMENTATIONS": list(AUGMENTATION),
    "stops": {key: number.stops for key, number in NUMBERS.items()},
    "objectives": {
        name: {
            "family": BASELINES[name][0] if name in BASELINES else OBJECTIVES[name].family,
            "keys": keys_of(name),
            "switches": SWITCHES.get(name, ()),
        }
        for name in (*BASELINES, *OBJECTIVES)
    },
}
