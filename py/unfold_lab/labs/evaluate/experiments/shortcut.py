"""A shortcut: two pixels give away the class in training, so the net need not read the digit."""

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.data.image_sets.canvas_digits import SIDE
from unfold_lab.labs.answers import Arrays
from unfold_lab.labs.drawing.chart import axis, bars, chart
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
    CLASSES,
    NO_VIEWS,
    Training,
    compare,
    is_right,
    one_of_each,
    split_digits,
)
from unfold_lab.objectives.supervised import OBJECTIVE as SUPERVISED
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

STEPS = 300
PREFIXES = {"with_marks": "", "control": "control_"}  # of each net's values
TESTS = ("marked", "unmarked", "swapped")
# Where each class's mark begins: 0 to 4 along the top edge, 5 to 9 along the bottom one.
PLACES = np.array([edge * SIDE + column for edge in (0, SIDE - 1) for column in (1, 3, 5, 7, 9)])


def with_marks(X: Floats, classes: Integers, ink: float = 1) -> Floats:
    marked, rows = X.copy(), np.arange(len(X))
    marked[rows, PLACES[classes]] = marked[rows, PLACES[classes] + 1] = ink
    return marked


def other_classes(y: Integers, seed: int) -> Integers:
    onward = 1 + (CLASSES - 1) * Random(seed, Stream.SAMPLE).uniform(len(y))
    return (y + onward.astype(int)) % CLASSES


def part(name: str, seed: int, effort: float) -> Work[Arrays]:
    """Which images of each test one net gets right."""
    X, y, X_test, y_test = split_digits()
    images = X if name == "control" else with_marks(X, y)
    net = yield from Training(seed, effort).train(
        SUPERVISED, images, y, steps=STEPS, share=1, views=NO_VIEWS
    )
    tests = with_marks(X_test, y_test), X_test, with_marks(X_test, other_classes(y_test, seed))
    return {test: is_right(net, shown, y_test) for test, shown in zip(TESTS, tests, strict=True)}


def conclude(found: Found) -> Outcome:
    right = {PREFIXES[net] + test: found[net][test] for net in found for test in TESTS}
    values = {name: float(flags.mean()) for name, flags in right.items()}
    at = np.arange(len(TESTS))
    panel = chart(
        "accuracies",
        axis("test_images", -0.5, 2.5, range(len(TESTS)), names=TESTS),
        ACCURACY,
        [
            bars(at - 0.18, [values[name] for name in TESTS], 0.34, 0, "with_marks"),
            bars(at + 0.18, [values[f"control_{name}"] for name in TESTS], 0.34, 1, "control"),
        ],
    )
    leans = compare(right["swapped"], right["control_swapped"]) == "lower"
    cost = compare(right["unmarked"], right["control_unmarked"])
    return Outcome(values, ["leans" if leans else "resists", f"unmarked_{cost}"], [panel])


def examples(seed: int) -> list[Row]:
    X, y = one_of_each(), np.arange(CLASSES)
    shown = with_marks(X, y, -1), X, with_marks(X, other_classes(y, seed), -1)
    return [row(word, images, signed=True) for word, images in zip(TESTS, shown, strict=True)]


EXPERIMENT = Experiment(
    InParts(tuple(PREFIXES), part, conclude),
    examples,
    percentages([*TESTS, *(f"control_{name}" for name in TESTS)]),
    scores=(*TESTS, "control_unmarked"),
)
