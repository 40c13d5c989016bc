"""t-SNE, UMAP, the principal plane and trustworthiness, against scikit-learn and umap-learn."""

import numpy as np
import pytest
from scipy.optimize import curve_fit
from scipy.spatial.distance import pdist, squareform
from sklearn import datasets, decomposition, manifold
from sklearn.manifold._t_sne import _joint_probabilities
from sklearn.preprocessing import scale

from unfold_lab.projections import tsne, umap
from unfold_lab.projections.principal_plane import principal_plane
from unfold_lab.projections.ranking import rank
from unfold_lab.projections.trustworthiness import chance, trustworthiness
from unfold_lab.projections.tsne import TSNE
from unfold_lab.projections.umap import UMAP
from unfold_lab.work import finish

K = 5
LAYOUTS = pytest.mark.parametrize("layout", [TSNE, UMAP])


def noise(n, d, seed=0):
    return np.random.default_rng(seed).normal(size=(n, d))


def digits(n, seed):
    return np.random.default_rng(seed).permutation(datasets.load_digits().data)[:n]


DATA = {
    "digits": lambda seed: digits(1000, seed),
    "wine": lambda seed: scale(datasets.load_wine().data),
    "blobs": lambda seed: datasets.make_blobs(500, 20, centers=6, random_state=seed)[0],
}


def ranked(X):
    return finish(rank(X))


def trust(X, Y, k=K):
    return trustworthiness(ranked(X), ranked(Y), k)


@pytest.mark.parametrize("k", [1, 5, 12])
@pytest.mark.parametrize(
    "X",
    [DATA["wine"](0), noise(150, 300), noise(90, 8) + 1e6 * (np.arange(90) % 3)[:, None]],
    ids=["wine", "wide", "far apart"],
)
def test_trustworthiness_is_scikit_learns(X, k):
    Y = X[:, :2] + noise(len(X), 2, seed=1)
    expected = manifold.trustworthiness(
        squareform(pdist(X)), Y, n_neighbors=k, metric="precomputed"
    )
    # Distances that agree to float32's precision may swap ranks.
    assert trust(X, Y, k) == pytest.approx(expected, abs=1e-5)


def test_tied_distances_barely_move_trustworthiness():
    X = digits(300, 0)
    Y = finish(principal_plane(X))
    assert trust(X, Y) == pytest.approx(manifold.trustworthiness(X, Y), abs=1e-4)


def test_chance_is_the_trustworthiness_of_random_pictures():
    X = noise(12, 5)
    scores = [trust(X, noise(12, 2, seed), 4) for seed in range(1, 400)]
    assert np.mean(scores) == pytest.approx(chance(12, 4), abs=0.01)


@pytest.mark.parametrize(
    "X", [digits(300, 0), DATA["wine"](0), noise(200, 1024) / np.arange(1, 1025) ** 0.3]
)
def test_the_principal_plane_is_scikit_learns(X):
    Y = finish(principal_plane(X))
    expected = decomposition.PCA(2, svd_solver="full").fit_transform(X)
    assert Y / Y.std() == pytest.approx(expected / expected.std(), abs=1e-3)


def test_affinities_are_scikit_learns():
    X = noise(60, 6)  # few enough that every row is among the 3 · perplexity nearest
    expected = _joint_probabilities(squareform(pdist(X, "sqeuclidean")), 20, verbose=0)
    P = finish(tsne.affinities(ranked(X), 20))
    assert squareform(P) == pytest.approx(expected, abs=1e-6)


def test_the_gradient_of_tsne_matches_finite_differences():
    n = tsne.BLOCK + 6
    P, Y = finish(tsne.affinities(ranked(noise(n, 4)), 5)).astype(float), noise(2, n, seed=1)

    def loss(Y):
        w = 1 / (1 + pdist(Y.T, "sqeuclidean"))
        return -2 * squareform(P) @ np.log(w / w.sum())

    nudges = 1e-5 * np.eye(2 * n).reshape(-1, 2, n)
    expected = [(loss(Y + nudge) - loss(Y - nudge)) / 2e-5 for nudge in nudges]
    assert tsne.gradient(Y, P).ravel() == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("min_dist", [0, 0.1, 0.5, 1])
def test_umaps_curve_is_scipys_fit(min_dist):
    d = np.linspace(0, 3, 300)
    target = np.minimum(1, np.exp(min_dist - d))
    expected, _ = curve_fit(lambda d, a, b: 1 / (1 + a * d ** (2 * b)), d, target)
    assert umap.curve(min_dist) == pytest.approx(expected, rel=1e-3)


def test_both_keep_the_neighbours_of_wine_about_as_well_as_scikit_learns_tsne():
    X = DATA["wine"](0)
    expected = trust(X, manifold.TSNE(random_state=0).fit_transform(X))
    for seed in range(3):
        for layout in (TSNE, UMAP):
            Y = layout(random_state=seed).fit_transform(X)
            assert trust(X, Y) == pytest.approx(expected, abs=0.02)


@LAYOUTS
def test_the_seed_decides_the_picture_and_the_units_do_not(layout):
    X = noise(30, 5)
    Y = layout(random_state=1).fit_transform(X)
    for factor in (1, 2.0**900, 2.0**-900):
        assert np.array_equal(finish(layout(random_state=1).steps(factor * X)), Y)
    assert not np.allclose(layout(random_state=2).fit_transform(X), Y)


AWKWARD = {
    "constant": np.full((20, 3), 0.1),
    "two rows": noise(2, 3),
    "four rows": noise(4, 3),
    "one dimension": noise(40, 1),
    "all but one alike": np.eye(40, 1),
    "equally far apart": np.eye(12),
    "an outlier": np.vstack([np.full(3, 1e12), noise(40, 3)]),
}


@LAYOUTS
@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.filterwarnings("error")
def test_awkward_rows_get_a_picture_of_ordinary_size(layout, name):
    Y = layout().fit_transform(AWKWARD[name])
    assert Y.shape == (len(AWKWARD[name]), 2)
    assert abs(Y).max() < 1000
    assert (np.ptp(Y) == 0) == (name == "constant")


@LAYOUTS
@pytest.mark.parametrize("spread", [0, 1e-7], ids=["duplicates", "disconnected"])
def test_islands_stay_apart(layout, spread):
    island = np.arange(160) % 4
    Y = layout().fit_transform(np.eye(4)[island] + spread * noise(160, 4))
    assert (island[ranked(Y).rows[:, :K]] == island[:, None]).all()


@LAYOUTS
@pytest.mark.parametrize("X", [[[1.0, 2.0]], [[1.0], [np.nan]], [1.0, 2.0]])
def test_what_is_no_table_of_numbers_is_refused(layout, X):
    with pytest.raises(ValueError, match="finite numbers"):
        layout().fit_transform(X)


@pytest.mark.full
@pytest.mark.parametrize("name", DATA)
def test_tsne_is_as_trustworthy_as_scikit_learns(name):
    compare(name, TSNE, manifold.TSNE)


@pytest.mark.full
@pytest.mark.filterwarnings("ignore::FutureWarning")
def test_umap_builds_the_graph_of_umap_learn_and_is_as_trustworthy():
    # One test, since each process that runs umap-learn compiles it first.
    from umap import UMAP as REFERENCE

    X = DATA["wine"](0)
    graph = REFERENCE().fit(X).graph_.toarray()
    assert finish(umap.fuzzy_graph(ranked(X), 15)) == pytest.approx(graph, abs=3e-3)
    for name in DATA:
        compare(name, UMAP, lambda **seed: REFERENCE(n_jobs=1, **seed))


def compare(name, ours, theirs):
    """Prints the figures of docs/evaluate.md."""
    scores = np.array(
        [
            [
                manifold.trustworthiness(X, layout(random_state=seed).fit_transform(X))
                for layout in (ours, theirs)
            ]
            for seed, X in enumerate(map(DATA[name], range(5)))
        ]
    )
    gap = abs(scores[:, 0] - scores[:, 1]).max()
    print(f"{ours.__name__}, {name}: means {scores.mean(axis=0).round(3)}, widest gap {gap:.3f}")
    assert gap <= 0.02
