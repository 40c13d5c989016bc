"""The experiments' link keys, and what the page needs to know of each."""

from typing import Any

from unfold_lab.labs.evaluate.experiments import NAMES, load
from unfold_lab.labs.evaluate.experiments.vocabulary import ATTRIBUTES
from unfold_lab.labs.setting import MAX_SEED, Choice, Integer, Setting, Switch, Text

SETTINGS: dict[str, Setting] = {
    "experiment": Choice(NAMES[0], NAMES, "map", label="share.part.experiment"),
    "ran": Switch(
        0,
        "map",
        label="evaluate.experiments.action.run",
        means="1 runs the experiment, unless its result is at hand",
    ),
    **{
        f"{name}_seed": Integer(
            -1,
            -1,
            MAX_SEED,
            "map",
            implied=True,
            label="images.setting.seed",
            means="of that experiment alone; −1 takes `seed`",
        )
        for name in NAMES
    },
    "phrase": Text(
        "",
        100,
        "map",
        label="evaluate.experiments.search.label",
        means="the phrases for `captions`; if empty, the field's example",
    ),
}

CONSTANTS: dict[str, Any] = {
    "experiments": {
        name: {key: getattr(load(name), key) for key in ("printed", "scores", "parts")}
        for name in NAMES
    },
    "vocabulary": ATTRIBUTES,
}
