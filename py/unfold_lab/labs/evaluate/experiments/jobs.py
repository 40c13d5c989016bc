"""What the page can ask of the experiments."""

from typing import cast

from unfold_lab.labs.evaluate.experiments import load
from unfold_lab.labs.evaluate.experiments.experiment import InParts, Outcome, Row
from unfold_lab.labs.evaluate.experiments.search_results import Results
from unfold_lab.work import Work


def experiment(name: str, seed: int) -> Work[Outcome]:
    return load(name).run(seed, 1)


def experiment_part(name: str, seed: int, part: str) -> Work[str]:
    return cast(InParts, load(name).run).part(part, seed, 1)


def experiment_outcome(name: str, found: list[str]) -> Outcome:
    return cast(InParts, load(name).run).outcome(found)


def experiment_examples(name: str, seed: int) -> list[Row]:
    return load(name).examples(seed)


def experiment_search(text: str, seed: int) -> Work[Results]:
    from unfold_lab.labs.evaluate.experiments import captions, search

    return search.search((yield from captions.train(seed, 1)), text)
