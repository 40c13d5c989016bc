"""Transfer: an encoder that has seen only 0 to 4 must tell 5 to 9 apart, from 5 labels each."""

from collections import defaultdict

import numpy as np

from unfold_lab.arrays import Flags, Integers
from unfold_lab.evaluate.wide_probe import fit_wide_probe
from unfold_lab.labs.answers import Arrays
from unfold_lab.labs.drawing.chart import axis, bars, chart, markers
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
    some_of_each,
    split_digits,
)
from unfold_lab.objectives.infonce import OBJECTIVE as INFONCE
from unfold_lab.objectives.supervised import OBJECTIVE as SUPERVISED
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

SEEN = 5  # the digits below this are seen first, and the others are the new task
SHOTS, DRAWS = 5, 5
FIRST_STEPS, LATER_STEPS = 600, 150
LATER_RATE = 0.003
WAYS = ("scratch", "frozen", "tuned", "augmented")


def draws(y: Integers, seed: int) -> list[Integers]:
    """Several draws of labelled rows, which share none."""
    return [
        rows.ravel()
        for rows in np.split(some_of_each(y, SHOTS * DRAWS, Random(seed, Stream.SAMPLE)), DRAWS)
    ]


def part(name: str, seed: int, effort: float) -> Work[Arrays]:
    """Which test images are right, (draws, images), for the ways with the encoder or without."""
    training, (X, y, X_test, y_test) = Training(seed, effort), split_digits()
    # The last is the fair control: fine-tuning in all but the weights that it starts from.
    encoder, nets = None, {"scratch": NO_VIEWS, "augmented": VIEWS}
    if name == "pretrained":
        nets = {"tuned": VIEWS}
        encoder = yield from training.train(
            INFONCE, X[y < SEEN], y[y < SEEN], steps=FIRST_STEPS, share=2 / 3
        )
    X, y = X[y >= SEEN], y[y >= SEEN] - SEEN
    X_test, y_test = X_test[y_test >= SEEN], y_test[y_test >= SEEN] - SEEN

    share = (1 - training.done) / (len(nets) * DRAWS)
    results: dict[str, list[Flags]] = defaultdict(list)
    for rows in draws(y, seed):
        few, labels = X[rows], y[rows]
        if encoder:
            probe = yield from fit_wide_probe(encoder.encode(few), labels, SEEN)
            results["frozen"].append(probe.predict(encoder.encode(X_test)) == y_test)
        for way, views in nets.items():
            net = yield from training.train(
                SUPERVISED,
                few,
                labels,
                steps=LATER_STEPS,
                share=share,
                views=views,
                rate=LATER_RATE,
                start=encoder,
            )
            results[way].append(is_right(net, X_test, y_test))
    return {way: np.array(flags) for way, flags in results.items()}


def conclude(found: Found) -> Outcome:
    right = found["pretrained"] | found["fresh"]
    values = {way: float(right[way].mean()) for way in WAYS}
    at = np.arange(len(WAYS))
    by_draw = np.array([right[way].mean(axis=1) for way in WAYS])
    panel = chart(
        "accuracies",
        axis("way", -0.5, 3.5, range(len(WAYS)), names=WAYS),
        ACCURACY,
        [
            bars(at, list(values.values()), 0.6, 1, "mean"),
            markers(at[:, None] + np.linspace(-0.2, 0.2, DRAWS), by_draw, "ink", "draw"),
        ],
    )
    verdicts = [
        f"frozen_{compare(right['frozen'], right['scratch'])}",
        f"tuned_{compare(right['tuned'], right['frozen'])}",
        f"start_{compare(right['tuned'], right['augmented'])}",
    ]
    return Outcome(values, verdicts, [panel])


def examples(seed: int) -> list[Row]:
    X, y, *_ = split_digits()
    seen, new = np.split(some_of_each(y, 2, Random(seed, Stream.SAMPLE)).T.ravel(), 2)
    return [row("seen", X[seen]), row("new", X[new])]


EXPERIMENT = Experiment(
    InParts(("pretrained", "fresh"), part, conclude), examples, percentages(WAYS), scores=WAYS
)
