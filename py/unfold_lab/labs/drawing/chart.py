"""A panel that Plotly draws, and its series. Axes have fixed ranges, so that they hold still."""

from collections.abc import Iterable, Sequence
from typing import Any

from numpy.typing import ArrayLike

from unfold_lab.labs.drawing.plane import Panel, Tone, floats

Axis = dict[str, Any]
Series = dict[str, Any]


def chart(title: str, across: Axis, up: Axis, series: Iterable[Series]) -> Panel:
    return {"kind": "chart", "title": title, "across": across, "up": up, "series": list(series)}


def axis(
    name: str,
    low: float,
    high: float,
    ticks: Sequence[float] = (),
    *,
    names: Sequence[str] = (),
    log: bool = False,
    percent: bool = False,
) -> Axis:
    """`names` stand at the ticks, in place of their numbers."""
    look = {"ticks": list(ticks), "names": names, "log": log, "percent": percent}
    return {"name": name, "range": (low, high), **look}


def bars(x: ArrayLike, y: ArrayLike, width: float, tone: Tone, legend: str | None = None) -> Series:
    return _series("bars", x, y, tone, legend=legend, width=width)


def curve(
    x: ArrayLike, y: ArrayLike, tone: Tone, legend: str | None = None, *, dashed: bool = False
) -> Series:
    return _series("curve", x, y, tone, legend=legend, dashed=dashed)


def marker(x: float, y: float, tone: Tone) -> Series:
    """Where the controls now stand on a curve."""
    return _series("marker", [x], [y], tone)


def markers(x: ArrayLike, y: ArrayLike, tone: Tone, legend: str | None = None) -> Series:
    """Single results, as small dots."""
    return _series("markers", x, y, tone, legend=legend)


def _series(kind: str, x: ArrayLike, y: ArrayLike, tone: Tone, **look: object) -> Series:
    return {"kind": kind, "x": floats(x), "y": floats(y), "tone": tone, **look}
