"""The settings of the lab, by link key, and which of them each objective depends on."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from unfold_lab.data.image_sets import own_pictures
from unfold_lab.data.image_sets.colour_shapes import FACTORS
from unfold_lab.data.image_sets.image_set import ImageSet
from unfold_lab.data.image_sets.registry import DEFAULT_DIGITS, DIGITS, IMAGE_SETS, image_set_of
from unfold_lab.labs.setting import MAX_SEED, Choice, Integer, Real, Setting, Switch, Text
from unfold_lab.limits import MAX_CODE
from unfold_lab.nn.model import ENCODERS
from unfold_lab.objectives.objective import PAIRS, Number
from unfold_lab.objectives.registry import OBJECTIVES
from unfold_lab.objectives.trainer import Schedule

# Goes up whenever the same link to this lab would give other numbers.
NUMERICS_VERSION = 1

MAX_STEP = 20_000
TEST_ROWS = max(image_set.test_rows for image_set in IMAGE_SETS.values())
PAD = 32  # the cells along a side of the drawing pad

SETS = (*(name for name in IMAGE_SETS if name not in DIGITS), "own")
IN_COLOUR = (*(name for name, one in IMAGE_SETS.items() if one.shape.channels == 3), "own")
SET_KEYS = ("images", "digits", "pictures")

AUGMENTATIONS = asdict(IMAGE_SETS[DEFAULT_DIGITS].augmentation)
STRENGTHS = {
    "shift": (0, 0.5, 1, 1.5, 2, 2.5, 3, 4),
    "turn": (0, 5, 10, 15, 30, 45, 90, 180),
    "scale": (0, 0.05, 0.1, 0.2, 0.3, 0.5),
    "brightness": (0, 0.1, 0.2, 0.3, 0.5, 0.7, 1),
    "noise": (0, 0.05, 0.1, 0.2, 0.3, 0.5),
    "crop": (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7),
    "flip": (0, 0.1, 0.2, 0.3, 0.4, 0.5),
    "jitter": (0, 0.1, 0.2, 0.4, 0.6, 0.8, 1),
    "cutout": (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7),
}
# A config leaves out these values, so that a run that was stored without their keys is unchanged.
UNSAID = {"images": "digits", "batch": Schedule.batch, "crop": 0, "flip": 0, "cutout": 0}
BATCHES = (16, 32, 64, 128, 256, 512)
RATES = (0.0001, 0.0003, 0.001, 0.003, 0.005, 0.01, 0.03, 0.1)
STEPS = (50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000)
DIMS = (2, 3, 4, 8, 16, 32, 64)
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

NAMES = (*BASELINES, *OBJECTIVES)
CHOICES = (*NAMES, "code")
# The reader's Python. A config leaves out one that is empty.
SLOTS = ("loss", "augment")
FAMILIES = {
    **{name: family for name, (family, _) in BASELINES.items()},
    **{name: objective.family for name, objective in OBJECTIVES.items()},
    "code": "own",
}


def keys_of(name: str) -> tuple[str, ...]:
    """The settings that change the numbers under an objective."""
    if name in BASELINES:
        return (*SET_KEYS, "objective", *BASELINES[name][1])
    if name == "code":
        of_any = ("rate", "reconstruction_rate", "head", "labels", "task", *AUGMENTATIONS)
        return (*keys_of("random"), "steps", "batch", *of_any, *SLOTS)
    objective = OBJECTIVES[name]
    by_family = {
        "reconstruction": ("reconstruction_rate",),
        "supervised": ("rate", "labels"),
    }.get(objective.family, ("rate", "head"))
    views = (*AUGMENTATIONS, "augment") if objective.augments else ()
    task = ("task",) if objective.family == "supervised" or "pairs" in objective.options else ()
    return (*keys_of("random"), "steps", "batch", *by_family, *task, *objective.options, *views)


def _choice(choices: tuple[str, ...], section: str = "") -> Choice:
    return Choice(choices[0], choices, "net", section=section, choice_labels="images.choice")


def _number(default: float, stops: tuple[float, ...], section: str) -> Real:
    return Real(default, stops[0], stops[-1], "net", stops=stops, section=section)


def _strength(key: str) -> Real:
    setting = _number(AUGMENTATIONS[key], STRENGTHS[key], "augmentation")
    when = {"images": IN_COLOUR} if key == "jitter" else {}
    return replace(setting, when=when, implied=key in UNSAID)


def _where_it_applies(key: str, setting: Setting) -> Setting:
    users = tuple(name for name in CHOICES if key in keys_of(name))
    if users == CHOICES or key == "task":  # which decides the scores of every objective
        return setting
    return replace(setting, when={"objective": users, **setting.when})


def _of_the_data(key: str, default: str, choices: tuple[str, ...], under: str) -> Choice:
    return Choice(
        default,
        choices,
        "map" if key == "task" else "data",
        part="data",
        when={"images": (under,)} if under else {},
        implied=key in UNSAID,
        label=f"images.setting.{key}",
        choice_labels="images.choice",
    )


# Evaluate has these too.
OF_THE_DATA: dict[str, Setting] = {
    "images": _of_the_data("images", "digits", ("digits", *SETS), under=""),
    "digits": _of_the_data("digits", DEFAULT_DIGITS, DIGITS, under="digits"),
    "pictures": Text(
        "",
        8,
        "data",
        when={"images": ("own",)},
        label="images.choice.own",
        means="which of the sets that this browser keeps; the newest, unless it is given",
    ),
    "task": _of_the_data("task", "shape", tuple(FACTORS), under="shapes"),
}

OF_A_RUN: dict[str, Setting] = {
    **OF_THE_DATA,
    "objective": Choice(
        "infonce", CHOICES, "net", label="images.objective", choice_labels="images.name"
    ),
    "without": _choice(tuple(dict.fromkeys(name for names in SWITCHES.values() for name in names))),
    "dim": Integer(32, 2, 64, "net", stops=DIMS),
    "encoder": _choice(ENCODERS, "network"),
    "unit": Switch(0, "net", section="network"),
    "head": Switch(0, "net", section="network"),
    "seed": Integer(0, 0, MAX_SEED, "net", section="network"),
    "steps": Integer(1000, 50, 10_000, "net", stops=STEPS, section="network"),
    "batch": Integer(
        Schedule.batch, 16, 512, "net", stops=BATCHES, section="network", implied=True
    ),
    "rate": _number(0.01, RATES, "network"),
    "reconstruction_rate": _number(0.003, RATES, "network"),
    **{key: _strength(key) for key in AUGMENTATIONS},
    **{key: _number(*number, "objective") for key, number in NUMBERS.items()},
    "pairs": _choice(PAIRS, "objective"),
    "labels": _choice(("all", "few"), "objective"),
    **{
        slot: Text("", MAX_CODE, "net", implied=True, means=f"the reader's [`{slot}`](own-code.md)")
        for slot in SLOTS
    },
}

SETTINGS: dict[str, Setting] = {
    **{key: _where_it_applies(key, setting) for key, setting in OF_A_RUN.items()},
    "view": Choice(
        "input",
        ("input", "augment", "collapse", "decoder", "draw"),
        "nothing",
        label="common.name.view",
        choice_labels="images.view.name",
    ),
    "projection": Choice("pca", ("pca", "tsne", "probe"), "nothing"),
    "digit": Integer(
        0, 0, TEST_ROWS - 1, "nothing", label="common.name.view", means="the ringed test row"
    ),
    "other_digit": Integer(
        1, 0, TEST_ROWS - 1, "nothing", label="common.name.view", means="the one ringed before"
    ),
    "latent_x": Real(0, -1, 1, "nothing", label="images.latent"),
    "latent_y": Real(0, -1, 1, "nothing", label="images.latent"),
    "drawing": Text("", 800, "nothing", label="images.view.name.draw"),
}


# The parts that `hide` can name and that not every lab has.
PARTS = ("data", "objective", "dim", "draw", "training", "compare")


def defaults_under(keys: Mapping[str, object]) -> dict[str, float]:
    """The defaults that depend on which images these keys name."""
    return (own_pictures.NONE if keys.get("images") == "own" else image_set_of(keys)).defaults


def _described(image_set: ImageSet) -> dict[str, object]:
    return {
        "size": image_set.shape.size,
        "classes": image_set.classes,
        "training_rows": image_set.training_rows,
        "test_rows": image_set.test_rows,
        "defaults": image_set.defaults,
        "drawable": image_set.from_strokes is not None,
    }


MEASURES = ("augmentations",)
CONSTANTS = {
    "NUMERICS_VERSION": NUMERICS_VERSION,
    "MAX_STEP": MAX_STEP,
    "PAD": PAD,
    "SET_KEYS": SET_KEYS,
    "UNSAID": UNSAID,
    "FACTORS": FACTORS,
    "PICTURE_SIDE": own_pictures.SHAPE.side,
    "sets": {
        name: _described(image_set)
        for name, image_set in (IMAGE_SETS | {"own": own_pictures.NONE}).items()
    },
    "objectives": {
        name: {
            "family": FAMILIES[name],
            "keys": keys_of(name),
            "switches": SWITCHES.get(name, ()),
        }
        for name in CHOICES
    },
}
