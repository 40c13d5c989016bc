"""The experiments' link keys, and what the page needs to know of each."""

from typing import Any

from unfold_lab.labs.evaluate.experiments import NAMES, load
from unfold_lab.labs.evaluate.experiments.vocabulary import ATTRIBUTES
from unfold_lab.labs.setting import Choice, Integer, Setting, Text

SETTINGS: dict[str, Setting] = {
    "experiment": Choice(NAMES[0], NAMES, "nothing"),
    "ran": Integer(0, 0, 1, "nothing"),  # 1 runs the experiment, unless its result is at hand
    "phrase": Text("", 100, "nothing"),
}

CONSTANTS: dict[str, Any] = {
    "experiments": {
        name: {"printed": load(name).printed, "scores": load(name).scores} for name in NAMES
    },
    "vocabulary": ATTRIBUTES,
}
