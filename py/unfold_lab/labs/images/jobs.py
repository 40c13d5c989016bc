"""What the page can ask of the lab. Each request carries its recipe; runs are only a cache."""

from collections.abc import Callable
from typing import Any

from unfold_lab.data.canvas import canvas_digits
from unfold_lab.labs.images import looks
from unfold_lab.labs.images.picture import frame
from unfold_lab.labs.images.run import Recipe
from unfold_lab.labs.images.runs import seek
from unfold_lab.labs.images.scores import scores
from unfold_lab.work import Work

LOOKS: dict[str, Callable[..., Any]] = {
    look.__name__: look for look in (looks.inputs, looks.neighbours, looks.collapse, looks.decoded)
}


def show(recipe: Recipe, step: int, seconds: float) -> Work[Any]:
    """The frame at that step, or at the one that training reaches in that time."""
    return frame((yield from seek(recipe, step, seconds)))


def score(recipe: Recipe, step: int) -> Work[Any]:
    return (yield from scores((yield from seek(recipe, step))))


def look(recipe: Recipe, step: int, what: str, **details: Any) -> Work[Any]:
    return LOOKS[what]((yield from seek(recipe, step)), **details)


def read(recipe: Recipe, step: int) -> Work[Any]:
    moment = yield from seek(recipe, step)
    return {
        "step": step,
        "z": moment.z.tolist(),
        "y": moment.data.y.tolist(),
        "train": moment.data.train.tolist(),
        "scores": (yield from scores(moment)),
    }


def thumbnails(digits: str) -> dict[str, Any]:
    X, y, train = canvas_digits(digits)
    return {"ink": looks.ink(X[~train]), "labels": y[~train].tolist()}


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (show, score, look, read, thumbnails, looks.previews)
}
