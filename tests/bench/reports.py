"""Evaluate's report on large embeddings, beside the same scores from scikit-learn."""

from time import perf_counter

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import softmax
from scipy.stats import entropy
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from bench.files import page_with_file
from bench.table import Row
from unfold_lab.data.splits import stratified_split

ROWS, DIMENSIONS, CLASSES = 10_000, 1_024, 100
APART = 0.15  # the classes' centres, in units of the noise: the probe gets about 85% right

# The clock starts once the file has been read. `run` waits for the last score.
TIMED_REPORT = """async () => {
  await unfold.open(picker.files[0]);
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  const cells = () => [...document.querySelectorAll("[data-score] > td:first-of-type")];
  const shown = () => cells().filter((cell) => /\\d/.test(cell.textContent));
  let first;
  new MutationObserver(() => (first ??= shown().length ? seconds() : undefined))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
  await unfold.run();
  const scores = shown().map((cell) => [cell.parentNode.dataset.score, cell.textContent]);
  return { first, whole: seconds(), scores: Object.fromEntries(scores) };
}"""


def large_report(new_page, site_url, folder):
    random = np.random.default_rng(0)
    y = np.arange(ROWS) % CLASSES
    centres = APART * random.normal(size=(CLASSES, DIMENSIONS))
    Z = (centres[y] + random.normal(size=(ROWS, DIMENSIONS))).astype(np.float32)
    np.savez(path := folder / "large.npz", embeddings=Z, labels=y)
    with new_page() as page:
        page_with_file(page, f"{site_url}#lab=evaluate&source=own", path)
        ours = page.evaluate(TIMED_REPORT)
    with threadpool_limits(1):
        began = perf_counter()
        scores = in_scikit_learn(Z, y, stratified_split(y, 0))
        theirs = perf_counter() - began
    for name in ("probe", "knn", "map", "effective_rank"):
        shown = ours["scores"][name].replace(",", "")
        value = float(shown.rstrip("%")) / (100 if "%" in shown else 1)
        assert value == pytest.approx(scores[name], rel=0.03), f"the two disagree on {name}"
    yield Row(
        f"Evaluate's report on {ROWS:,} × {DIMENSIONS:,}, {CLASSES} classes",
        f"{ours['whole']:.1f} s",
        f"scikit-learn on one thread: {theirs:.1f} s",
        f"{ours['whole'] / theirs:.2f}× the time",
        "≤ 3× (1×)",
        ours["whole"] <= 3 * theirs,
    )
    yield Row("Its first score", f"{ours['first']:.1f} s", target="≤ 2 s", met=ours["first"] <= 2)


def in_scikit_learn(Z, y, train):
    """The scores that cost anything, with the page's choices for large input."""
    X, labels, queries, truth = Z[train], y[train], Z[~train], y[~train]

    def probe(rows):
        line = make_pipeline(StandardScaler(), LogisticRegression(max_iter=500))
        return line.fit(X[rows], labels[rows])

    p = probe(slice(None)).predict_proba(queries)
    held = np.arange(len(X)) // CLASSES % 4 == 0
    logits = probe(~held).decision_function(X[held]).astype(float)
    temperature = minimize_scalar(
        lambda T: metrics.log_loss(labels[held], softmax(logits / T, axis=1)), bounds=(0.01, 100)
    )
    nearness, relevant = -metrics.euclidean_distances(queries, X), truth[:, None] == labels
    clusters = KMeans(CLASSES, n_init=3, random_state=0).fit(X).predict(Z)
    spectrum = PCA(svd_solver="covariance_eigh").fit(Z.astype(float)).singular_values_
    return {
        "probe": metrics.accuracy_score(truth, p.argmax(axis=1)),
        "nll": metrics.log_loss(truth, p),
        "temperature": temperature.x,
        "knn": KNeighborsClassifier().fit(X, labels).score(queries, truth),
        "map": metrics.label_ranking_average_precision_score(relevant, nearness),
        "ndcg": metrics.ndcg_score(relevant, nearness, k=10),
        "ari": metrics.adjusted_rand_score(y, clusters),
        "nmi": metrics.normalized_mutual_info_score(y, clusters),
        "effective_rank": np.exp(entropy(spectrum)),
    }
