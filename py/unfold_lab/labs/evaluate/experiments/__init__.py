"""The experiments, in the page's order. Each is the EXPERIMENT of the module of that name."""

from importlib import import_module

from unfold_lab.labs.evaluate.experiments.experiment import Experiment

NAMES = ("shortcut", "rotation", "transfer", "shift", "calibration", "noise", "captions")


def load(name: str) -> Experiment:
    """Imported only when it is wanted, since the page must fetch what it needs."""
    experiment: Experiment = import_module(f"{__name__}.{name}").EXPERIMENT
    return experiment
