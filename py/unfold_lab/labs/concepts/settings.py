"""The lab's link keys and what the page needs to know of each figure, from the figures."""

from unfold_lab.labs.concepts.figures import FIGURES
from unfold_lab.labs.setting import Choice, Setting

SETTINGS: dict[str, Setting] = {
    "figure": Choice("gallery", ("gallery", "glossary", *FIGURES), "map"),
    **{control.key: control.setting for figure in FIGURES.values() for control in figure.controls},
}

# The parts that `hide` can name and that not every lab has.
PARTS = ("gallery",)

CONSTANTS = {
    "figures": {
        name: {
            "controls": [
                {"key": c.key, "widget": c.widget, "step": c.step, "stops": c.stops}
                for c in figure.controls
            ],
            "formulas": [f"concepts.{name}.{i}" for i in range(len(figure.formulas))],
            "printed": figure.printed,
            "scores": figure.scores,
        }
        for name, figure in FIGURES.items()
    }
}
