"""Image and text: two encoders, and InfoNCE between a digit and its caption (as in CLIP)."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from cachetools import LRUCache

from unfold_lab.arithmetic import warp
from unfold_lab.arrays import Floats, Integers
from unfold_lab.data.image_sets.canvas_digits import CLEAN
from unfold_lab.data.views import Augmentation
from unfold_lab.evaluate.intervals import wilson
from unfold_lab.labs.drawing.chart import axis, bars, chart, markers
from unfold_lab.labs.evaluate.experiments.experiment import (
    ACCURACY,
    Experiment,
    Outcome,
    Row,
    percentages,
    row,
)
from unfold_lab.labs.evaluate.experiments.training import Training
from unfold_lab.labs.evaluate.experiments.vocabulary import ATTRIBUTES, LANGUAGES, WORDS
from unfold_lab.nn.model import Model, mlp, unit_length
from unfold_lab.nn.operations import cross_entropy, product
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.objective import Objective, Terms
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

STEPS = 1000
TAU = 0.1
COPIES = 4  # of each training digit, in styles of their own
MENTIONED = np.array([0.6, 0.3, 0.4, 0.4, 0.4])  # how often a caption names each attribute
# These views leave size, stroke and slant alone, since they are now part of the meaning.
VIEWS = Augmentation(shift=0.5, turn=0, scale=0, brightness=0, noise=0.05)
SIZES, GAMMAS, TURNS = np.array([0.9, 1.3]), np.array([2.2, 0.5]), np.radians([22, 0, -22])


def styled(X: Floats, digits: Integers, random: Random) -> tuple[Floats, Integers]:
    """Each digit in a random style, and its facts: a value for each of ATTRIBUTES, (n, 5)."""
    size, stroke, slant = (random.uniform(3, len(X)) * [[2], [2], [3]]).astype(int)
    cos, sin = np.cos(TURNS[slant]) / SIZES[size], np.sin(TURNS[slant]) / SIZES[size]
    maps = np.array([cos, -sin, 0 * cos, sin, cos, 0 * cos], np.float32)
    images = np.empty_like(X)
    warp((X ** GAMMAS[stroke][:, None]).astype(np.float32), maps.T, out=images)
    return images, np.column_stack([digits, digits % 2, size, stroke, slant])


@cache
def held_out() -> tuple[Floats, Integers]:
    """The test images and their facts, the same for every seed."""
    X, y, train = CLEAN.images
    return styled(X[~train], y[~train], Random(0, Stream.TEST_POINTS))


def bags(phrases: Sequence[Sequence[str]]) -> Floats:
    """A row for each phrase, with a 1 for each word that it has. Their order is lost."""
    return np.array([[word in phrase for word in WORDS] for phrase in phrases], np.float32)


@cache
def synonyms() -> Integers:
    """Places in WORDS by attribute, value and language. Each list is repeated to fill 60."""
    table = np.zeros((len(ATTRIBUTES), 10, len(LANGUAGES), 60), int)
    for attribute, values in enumerate(ATTRIBUTES.values()):
        for value, languages in enumerate(values):
            for language, words in enumerate(languages):
                places = [WORDS.index(word) for word in words.split()]
                table[attribute, value, language] = np.resize(places, 60)
    return table


def write_captions(facts: Integers, random: Random) -> Floats:
    """For each image, some of its facts in one of the languages, as a bag of words."""
    n, attributes = facts.shape
    mentioned = random.uniform(n, attributes) < MENTIONED
    mentioned[:, 0] |= ~mentioned.any(axis=1)
    language = (random.uniform(n, 1) * len(LANGUAGES)).astype(int)
    synonym = (random.uniform(n, attributes) * synonyms().shape[-1]).astype(int)
    captions = np.zeros((n, len(WORDS)), np.float32)
    words = synonyms()[np.arange(attributes), facts, language, synonym]
    captions[np.arange(n)[:, None], words] = mentioned
    return captions


def similarities(net: Model, images: Floats, captions: Floats) -> Floats:
    """cos(φ(image), g(caption)), (images, captions). g adds up a learned vector for each word."""
    cosines: Floats = product(
        unit_length(net.encode(images)), unit_length(net.through("text", captions)).T
    )
    return cosines


def loss(net: Model, batch: Batch) -> Terms:
    """Each image must pick out its own caption, and each caption its own image."""
    logits = similarities(net, batch.view(), write_captions(batch.y, batch.random)) / TAU
    own = np.arange(len(batch.x))
    return {"infonce": (cross_entropy(logits, own) + cross_entropy(logits.T, own)) / 2}


OBJECTIVE = Objective("supervised", loss, parts=lambda net: {"text": mlp(len(WORDS), net.dim)})

_trained: LRUCache[tuple[int, float], Model] = LRUCache(1)  # for the phrases that follow


def train(seed: int, effort: float) -> Work[Model]:
    if (seed, effort) not in _trained:
        X, y, rows = CLEAN.images
        random = Random(seed, Stream.TRAINING_POINTS)
        images, facts = styled(np.tile(X[rows], (COPIES, 1)), np.tile(y[rows], COPIES), random)
        training = Training(seed, effort)
        net = yield from training.train(OBJECTIVE, images, facts, steps=STEPS, share=1, views=VIEWS)
        _trained[seed, effort] = net
    return _trained[seed, effort]


def run(seed: int, effort: float) -> Work[Outcome]:
    net = yield from train(seed, effort)
    images, facts = held_out()
    values, chances, learnt = {}, [], []
    for truth, (attribute, words) in zip(facts.T, ATTRIBUTES.items(), strict=True):
        chances.append(float(np.bincount(truth).max() / len(truth)))
        for i, language in enumerate(LANGUAGES):
            # One word for each value is a classifier: an image goes to the nearest.
            phrases = bags([value[i].split()[:1] for value in words])
            accuracy = float(np.mean(similarities(net, images, phrases).argmax(axis=1) == truth))
            values[f"{attribute}_{language}"] = accuracy
            learnt.append(wilson(accuracy, len(truth))[0] > chances[-1])
            yield None

    at = np.arange(len(ATTRIBUTES))
    series = [
        bars(at + 0.36 * i - 0.18, [values[f"{a}_{name}"] for a in ATTRIBUTES], 0.34, i, name)
        for i, name in enumerate(LANGUAGES)
    ]
    panel = chart(
        "accuracies",
        axis("attribute", -0.5, len(at) - 0.5, range(len(at)), names=list(ATTRIBUTES)),
        ACCURACY,
        [*series, markers(at, chances, "ink", "chance")],
    )
    values["lowest"] = min(values.values())
    return Outcome(values, ["learnt" if all(learnt) else "partly"], [panel])


def examples(_: int) -> list[Row]:
    images, facts = held_out()
    parity, size, stroke, slant = facts.T[1:]
    return [
        row("large_thick", images[(size == 1) & (stroke == 1)][:10]),
        row("small_left", images[(size == 0) & (slant == 0)][:10]),
        row("thin_odd", images[(stroke == 0) & (parity == 1)][:10]),
    ]


EXPERIMENT = Experiment(
    run,
    examples,
    percentages([*(f"{a}_{language}" for a in ATTRIBUTES for language in LANGUAGES), "lowest"]),
    scores=("digit_english", "digit_korean", "lowest"),
)
