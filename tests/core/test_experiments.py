"""The contract of every experiment, on shortened runs, and the parts that they are made of."""

import inspect
import json
import re
import unicodedata
from functools import cache

import numpy as np
import pytest
from scipy.stats import ttest_rel

from unfold_build.generated.strings import catalogues
from unfold_lab.data.image_sets.canvas_digits import CLEAN, SIDE
from unfold_lab.labs.evaluate.experiments import (
    NAMES,
    calibration,
    captions,
    load,
    rotation,
    shift,
    shortcut,
    transfer,
)
from unfold_lab.labs.evaluate.experiments.search import fits, search
from unfold_lab.labs.evaluate.experiments.training import Training, compare, split_digits
from unfold_lab.labs.evaluate.experiments.vocabulary import MEANINGS, WORDS, read_phrase
from unfold_lab.objectives.infonce import OBJECTIVE as INFONCE
from unfold_lab.objectives.supervised import OBJECTIVE as SUPERVISED
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import finish

STRINGS = catalogues()
EFFORT = 0.02


@cache
def shortened(name, seed=0):
    """All that it yields, and its outcome."""
    captions._trained.clear()  # or it would skip its training, after some other tests
    work, shares = load(name).run(seed, EFFORT), []
    try:
        while True:
            shares.append(next(work))
    except StopIteration as end:
        return [share for share in shares if share is not None], end.value


def words_of(name, language="en"):
    start = f"evaluate.experiment.{name}."
    items = STRINGS[language].items()
    return {key.removeprefix(start): text for key, text in items if key.startswith(start)}


@pytest.mark.parametrize("name", NAMES)
def test_progress_rises_to_the_end_and_the_values_are_those_declared(name):
    shares, outcome = shortened(name)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.2
    assert shares[-1] == pytest.approx(1)
    assert outcome.values.keys() == load(name).printed.keys() >= set(load(name).scores)
    json.dumps(outcome.values, allow_nan=False)


@pytest.mark.parametrize("name", NAMES)
def test_the_seed_and_nothing_else_decides_the_numbers(name):
    first, other = shortened(name)[1], shortened(name, 2**32 - 1)[1]
    assert finish(load(name).run(0, EFFORT)).values == first.values != other.values


@pytest.mark.parametrize("name", NAMES)
def test_it_has_just_the_words_that_it_uses(name):
    experiment, outcome = load(name), shortened(name)[1]
    used = {"name", "question", "guess", "moral", "step.1", "step.2", "step.3"}
    used |= {f"score.{score}" for score in experiment.scores}
    for row in experiment.examples(0):
        assert row["images"]["ink"].shape == (10, SIDE**2)
        used.add(row["word"])
    for panel in outcome.panels:
        used.add(f"panel.{panel['title']}")
        for axis in (panel[side] for side in ("across", "up") if side in panel):
            used |= {axis["name"], *axis["names"]}
        for part in panel.get("series") or panel["marks"]:
            used |= {part.get("legend"), *part.get("classes", ())} - {None}
    words = words_of(name)
    verdicts = {word.removeprefix("verdict.") for word in words if word.startswith("verdict.")}
    assert words.keys() - {f"verdict.{verdict}" for verdict in verdicts} == used
    assert set(outcome.verdicts) <= verdicts

    # Whichever way the numbers fall, there is a sentence, and it names only values that exist.
    source = inspect.getsource(experiment.run.conclude if experiment.parts else experiment.run)
    compared = re.findall(r'f"(\w+)_\{(?:compare|cost)', source)
    chosen = re.findall(r'"(\w+)" if [^"\n]*(?:"\w+"[^"\n]*)*? else "(\w+)"', source)
    ways = {f"{start}_{way}" for start in compared for way in ("higher", "level", "lower")}
    assert verdicts == ways | {word for pair in chosen for word in pair}
    for verdict in verdicts:
        assert set(re.findall(r"\{(\w+)", words[f"verdict.{verdict}"])) <= outcome.values.keys()


def test_a_comparison_agrees_with_the_paired_t_test():
    random, seen = np.random.default_rng(0), set()
    for _ in range(300):
        a, b = random.random((2, 450)) < random.uniform(0.7, 0.8, (2, 1))
        test = ttest_rel(a.astype(float), b.astype(float))
        if abs(test.pvalue - 0.05) > 0.002:  # the normal and Student's limits differ this little
            way = "level" if test.pvalue > 0.05 else "higher" if test.statistic > 0 else "lower"
            assert compare(a, b) == way
            seen.add(way)
    assert len(seen) == 3
    assert compare(a, a) == "level"


def test_one_lucky_draw_of_labels_is_no_win():
    a, b = np.ones((2, 5, 200), bool)
    b[0, :100] = False
    assert (compare(a[0], b[0]), compare(a, b)) == ("higher", "level")


def test_fine_tuning_starts_from_the_encoder_and_leaves_it_alone():
    X, y, *_ = split_digits()
    training = Training(0, 1)
    encoder = finish(training.train(INFONCE, X, y, steps=3, share=0))
    before = encoder.encode(X)
    for rate, same in ((0, True), (0.01, False)):
        tuning = training.train(
            SUPERVISED, X[:25], y[:25], steps=2, share=0, rate=rate, start=encoder
        )
        assert np.array_equal(finish(tuning).encode(X), before) == same
    assert np.array_equal(encoder.encode(X), before)


def test_a_mark_is_two_pixels_that_no_other_class_has():
    classes = np.arange(10)
    marks = shortcut.with_marks(np.zeros((10, SIDE**2)), classes)
    assert (marks.sum(axis=1) == 2).all()
    assert marks.sum(axis=0).max() == 1
    y = np.repeat(classes, 100)
    swaps = set(zip(y, shortcut.other_classes(y, 0), strict=True))
    assert swaps == {(a, b) for a in classes for b in classes if a != b}


def test_images_turn_and_move_as_numpy_would_have_them():
    X = CLEAN.images.X[:20]
    squares = X.reshape(-1, SIDE, SIDE)
    assert np.array_equal(rotation.turned(X), np.rot90(squares, 2, (1, 2)).reshape(X.shape))
    moved = shift.moved(X, 2, Random(0, Stream.SAMPLE)).reshape(squares.shape)
    left, right = (np.isclose(moved, np.roll(squares, by, 2)).all(axis=(1, 2)) for by in (-2, 2))
    assert (left ^ right).all()
    assert 0 < left.sum() < len(X)


def test_labelled_rows_are_balanced_and_never_shared():
    y = split_digits()[1]
    new = y[y >= 5] - 5
    for labels, sets, each in (
        (y, calibration.labelled_rows(y, 3), [10] * 10),
        (new, transfer.draws(new, 3), [5] * 5),
    ):
        assert len(set(np.concatenate(sets))) == len(sets) * sum(each)
        assert all(np.bincount(labels[rows]).tolist() == each for rows in sets)


def test_the_images_look_as_their_captions_say():
    images, facts = captions.held_out()
    squares = images.reshape(-1, SIDE, SIDE)
    down, across = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2

    def mean_of(word, measure):
        chosen = squares[fits([word], facts)]
        return (chosen * measure).sum() / chosen.sum()

    # Ink at the top right and the bottom left leans to the right.
    left, upright, right = (mean_of(word, -down * across) for word in ("left", "upright", "right"))
    assert left < -0.3 < upright < 0.6 < right
    assert mean_of("large", down**2) > 1.5 * mean_of("small", down**2)
    assert images[fits(["thick"], facts)].mean() > 1.3 * images[fits(["thin"], facts)].mean()


def test_every_caption_is_true_of_its_image_and_every_word_is_trained():
    facts = np.tile(captions.held_out()[1], (4, 1))
    bags = captions.write_captions(facts, Random(0, Stream.VIEWS))
    assert bags.any(axis=0).all()
    for bag, one in zip(bags, facts, strict=True):
        words = [WORDS[i] for i in np.flatnonzero(bag)]
        assert words
        assert all(fits([word], one[None]) for word in words)


@pytest.mark.parametrize(
    ("phrase", "words", "unknown"),
    [
        ("A thick Seven.", "thick seven", ""),
        ("left-leaning sixes or 9s", "left six 9", ""),
        ("not a purple 7", "7", "not purple"),
        ("17 often tone", "", "17 often tone"),
        ("<b>7</b> 🙂", "", "<b>7</b> 🙂"),
        ("왼쪽으로 기울어진 굵은 숫자 칠을", "왼쪽 굵은 칠", ""),
        ("왼쪽으로기운큰7이", "왼쪽 큰 7", ""),
        ("큰이 작은 2가", "큰 이 작은 2", ""),
        ("칠과 팔로 짝수인 것 말고", "칠 팔 짝수", "말고"),
        ("사과 오이 이사 구름 칠판", "", "사과 오이 이사 구름 칠판"),
        (unicodedata.normalize("NFD", "가는 홀수"), "가는 홀수", ""),
        ("굵은 ㅊ", "굵은", "ㅊ"),
        ("수" * 99 + "x", "", "수" * 99 + "x"),
    ],
)
def test_a_phrase_is_cut_into_known_and_unknown_words(phrase, words, unknown):
    assert read_phrase(phrase) == (words.split(), unknown.split())


def test_each_word_reads_as_itself_and_the_examples_have_no_other():
    assert all(read_phrase(word) == ([word], []) for word in MEANINGS)
    for language, strings in STRINGS.items():
        rows = [words_of("captions", language)[row["word"]] for row in captions.examples(0)]
        for text in (*rows, strings["evaluate.experiments.search.example"]):
            assert read_phrase(text.replace(",", "")).unknown == []


def test_a_list_of_phrases_is_scored_as_the_experiment_scores_it():
    values, net = shortened("captions")[1].values, finish(captions.train(0, EFFORT))
    answer = search(net, "짝수, 홀수, 보라색,")
    assert answer["unknown"] == ["보라색"]
    assert answer["classifier"]["accuracy"] == values["parity_korean"]
    assert answer["classifier"]["images"] == sum(p["fitting"] for p in answer["phrases"]) == 450
    assert search(net, "even 7")["phrases"][0]["fitting"] == 0
    assert search(net, "7, 칠")["classifier"] is None
    assert search(net, " the , ") == {"unknown": [], "phrases": [], "classifier": None}
