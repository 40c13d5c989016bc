"""What the page can ask of the experiments."""

from collections.abc import Callable
from typing import Any

from unfold_lab.labs.evaluate.experiments import load
from unfold_lab.labs.evaluate.experiments.experiment import Row
from unfold_lab.work import Work


def experiment(name: str, seed: int) -> Work[dict[str, Any]]:
    outcome = yield from load(name).run(seed, 1)
    return outcome._asdict()


def experiment_examples(name: str, seed: int) -> list[Row]:
    return load(name).examples(seed)


def experiment_search(text: str, seed: int) -> Work[dict[str, Any]]:
    from unfold_lab.labs.evaluate.experiments import captions, search

    return search.search((yield from captions.train(seed, 1)), text)


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (experiment, experiment_examples, experiment_search)
}
