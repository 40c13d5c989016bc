"""Each concept figure shows its claim, and prints what an independent calculation gives."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest
from scipy import signal, special, stats
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from unfold_build.generated.strings import catalogues
from unfold_build.places import ROOT
from unfold_lab.labs.concepts.figures import (
    FIGURES,
    concentration,
    equivariance,
    invariance,
    projection,
    separation,
    sphere,
    stability,
    triplet,
    warp,
)
from unfold_lab.labs.concepts.jobs import JOBS
from unfold_lab.labs.concepts.settings import SETTINGS
from unfold_lab.labs.setting import Choice, Integer
from unfold_lab.labs.spaces.config import make_config
from unfold_lab.labs.spaces.run import Run
from unfold_lab.labs.wire import encode
from unfold_lab.randomness import Stream

SEEDS = range(8)
TRAIN, TEST = Stream.TRAINING_POINTS, Stream.TEST_POINTS
MANUAL = (ROOT / "docs/building.md").read_text(encoding="utf-8")
KEYS = (ROOT / "docs/reference.md").read_text(encoding="utf-8").partition("### Concepts")[2]


def values(figure, **settings):
    return FIGURES[figure].show(**settings).values


def along(figure, name, key, levels, **settings):
    return np.array([values(figure, **{key: level}, **settings)[name] for level in levels])


def reference_probe(Z, y):
    return make_pipeline(StandardScaler(), LogisticRegression(C=100, tol=1e-9)).fit(Z, y)


def slopes(f, x, h=1e-6):
    steps = h * np.eye(x.size).reshape(-1, *x.shape)
    return np.array([(f(x + step) - f(x - step)) / (2 * h) for step in steps])


def any_value(setting, random):
    if isinstance(setting, Choice):
        return str(random.choice(setting.choices))
    inside = random.integers if isinstance(setting, Integer) else random.uniform
    middle = max(0, setting.low)
    return [
        setting.low,
        setting.high,
        middle,
        np.asarray(inside(setting.low, setting.high)).item(),
    ][random.integers(4)]


def words_of(figure, panels):
    words = {"name", "question", "notice", "why", "try", *(f"score.{s}" for s in figure.scores)}
    for control in (control for control in figure.controls if control.widget):
        choices = getattr(control.setting, "choices", ())
        words |= {control.key, *(f"{control.key}.{choice}" for choice in choices)}
    for panel in panels:
        words |= {f"panel.{panel['title']}", *(grip["name"] for grip in panel.get("handles", ()))}
        for part in panel.get("marks") or panel["series"]:
            words |= {part.get("legend"), *part.get("classes", ())}
            if tabled := part.get("tabled"):
                words |= {tabled["word"], *tabled["classes"]}
        axes = [panel[side]["name"] for side in ("across", "up") if panel.get(side)]
        words |= {name for name in axes if re.fullmatch("[a-z_]{2,}", name)}
    return words - {None}


def limits(panel):
    return [panel.get(part) for part in ("window", "across", "up")]


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_keeps_the_contract(name):
    figure, random = FIGURES[name], np.random.default_rng(0)
    keys = {control.key for control in figure.controls}
    assert 1 <= sum(control.widget is not None for control in figure.controls) <= 4
    for control in figure.controls:
        words = {k: v for k, v in vars(control.setting).items() if k in ("label", "choice_labels")}
        assert replace(SETTINGS[control.key], **words) == control.setting
    assert not keys & figure.printed.keys()
    slots = set(re.findall(r"@(\w+)@", " ".join(figure.formulas)))
    assert slots
    assert slots | set(figure.scores) <= keys | figure.printed.keys()
    row = next(line for line in KEYS.splitlines() if line.startswith(f"| `{name}` |"))
    assert [key for key in keys - {"seed"} | figure.printed.keys() if f"`{key}`" not in row] == []

    seen, notices = figure.show().panels, set()
    for _ in range(25):
        settings = {c.key: any_value(c.setting, random) for c in figure.controls} | {"seed": 1}
        with np.errstate(divide="raise", invalid="raise"):
            picture = figure.show(**settings)
        assert picture.values.keys() == figure.printed.keys()
        assert all(np.isfinite(array).all() for array in encode(picture._asdict())[1])
        chosen = {key: value for key, value in settings.items() if isinstance(value, str)}
        still = figure.show(**chosen, seed=1).panels
        assert list(map(limits, picture.panels)) == list(map(limits, still))
        seen += picture.panels
        notices.add(picture.notice)
    prefix = f"concepts.figure.{name}."
    worded = {key.removeprefix(prefix) for key in catalogues()["en"] if key.startswith(prefix)}
    assert worded == words_of(figure, seen) | notices


def test_the_manuals_example_is_a_figure_with_all_its_words():
    scope = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], scope)
    figure, strings = scope["FIGURE"], re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1]
    picture = figure.show(gain=2)
    assert picture.values == {"output": pytest.approx(np.tanh(2))}
    worded = {key.removeprefix("concepts.figure.squash.") for key in json.loads(strings)}
    assert worded == words_of(figure, picture.panels)


@pytest.mark.parametrize("seed", SEEDS)
def test_warping_takes_the_rings_from_chance_to_perfect(seed):
    accuracy = along("warp", "accuracy", "strength", [0, 0.3, 0.5, 0.65, 0.8, 1], seed=seed)
    assert 0.45 < accuracy[0] < 0.55
    assert accuracy[0] < accuracy[1] < accuracy[2] < 1
    assert (accuracy[3:] == 1).all()

    def z(X):
        return np.c_[X[:, 0], 0.6 * X[:, 1] + 0.4 * ((X**2).sum(axis=1) - 2.2)]

    (X, y), (X_test, y_test) = warp.rings(seed, TRAIN), warp.rings(seed, TEST)
    assert np.hypot(*X[y == 1].T).max() < 1.2  # the inner ring, as in the first lab
    probe = reference_probe(z(X), y)
    loss = log_loss(y, probe.predict_proba(z(X)))
    expected = {"accuracy": probe.score(z(X_test), y_test), "loss": loss}
    assert values("warp", strength=0.4, seed=seed) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_widest_direction_is_not_the_one_that_classifies(seed):
    variances, accuracies = projection.sweep(seed)
    assert abs(projection.ANGLES[variances.argmax()] - 90) >= 84
    assert abs(projection.ANGLES[accuracies.argmax()] - 90) <= 6
    assert accuracies[0] <= 0.62
    assert accuracies[30] >= 0.94
    (X, y), (X_test, y_test) = projection.cloud(seed, TRAIN), projection.cloud(seed, TEST)
    assert abs(projection.principal_direction(X) @ PCA(1).fit(X).components_[0]) > 0.999999
    u = np.array([[0.5], [3**0.5 / 2]])
    expected = {
        "variance": (u.T @ np.cov(X.T, bias=True) @ u).item(),
        "accuracy": reference_probe(X @ u, y).score(X_test @ u, y_test),
    }
    assert values("projection", angle=60, seed=seed) == pytest.approx(expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_separation_agrees_with_scipy_and_a_line_misses_nested_classes(seed):
    shape = separation.TURN * [2, 0.5]
    a = separation.Gaussian(np.array([-0.5, -0.2]), 0.4 * shape)
    b = separation.Gaussian(np.array([0.3, 0.2]), 0.9 * shape)
    X = np.stack(np.meshgrid(*[np.arange(-8, 8, 0.02)] * 2), axis=-1).reshape(-1, 2)
    first, second = (stats.multivariate_normal(g.mean, g.A @ g.A.T).pdf(X) / 5000 for g in (a, b))
    shown = values("separation", elongation=4, seed=seed)
    assert shown["ratio"] == pytest.approx((0.8**2 + 0.4**2) / ((0.16 + 0.81) * 4.25))
    assert shown["bayes_accuracy"] == pytest.approx(np.maximum(first, second).sum(), abs=1e-4)
    says_b = reference_probe(*separation.sample(a, b, seed, TRAIN)).predict(X)
    assert shown["accuracy"] == pytest.approx(np.where(says_b, second, first).sum(), abs=3e-4)
    start = values("separation", seed=seed)
    assert start["bayes_accuracy"] - start["accuracy"] > 0.05
    nested = values("separation", mean_b_x=-0.5, mean_b_y=-0.2, seed=seed)
    assert nested["ratio"] == 0
    assert nested["accuracy"] < 0.62 < 0.7 < nested["bayes_accuracy"]


def test_the_probe_never_beats_the_bayes_rule():
    random, controls = np.random.default_rng(0), FIGURES["separation"].controls
    drawn = [{c.key: any_value(c.setting, random) for c in controls} for _ in range(150)]
    for settings in [*drawn, *({"spread_a": s} for s in (0.8, 0.9, 0.899999, 0.95))]:
        shown = values("separation", **settings)
        assert shown["accuracy"] - 1e-7 <= shown["bayes_accuracy"] <= 1 + 1e-7, settings


@pytest.mark.parametrize("elongation", [1, 2.5, 4])
@pytest.mark.parametrize("spread_b", [0.2, 0.4, 0.45, 1.2])
def test_the_bayes_boundary_is_a_line_only_when_the_covariances_agree(spread_b, elongation):
    panel = FIGURES["separation"].show(spread_b=spread_b, elongation=elongation).panels[0]
    logits = panel["marks"][0]["shading"]["logits"].reshape(64, 64)
    bend = max(np.abs(np.diff(logits, 2, axis=axis)).max() for axis in (0, 1))
    assert (bend < 1e-3) == (spread_b == 0.4)


@pytest.mark.parametrize("seed", SEEDS)
def test_suppressing_a_coordinate_helps_one_task_and_hurts_the_other_gradually(seed):
    x, y = (np.array(invariance.sweep(task, seed)) for task in "xy")
    assert x[0] < 0.8 < 0.88 < x[-1]
    assert y[0] > 0.88
    assert 0.45 < y[-1] < 0.55
    assert np.diff(x).min() > -0.01
    assert np.diff(y).max() < 0.01
    assert np.sum((y < y[0] - 0.03) & (y > 0.55)) >= 4
    assert min(x[14], y[14]) >= 0.85  # the lesson's hint, s = 0.7


@pytest.mark.parametrize(("task", "column"), [("x", 0), ("y", 1)])
def test_the_nearest_neighbour_score_is_scikit_learns(task, column):
    X, noise = invariance.test_points(0)
    scores = [
        KNeighborsClassifier(1)
        .fit(known * [1, 0.4] + known_noise, known[:, column] > 0)
        .score(X * [1, 0.4] + noise, X[:, column] > 0)
        for known, known_noise in zip(*invariance.labelled_points(0, task), strict=True)
    ]
    other = "y" if task == "x" else "x"
    assert values("invariance", suppress=0.6, task=task)["accuracy"] == pytest.approx(
        np.mean(scores)
    )
    shown = values("invariance", suppress=0.6, task=other)
    assert shown["other_accuracy"] == pytest.approx(np.mean(scores))


@pytest.mark.parametrize("digit", range(10))
def test_a_shift_moves_the_maps_and_the_pixels_but_not_the_pooled_vector(digit):
    images = load_digits().images[:10] / 16  # the data set starts with 0 to 9
    maps = [signal.correlate2d(images[digit], k).clip(0) for k in equivariance.FILTERS]
    other = np.sort(np.linalg.norm(images - images[digit], axis=(1, 2)))[1]
    nearest = images[np.argsort(np.linalg.norm(images - images[digit], axis=(1, 2)))[1]]
    its_maps = [signal.correlate2d(nearest, k).clip(0) for k in equivariance.FILTERS]
    in_z = np.linalg.norm(np.sum(np.subtract(maps, its_maps), axis=(1, 2))) / 16**2
    for right, up in np.ndindex(7, 7):
        shown = values("equivariance", digit=digit, shift_x=right - 3, shift_y=up - 3)
        moved = np.pad(images[digit], ((6 - up, up), (right, 6 - right)))
        distance = np.linalg.norm(moved - np.pad(images[digit], 3))
        assert shown["pixel_distance"] == pytest.approx(distance)
        assert shown["other_distance"] == pytest.approx(other)
        assert shown["other_pooled_distance"] == pytest.approx(in_z)
        assert shown["pooled"] == pytest.approx([m.sum() / 16**2 for m in maps])
        assert shown["map_error"] == shown["pooled_distance"] == 0
        assert abs(right - 3) < 2 or distance > other


def test_the_local_lipschitz_constants_are_those_worked_by_hand():
    for x1, x2 in np.random.default_rng(0).uniform(-1.1, 1.1, (20, 2)):
        at = {"point_x": x1, "point_y": x2, "radius": 0.02}
        expected = {
            "raw": 1,
            "polar": max(1, 1 / np.hypot(x1, x2)),
            "product": np.linalg.norm([[x2, x1], [1, 1]], 2),
        }
        for phi, constant in expected.items():
            shown = values("stability", phi=phi, **at)
            assert shown["lipschitz"] == pytest.approx(constant, rel=1e-5)
            assert phi == "polar" or shown["stretch"] == pytest.approx(constant, rel=0.02)


def test_polar_blows_up_at_the_origin_and_at_the_seam():
    def at(x1, x2):
        return values("stability", point_x=x1, point_y=x2, radius=0.1)

    assert at(0.01, 0)["lipschitz"] == pytest.approx(100)
    assert at(0, 0) == at(-0.8, 0) == {"lipschitz": None, "stretch": None}
    for gap in (0.05, 0.01, -0.01, 0.0001):
        jump = 2 * np.pi - np.arctan(abs(gap) / 0.6)
        assert at(-0.6, gap)["stretch"] == pytest.approx(jump / abs(gap), rel=1e-3)
    assert at(-0.8, 0.05)["stretch"] > 100 > 1.3 > at(0.8, 0.05)["stretch"]


def test_the_net_is_the_first_labs():
    run = Run(make_config())
    list(run.seek(stability.TRAINING_STEPS))
    phi, x = stability.feature_map("net", 0), np.array([0.3, -0.2])
    assert phi(run.points.X) == pytest.approx(run.z(), abs=1e-4)
    W1, W2 = (W.astype(float) for W in run.model.matrices[:2])
    jacobian = slopes(lambda x: np.tanh(W2 @ np.r_[np.tanh(W1 @ np.r_[x, 1]), 1]), x)
    shown = values("stability", phi="net", point_x=0.3, point_y=-0.2)
    assert shown["lipschitz"] == pytest.approx(np.linalg.norm(jacobian, 2), rel=1e-3)
    on_arms = stability.jacobian_norm("net", 0, run.points.X)
    grid = np.random.default_rng(0).uniform(-0.7, 0.7, (4000, 2))
    between = grid[np.abs(run.model.readout().decision_function(phi(grid)).ravel()) < 1]
    assert 2 * np.median(on_arms) < np.median(stability.jacobian_norm("net", 0, between))


def test_the_page_gets_the_net_trained_in_slices():
    assert len(list(JOBS["show"]("stability", {"phi": "net", "seed": 77}))) >= 8
    assert list(JOBS["show"]("stability", {"phi": "net", "seed": 77, "radius": 0.1})) == []


def test_the_triplet_opens_with_a_loss_that_is_worked_by_hand():
    shown = values("triplet")
    assert (shown["loss"], shown["pair_loss"]) == pytest.approx((1.0125 - 1.64 + 1, 1.0125))
    close = values("triplet", margin=2, negative_x=0.3, negative_y=0.4)
    assert (close["loss"], close["pair_loss"]) == pytest.approx((2.7625, 1.0125 + 1.5**2))


@pytest.mark.parametrize("loss", [triplet.triplet_loss, triplet.pair_loss])
def test_the_arrows_are_the_gradients(loss):
    random = np.random.default_rng(0)
    for X, m in zip(random.uniform(-2, 2, (50, 3, 2)), random.uniform(0, 3, 50), strict=True):
        numeric = slopes(lambda X, m=m: loss(*X, m)[0], X)
        assert loss(*X, m)[1].ravel() == pytest.approx(numeric, abs=1e-6)


@pytest.mark.parametrize("margin", [0, 1, 3])
def test_the_loss_is_zero_just_outside_the_drawn_circle_and_not_inside(margin):
    for x1, x2 in FIGURES["triplet"].show(margin=margin).panels[0]["marks"][1]["xy"][::12]:
        inside, outside = (
            values("triplet", margin=margin, negative_x=k * x1, negative_y=k * x2)["loss"]
            for k in (0.99, 1.01)
        )
        assert inside > outside == 0


def test_cooling_favours_the_hardest_negative_and_the_gradient_peaks_on_the_way():
    s = np.array([0.82, 0.68, 0.42, 0.25, 0.1, -0.05, -0.18, -0.35])
    taus = np.arange(5, 151) / 100
    assert (np.diff(along("temperature", "hardest_share", "tau", taus)) < 0).all()
    assert taus[along("temperature", "gradient_norm", "tau", taus).argmax()] == 0.12
    for tau in taus[::15]:
        shown = values("temperature", tau=tau)
        gradient = slopes(lambda s, tau=tau: -special.log_softmax(s / tau)[0], s)
        assert shown["probabilities"] == pytest.approx(special.softmax(s / tau))
        assert shown["loss"] == pytest.approx(-special.log_softmax(s / tau)[0])
        assert shown["gradient_norm"] == pytest.approx(np.linalg.norm(gradient))
        drawn = [bar["y"] for bar in FIGURES["temperature"].show(tau=tau).panels[0]["series"]]
        assert np.concatenate(drawn) == pytest.approx(gradient[1:] / gradient[1:].sum(), abs=1e-6)
        assert shown["hardest_share"] == pytest.approx(gradient[1] / gradient[1:].sum())


@pytest.mark.parametrize("seed", SEEDS)
def test_alignment_alone_collapses_and_uniformity_alone_ignores_the_kinds(seed):
    for weight in (0.3, 0.6, 1):
        assert values("sphere", align_weight=weight, uniform_weight=0, seed=seed)["spread"] < 0.05
    assert (
        np.diff(along("sphere", "spread", "uniform_weight", [0, 0.1, 0.3, 1], seed=seed)) > 0
    ).all()
    both, pushed = values("sphere", seed=seed), values("sphere", align_weight=0, seed=seed)
    assert min(both["spread"], pushed["spread"]) > 0.69
    assert both["alignment"] < 0.6 < 1.4 < pushed["alignment"]
    # With both, each kind has an arc of its own, and the arcs go all the way round.
    angles = sphere.descend(1, 1, seed)[0][-1] % (2 * np.pi)
    kinds, around = sphere.KINDS[angles.argsort()], np.sort(angles)
    assert np.sum(kinds != np.roll(kinds, 1)) == 3
    gaps = np.degrees(np.diff(around, append=around[0] + 2 * np.pi))
    assert 3 < gaps.min() < gaps.max() < 45


def test_alignment_and_uniformity_are_their_definitions():
    def by_definition(angles):
        z = np.exp(1j * angles)
        squares = np.abs(z[:, None] - z) ** 2
        others = squares[~np.eye(len(z), dtype=bool)]
        return np.array([(sphere.POSITIVES * squares).sum(), np.log(np.exp(-2 * others).mean())])

    angles = sphere.descend(1, 1, 0)[0][20]
    shown = values("sphere", step=20)
    assert [shown["alignment"], shown["uniformity"]] == pytest.approx(by_definition(angles))
    assert 2 - 2 * shown["cosine"] == pytest.approx(shown["alignment"])
    gradients = np.array(sphere.terms(angles)[2:]).T
    assert gradients == pytest.approx(slopes(by_definition, angles), abs=1e-7)


@pytest.mark.parametrize("seed", range(4))
def test_the_variance_of_random_cosines_is_one_over_d(seed):
    for d in (2, 3, 10, 128, 1024):
        # (c + 1) / 2 has a beta distribution.
        law = stats.beta((d - 1) / 2, (d - 1) / 2, loc=-1, scale=2)
        shown = values("concentration", dim=d, seed=seed)
        assert shown["expected_variance"] == pytest.approx(law.var())
        assert shown["variance"] == pytest.approx(1 / d, rel=0.08)
        assert shown["near_right"] == pytest.approx(1 - 2 * law.sf(0.173648), abs=0.025)
        c = concentration.COSINES
        assert concentration.density(c, d) == pytest.approx(law.pdf(c))
