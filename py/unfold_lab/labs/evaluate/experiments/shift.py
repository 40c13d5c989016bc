"""Domain shift: the test images get noisier, or move further, than any that training has shown."""

import numpy as np

from unfold_lab.arithmetic import warp
from unfold_lab.arrays import Floats
from unfold_lab.data.views import with_noise
from unfold_lab.labs.answers import Arrays
from unfold_lab.labs.drawing.chart import axis, chart, curve
from unfold_lab.labs.evaluate.experiments.experiment import (
    ACCURACY,
    Experiment,
    Found,
    InParts,
    Outcome,
    Row,
    percentages,
    row,
)
from unfold_lab.labs.evaluate.experiments.training import (
    NO_VIEWS,
    VIEWS,
    Training,
    compare,
    is_right,
    one_of_each,
    split_digits,
)
from unfold_lab.objectives.supervised import OBJECTIVE as SUPERVISED
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

STEPS = 600
NETS = {"plain": NO_VIEWS, "augmented": VIEWS}


def moved(X: Floats, pixels: float, random: Random) -> Floats:
    """To the left or the right, where a digit has the most room."""
    maps = np.tile(np.array([1, 0, 0, 0, 1, 0], np.float32), (len(X), 1))
    maps[:, 2] = np.where(random.uniform(len(X)) < 0.5, -pixels, pixels)
    images = np.empty_like(X)
    warp(X, maps, out=images)
    return images


# Each change with its amounts, and the most of it that the augmented net's views have.
CHANGES = {
    "moved": (moved, np.linspace(0, 3, 7), VIEWS.shift),
    "noisy": (with_noise, np.linspace(0, 0.6, 7), VIEWS.noise),
}
NEAR = 3  # the place of 1.5 pixels among the amounts


def part(name: str, seed: int, effort: float) -> Work[Arrays]:
    """For each change, which test images one net gets right, (amounts, images)."""
    X, y, X_test, y_test = split_digits()
    training = Training(seed, effort)
    net = yield from training.train(SUPERVISED, X, y, steps=STEPS, share=1, views=NETS[name])
    right = {}
    for kind, (change, amounts, _) in CHANGES.items():
        flags = []
        for amount in amounts:
            images = change(X_test, float(amount), Random(seed, Stream.TEST_POINTS))
            flags.append(is_right(net, images, y_test))
            yield None
        right[kind] = np.array(flags)
    return right


def conclude(found: Found) -> Outcome:
    right = {(name, kind): found[name][kind] for name in NETS for kind in CHANGES}
    accuracy = {key: flags.mean(axis=1) for key, flags in right.items()}
    values = {}
    for name in NETS:
        values[f"{name}_unchanged"] = float(accuracy[name, "moved"][0])
        values[f"{name}_near"] = float(accuracy[name, "moved"][NEAR])
        values[f"{name}_far"] = float(accuracy[name, "moved"][-1])
        values[f"{name}_noisy"] = float(accuracy[name, "noisy"][-1])
    panels = [
        chart(
            kind,
            axis(f"{kind}_by", 0, float(amounts[-1])),
            ACCURACY,
            [
                *(curve(amounts, accuracy[name, kind], i, name) for i, name in enumerate(NETS)),
                curve([reach, reach], [0, 1], "muted", "reach", dashed=True),
            ],
        )
        for kind, (_, amounts, reach) in CHANGES.items()
    ]
    plain, augmented = right["plain", "moved"], right["augmented", "moved"]
    falls = compare(augmented[-1], augmented[0]) == "lower"
    verdicts = [f"near_{compare(augmented[NEAR], plain[NEAR])}", "falls" if falls else "holds"]
    return Outcome(values, verdicts, panels)


def examples(seed: int) -> list[Row]:
    X, random = one_of_each(), Random(seed, Stream.TEST_POINTS)
    changed = [
        row(kind, change(X, float(amounts[-1]), random))
        for kind, (change, amounts, _) in CHANGES.items()
    ]
    return [row("unchanged", X), *changed]


EXPERIMENT = Experiment(
    InParts(tuple(NETS), part, conclude),
    examples,
    percentages([f"{net}_{at}" for net in NETS for at in ("unchanged", "near", "far", "noisy")]),
    scores=("plain_unchanged", "plain_far", "augmented_unchanged", "augmented_far"),
)
