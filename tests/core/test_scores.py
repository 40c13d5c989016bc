"""Every score of the report, against scikit-learn."""

import csv
import io
import itertools
import json
import tracemalloc
from functools import cache

import numpy as np
import pytest
from scipy.stats import ttest_rel
from sklearn import datasets, metrics
from sklearn.calibration import CalibratedClassifierCV, calibration_curve
from sklearn.cluster import KMeans
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from unfold_lab.data.digits import load_digits
from unfold_lab.evaluate import calibration, clustering, compare, neighbours, report, retrieval
from unfold_lab.evaluate.case import Case
from unfold_lab.evaluate.intervals import paired_accuracies
from unfold_lab.evaluate.kmeans import assign, k_means
from unfold_lab.evaluate.parts import part
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import finish

approx = pytest.approx


def blobs(seed, sizes, dimensions=6):
    random = np.random.default_rng(seed)
    y = random.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return random.normal(size=(len(sizes), dimensions))[y] + random.normal(
        size=(len(y), dimensions)
    ), y


INPUTS = {
    "digits": load_digits,
    "wine": lambda: datasets.load_wine(return_X_y=True),
    "unbalanced": lambda: blobs(0, (200, 30, 12, 6)),
    "two classes": lambda: blobs(1, (90, 30), 2),
    "ties": lambda: (np.round(blobs(2, (60, 60, 40), 3)[0]), blobs(2, (60, 60, 40), 3)[1]),
    "noise": lambda: (np.random.default_rng(3).normal(size=(160, 20)), np.arange(160) % 4),
}
each_input = pytest.mark.parametrize("name", INPUTS)


@cache
def judged(name, metric="euclidean"):
    made = report(*INPUTS[name](), metric=metric)
    case = made.case
    return made, (case.Z[case.train], case.y_train), (case.Z[~case.train], case.y_test)


def reference_probe(Z, y):
    return make_pipeline(StandardScaler(), LogisticRegression(tol=1e-9, max_iter=5000)).fit(Z, y)


def bare_case(Z, y, train, **settings):
    return Case(Z, y, train, tuple(map(str, range(y.max() + 1))), **settings)


def test_the_known_answers_on_clean_digits():
    scores = judged("digits")[0].scores
    assert (scores["probe"], scores["knn"]) == (437 / 450, 445 / 450)


@each_input
def test_the_probe_and_its_calibration(name):
    made, training, (Z, y) = judged(name)
    probe = reference_probe(*training)
    P, predicted = probe.predict_proba(Z), probe.predict(Z)
    details = made.parts["probe"].details
    assert made.scores["probe"] == approx(probe.score(Z, y))
    assert details == {
        "confusion": metrics.confusion_matrix(y, predicted).tolist(),
        "converged": True,
    }
    assert made.scores["nll"] == approx(metrics.log_loss(y, P), abs=1e-3)
    assert made.scores["brier"] == approx(
        metrics.brier_score_loss(y, P, scale_by_half=False), abs=1e-3
    )
    accuracy, confidence = calibration_curve(predicted == y, P.max(axis=1), n_bins=10, pos_label=1)
    counts = np.histogram(P.max(axis=1), np.linspace(0, 1, 11))[0]
    error = counts[counts > 0] @ abs(accuracy - confidence) / len(y)
    assert made.scores["ece"] == approx(error, abs=2e-3)


@each_input
def test_the_temperature_is_scikit_learns(name):
    _, training, (Z, y) = judged(name)
    probe = reference_probe(training[0][::2, :8], training[1][::2])
    Z = Z[:, :8]
    log_p = probe.predict_log_proba(Z).T
    T = finish(calibration.fit_temperature(log_p, y))
    folds = [(np.arange(len(y)),) * 2]
    reference = CalibratedClassifierCV(FrozenEstimator(probe), method="temperature", cv=folds)
    expected = reference.fit(Z, y).predict_proba(Z)
    assert approx(expected, abs=0.01) == np.exp(calibration.scaled(log_p, T)).T


def test_the_temperature_never_sees_a_test_label_and_cools_an_overfitted_probe():
    for seed in range(3):
        Z, y = np.random.default_rng(seed).normal(size=(240, 80)), np.arange(240) % 3
        train = np.arange(240) < 150
        scores = report(Z, y, train).scores
        assert scores["temperature"] > 3
        assert scores["scaled_nll"] < scores["nll"] / 1.5
        other = bare_case(Z, np.where(train, y, 0), train)
        assert (
            finish(part(other, "temperature")).scores["temperature"].value == scores["temperature"]
        )


@pytest.mark.parametrize(
    ("name", "metric"),
    # Between equal angles, rounding decides what ties.
    [case for case in itertools.product(INPUTS, neighbours.METRICS) if case != ("ties", "cosine")],
)
def test_knn_and_retrieval(name, metric):
    made, (Z, y), (Q, labels) = judged(name)
    case = bare_case(made.case.Z, made.case.y, made.case.train, metric=metric)
    found = finish(part(case, "neighbours"))
    every = slice(None, None, 9 if name == "digits" else 1)
    distances = metrics.pairwise_distances(Q, Z, metric)
    relevant = labels[:, None] == y
    pairs = list(zip(relevant[every], -distances[every], strict=True))
    precisions = [metrics.average_precision_score(*pair) for pair in pairs]
    assert found.rows["map"][every] == approx(precisions)
    assert found.scores["map"].value == approx(found.rows["map"].mean())
    assert found.scores["ndcg"].value == approx(metrics.ndcg_score(relevant, -distances, k=10))
    # Precision at 10, with the rows that tie for tenth place counted in proportion.
    tenth = np.sort(distances)[:, [9]]
    inside, tied = distances < tenth, distances == tenth
    share = (relevant * tied).sum(axis=1) / tied.sum(axis=1)
    hits = (relevant * inside).sum(axis=1) + (10 - inside.sum(axis=1)) * share
    assert found.scores["precision"].value == approx(np.mean(hits / 10))
    assert found.scores["recall"].value == approx(np.mean(hits / relevant.sum(axis=1)))
    # scikit-learn leaves open which of two equally near rows votes. Here the earlier one does.
    distances += 1e-12 * np.arange(len(y))
    voters = KNeighborsClassifier(metric="precomputed").fit(np.zeros((len(y), len(y))), y)
    assert found.scores["knn"].value == approx(voters.score(distances, labels))


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e140, 0), (1e-140, 0), (1, 1e6)])
def test_distances_in_float32_survive_any_scale(metric, scale, shift, monkeypatch):
    monkeypatch.setattr(neighbours, "MOST_IN_FLOAT64", 0)
    Z, _ = blobs(0, (50, 50))
    shift *= metric == "euclidean"
    moved = Z * scale + shift
    found = neighbours.Distances(moved[10:], metric).to(moved[:10])
    expected = metrics.pairwise_distances(Z[:10], Z[10:], metric)
    assert found / (scale if metric == "euclidean" else 1) == approx(expected, abs=1e-4)


def test_a_query_finds_scikit_learns_neighbours():
    made, training, _ = judged("wine")
    row = int(np.flatnonzero(~made.case.train)[3])
    found = finish(retrieval.query(made.case, row))
    distances, rows = KNeighborsClassifier(10).fit(*training).kneighbors(made.case.Z[[row]])
    assert found.rows == np.flatnonzero(made.case.train)[rows[0]].tolist()
    assert found.distances == approx(distances[0])


def test_chance_average_precision_is_the_mean_over_every_order():
    for R in (1, 2, 4):
        orders = set(itertools.permutations([1] * R + [0] * (5 - R)))
        mean = np.mean([metrics.average_precision_score(order, range(5)) for order in orders])
        assert retrieval.chance_average_precision(np.array([R]), 5) == approx([mean])


def test_a_z_that_says_nothing_scores_at_chance():
    random = np.random.default_rng(0)
    y = random.choice(3, 4000, p=[0.6, 0.3, 0.1])
    for found in report(random.normal(size=(4000, 4)), y).parts.values():
        for name, score in found.scores.items():
            if name not in {"knn", "effective_rank", "temperature"}:
                assert score.value == approx(score.chance, abs=0.05), name  # 3 standard errors


@each_input
def test_clustering(name):
    made, (Z, _), _ = judged(name)
    case, K = made.case, len(made.case.classes)
    clusters = finish(clustering.find_clusters(case))
    assert made.scores["ari"] == approx(metrics.adjusted_rand_score(case.y, clusters))
    assert made.scores["nmi"] == approx(metrics.normalized_mutual_info_score(case.y, clusters))
    table = metrics.cluster.contingency_matrix(clusters, case.y)
    assert made.scores["purity"] == approx(table.max(axis=1).sum() / len(case.y))
    X = (Z - Z.mean(axis=0)).astype(np.float32)
    centres = finish(k_means(X, K, 10, Random(0, Stream.WEIGHTS)))
    inertia = ((X - centres[assign(X, centres)]) ** 2).sum()
    assert inertia == approx(KMeans(K, n_init=10, random_state=0).fit(X).inertia_, rel=0.02)


@each_input
def test_geometry(name):
    made = judged(name)[0]
    Z, y = made.case.Z, made.case.y
    values = np.linalg.svd(Z - Z.mean(axis=0), compute_uv=False)
    shares = values / values.sum()
    assert made.parts["geometry"].details["spectrum"] == approx(shares, abs=1e-7)
    entropy = -np.sum(shares * np.log(shares + 1e-300))
    assert made.scores["effective_rank"] == approx(np.exp(entropy), rel=1e-5)
    pairs = list(itertools.combinations([Z[y == k] for k in set(y)], 2))
    between = sum(((a.mean(axis=0) - b.mean(axis=0)) ** 2).sum() for a, b in pairs)
    within = sum(a.var(axis=0).sum() + b.var(axis=0).sum() for a, b in pairs)
    assert made.scores["separation"] == approx(between / within)


def test_more_labels_help_and_shuffled_ones_do_not():
    made = judged("digits")[0]
    curve = made.parts["label_curve"].details
    assert curve["shots"] == [1, 2, 5, 10, 20, 50, 100]
    assert curve["mean"] == sorted(curve["mean"])
    assert made.scores["shuffled_test"] < 0.2 < made.scores["shuffled_train"]


def test_warnings_name_leaks_tiny_classes_and_constant_columns():
    Z, y = blobs(0, (40, 40, 4))
    made = report(Z, y)
    assert made.warnings == {"tiny_classes": 1}
    train = made.case.train
    Z[:, 2] = 0
    copy = np.flatnonzero(~train)[5]
    Z[copy] = Z[train][0]
    Z[copy, 2] = -0.0
    Z[np.flatnonzero(train)[1]] = Z[train][2]  # twins within the training rows leak nothing
    warnings = report(Z, y, train).parts["checks"].details["warnings"]
    firsts = {warning["key"]: warning["values"]["first"] for warning in warnings}
    assert firsts == {"leakage": [copy], "tiny_classes": [2], "constant_columns": [2]}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("factors", [{1: 1e3}, {1: 1e3, 4: 1e3}, {0: 1e3, 2: 1e6, 5: 1e3}])
def test_columns_in_far_smaller_units_are_said_to_dominate(seed, factors):
    Z, y = blobs(seed, (40, 40))
    Z[0, 0] = 9999
    assert report(Z, y).warnings == {}
    Z[:, 3] /= 1000  # the other five are too many to be the exception
    assert report(Z, y).warnings == {}
    Z[:, 3] *= 1000
    Z[:, list(factors)] *= list(factors.values())
    [warning] = report(Z, y).parts["checks"].details["warnings"]
    assert (warning["key"], warning["values"]["first"]) == ("dominant_column", list(factors))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("Z", "y", "train"),
    [
        (np.full((20, 3), 0.1), np.arange(20) % 2, None),
        (np.zeros((20, 1)), np.arange(20) % 3, None),
        (np.eye(4), [0, 0, 1, 1], None),
        (np.eye(4), [0, 1, 2, 2], None),
        (np.eye(4), [0, 1, 2, 2], [True, True, False, False]),
        (np.eye(4), [0, 1, 2, 3], [True, False, False, False]),
        (np.eye(2)[np.arange(40) % 2], np.arange(40) % 2, None),
        (blobs(0, (9, 9))[0] * 1e149, blobs(0, (9, 9))[1], None),
        (blobs(0, (9, 9))[0].astype(np.float32) * 1e37, blobs(0, (9, 9))[1], None),
    ],
)
@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_degenerate_input_gives_numbers_or_nulls(Z, y, train, metric):
    made = report(Z, y, train, metric=metric)
    saved = json.loads(compare(made, made).to_json())  # which refuses NaN
    assert 0 <= saved["first"]["scores"]["probe"] <= 1
    assert {gap["value"] for gap in saved["differences"].values()} <= {0, None}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((np.eye(4), [0, 1, 1]), "shape"),
        ((np.full((4, 2), np.nan), [0, 0, 1, 1]), "NaN"),
        ((np.eye(4), [0, 1, 1, np.nan]), "missing"),
        ((np.eye(4), "aaaa"), "one label"),
        ((np.eye(4), [1] * 4), "two classes"),
        ((np.eye(4), [0, 0, 1, 1], [0, 2]), "boolean"),
        ((np.eye(4), [0, 0, 1, 1], [True] * 4), "test rows"),
    ],
)
def test_bad_arrays_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        report(*arguments)


@pytest.mark.parametrize("odds", [(0.02, 0.005), (0.1, 0.1), (0.3, 0.05)])
def test_the_interval_on_a_difference_covers_the_truth(odds):
    draws = np.random.default_rng(0).choice(3, (1000, 200), p=[*odds, 1 - sum(odds)])
    low, high = np.transpose([paired_accuracies(draw != 1, draw != 0) for draw in draws])
    assert 0.93 < np.mean((low <= odds[0] - odds[1]) & (odds[0] - odds[1] <= high)) < 0.995


def test_a_comparison_is_paired_and_exports_names_as_text():
    Z, y = blobs(0, (200, 200, 200))
    whole, half = report(Z, y, name="=cmd()"), report(Z[:, :2], y)
    both = compare(whole, half)
    terms = [made.parts["neighbours"].rows["map"] for made in (whole, half)]
    expected = ttest_rel(*terms).confidence_interval()
    assert both.differences["map"].interval == approx(expected, abs=1e-3)
    assert both.differences["probe"].interval[0] > 0
    rows = list(csv.DictReader(io.StringIO(both.to_csv().removeprefix("\ufeff"))))
    assert {row["source"] for row in rows} == {"'=cmd()", "z", "difference"}
    assert {(row["metric"], row["seed"]) for row in rows} == {("euclidean", "0")}
    assert {(row["score"] == "knn", row["k"]) for row in rows} == {(True, "5"), (False, "10")}
    assert float(rows[0]["value"]) == whole.scores["probe"]
    with pytest.raises(ValueError, match="same labels"):
        compare(whole, report(Z, y, random_state=1))


def test_a_cancelled_part_goes_on_where_it_stopped():
    made = judged("wine")[0]
    case = bare_case(made.case.Z, made.case.y, made.case.train)
    first = part(case, "neighbours")
    *_, reached = itertools.islice(first, 10)
    first.close()
    assert next(part(case, "neighbours")) > reached
    assert finish(part(case, "neighbours")).scores == made.parts["neighbours"].scores


def test_memory_does_not_grow_with_the_square_of_the_rows():
    def peak(rows):
        Z, y = blobs(0, (rows // 2, rows // 2))
        case = bare_case(Z, y, np.arange(rows) % 4 > 0)
        tracemalloc.start()
        for name in ("checks", "neighbours", "geometry"):
            finish(part(case, name))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(4000) < 5 * peak(1000)
