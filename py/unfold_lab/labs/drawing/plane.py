"""A panel that the plane draws, and its marks. app/views/panel/parts.ts is the other end.

A word, such as a legend's, is the end of a key in i18n/. Anything else, such as x₁, is a symbol.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from unfold_lab.arrays import Flags, Floats, Integers

Panel = dict[str, Any]
Mark = dict[str, Any]
Window = tuple[float, float, float, float]  # left, bottom, right, top
# A number is that class's colour.
Tone = int | Literal["ink", "muted", "faint"]

CELLS = 64


def plane(
    title: str,
    window: Window,
    marks: Iterable[Mark],
    axes: tuple[str, str] | None = None,
    handles: Sequence[dict[str, Any]] = (),
) -> Panel:
    parts = {"window": window, "axes": axes, "marks": list(marks), "handles": handles}
    return {"kind": "plane", "title": title, **parts}


def handle(name: str) -> dict[str, Any]:
    """Drags the keys <name>_x and <name>_y."""
    return {"name": name}


def dial(key: str, radius: float) -> dict[str, Any]:
    """Turns a line through the origin, whose angle in degrees is this key."""
    return {"name": key, "radius": radius}


def square(reach: float) -> Window:
    return (-reach, -reach, reach, reach)


def framed(Y: Floats) -> Floats:
    """Centred, and within ±1 at one scale for both axes."""
    Y = Y - (Y.min(axis=0) + Y.max(axis=0)) / 2
    return floats(Y / (abs(Y).max() or 1))


def on_circle(angles: ArrayLike) -> Floats:
    """Unit vectors, along a new last axis."""
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


CIRCLE = on_circle(np.linspace(0, 2 * np.pi, 97))


def cells(window: Window) -> Floats:
    """CELLS × CELLS positions from corner to corner, in reading order."""
    left, bottom, right, top = window
    x1, x2 = np.meshgrid(np.linspace(left, right, CELLS), np.linspace(top, bottom, CELLS))
    return np.column_stack([x1.ravel(), x2.ravel()])


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=np.float32)


def points(
    X: ArrayLike,
    y: Integers | Sequence[int],
    legend: Sequence[str] = (),
    *,
    wrong: Flags | None = None,
    hollow: bool = False,
    piles: bool = False,
    size: float | None = None,
) -> Mark:
    """Points in their classes' shapes and colours. The legend names the classes in order."""
    flags = None if wrong is None else wrong.astype(np.uint8)
    look = {"wrong": flags, "hollow": hollow, "piles": piles, "size": size, "classes": legend}
    return {"kind": "points", "xy": floats(X), "labels": np.asarray(y, np.uint8), **look}


def dots(
    X: ArrayLike, tone: Tone, radius: float, legend: str | None = None, *, hollow: bool = False
) -> Mark:
    look = {"tone": tone, "radius": radius, "hollow": hollow, "legend": legend}
    return {"kind": "dots", "xy": floats(X), **look}


def paths(
    lines: ArrayLike,
    tone: Tone,
    width: float = 2,
    legend: str | None = None,
    *,
    dashed: bool = False,
) -> Mark:
    """One line (points, 2), or several (lines, points, 2)."""
    xy = floats(lines)
    joined = np.ones(xy.shape[:-1], np.uint8)
    joined[..., :1] = 0
    look = {"tone": tone, "width": width, "dashed": dashed, "legend": legend}
    return {"kind": "path", "xy": xy, "joined": joined, **look}


def area(outline: ArrayLike, tone: Tone, opacity: float = 0.15, legend: str | None = None) -> Mark:
    look = {"tone": tone, "opacity": opacity, "legend": legend}
    return {"kind": "area", "xy": floats(outline), **look}


def arrows(starts: ArrayLike, moves: ArrayLike, tone: Tone, legend: str | None = None) -> Mark:
    xy = np.hstack([floats(starts), floats(starts) + floats(moves)])
    return {"kind": "arrows", "xy": xy, "tone": tone, "legend": legend}


def label(at: ArrayLike, text: str, offset: tuple[float, float] = (0, 0)) -> Mark:
    """`offset` is in pixels, to the right and down."""
    look = {"text": text, "offset": offset, "tone": "ink"}
    return {"kind": "label", "at": floats(at).tolist(), **look}


def image(
    ink: Floats, box: Window, tone: Tone, legend: str | None = None, *, smooth: bool = False
) -> Mark:
    """Rows of pixels from the top, each from 0 (clear) to 1."""
    look = {"tone": tone, "smooth": smooth, "legend": legend}
    return {"kind": "image", "ink": floats(ink), "columns": ink.shape[1], "box": box, **look}


def telling(mark: Mark) -> Mark:
    """A mark that gives a score away, and so is hidden while the scores are covered."""
    return mark | {"telling": True}


def tabled(mark: Mark, word: str | None, classes: Sequence[str] = ()) -> Mark:
    """Names a mark in the table of data, where its legend does not. None leaves it out."""
    return mark | {"tabled": {"word": word, "classes": classes}}


def regions(logit: Callable[[Floats], Floats], window: Window, legend: str | None = None) -> Mark:
    """Shades a classifier of two classes, and draws its boundary, where the logit is 0."""
    logits = logit(cells(window)).ravel()
    probabilities = (1 + np.tanh(logits / 2)) / 2
    shading = {"size": CELLS, "logits": floats(logits), "probabilities": floats(probabilities)}
    return {"kind": "regions", "shading": shading | {"torn": None}, "legend": legend}
