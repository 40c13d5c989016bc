"""PCA, t-SNE and UMAP of a sample of a source, each with its trustworthiness."""

import json
import zlib
from collections.abc import Generator
from typing import Any, NamedTuple

import numpy as np

from unfold_lab.arrays import Floats, Integers
from unfold_lab.evaluate.neighbours import on_the_sphere
from unfold_lab.labs.drawing.plane import framed
from unfold_lab.labs.evaluate.recent import Recent
from unfold_lab.labs.evaluate.rows import Source
from unfold_lab.labs.evaluate.sources import rows_of
from unfold_lab.projections.layout import Layout
from unfold_lab.projections.principal_plane import principal_plane
from unfold_lab.projections.ranking import Ranking, rank, standardised
from unfold_lab.projections.trustworthiness import chance, trustworthiness
from unfold_lab.projections.tsne import TSNE
from unfold_lab.projections.umap import UMAP
from unfold_lab.randomness import Random, Stream
from unfold_lab.work import Work

MAX_ROWS = 1000
NEIGHBOURS = 5  # of trustworthiness, as in scikit-learn
KEPT_SAMPLES = 2

Job = Generator[Any, None, dict[str, Any]]


class Sample(NamedTuple):
    ranking: Ranking
    plane: Floats
    explained: float | None  # the plane's share of the variance; None if all rows are alike


_kept = Recent[Sample](KEPT_SAMPLES)


def stratified(y: Integers, size: int, seed: int) -> Integers:
    """At most `size` rows, in order: one of each class, and the rest in proportion."""
    shuffled = Random(seed, Stream.SAMPLE).permutation(len(y))
    turn = np.empty(len(y))
    for label in range(y.max() + 1):
        members = shuffled[y[shuffled] == label]
        turn[members] = (np.arange(len(members)) + 0.5) / max(1, len(members))
        turn[members[:1]] = 0
    return np.sort(np.argsort(turn, kind="stable")[:size])


def picture_sample(source: Source) -> Job:
    """Which rows the pictures show. It also does the work that all three share."""
    rows = yield from rows_of(source)
    chosen = stratified(rows.y, MAX_ROWS, source["seed"]).astype(np.int32)
    yield from _sample_of(source)
    y = rows.y[chosen].astype(np.int32)
    return {
        "tag": f"{zlib.crc32(chosen.tobytes() + y.tobytes()):08x}",
        "total": len(rows.y),
        "rows": chosen,
        "y": y,
        "classes": list(rows.classes),
        "names": None if rows.names is None else [rows.names[row] for row in chosen],
        "ink": None if rows.images is None else rows.images[chosen].astype(np.float32),
    }


def picture(source: Source, method: str, setting: int = 0, seed: int = 0) -> Job:
    """`setting` is t-SNE's perplexity or UMAP's neighbours. Yields the picture as it forms."""
    sample = yield from _sample_of(source)
    n = len(sample.plane)
    used: float | None = None
    if method == "pca":
        Y = sample.plane
    elif method == "tsne":
        tsne = TSNE(setting, random_state=seed)
        used, Y = tsne.perplexity_for(n), (yield from _forming(tsne, sample))
    else:
        umap = UMAP(setting, random_state=seed)
        used, Y = umap.neighbours_for(n), (yield from _forming(umap, sample))
    k = min(NEIGHBOURS, (n - 1) // 2)
    is_scored = k > 0 and sample.explained is not None
    score = trustworthiness(sample.ranking, (yield from rank(Y)), k) if is_scored else None
    return {
        "xy": framed(Y),
        "trustworthiness": score,
        "chance": chance(n, k) if is_scored else None,
        "k": k,
        "used": used,
        "explained": sample.explained,
    }


def _forming(layout: Layout, sample: Sample) -> Generator[object, None, Floats]:
    for share in layout.arrange(sample.ranking, sample.plane):
        yield share and (lambda share=share: {"share": share, "xy": framed(layout.embedding_)})
    return layout.embedding_


def _sample_of(source: Source) -> Work[Sample]:
    key = json.dumps(source | {"k": None}, sort_keys=True)
    if sample := _kept.get(key):
        return sample
    rows = yield from rows_of(source)
    Z: Floats = rows.Z[stratified(rows.y, MAX_ROWS, source["seed"])].astype(np.float64)
    if source["metric"] == "cosine":
        Z = on_the_sphere(Z)
    ranking = yield from rank(Z)
    plane = yield from principal_plane(Z)
    variance = standardised(Z).var(axis=0).sum()
    explained = min(1, float(plane.var(axis=0).sum() / variance)) if variance else None
    return _kept.keep(key, Sample(ranking, plane, explained))
