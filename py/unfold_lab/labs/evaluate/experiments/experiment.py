"""What an experiment declares, and what it ends in. A word is the end of a key in i18n/."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from unfold_lab.arrays import Floats
from unfold_lab.labs.answers import Arrays, as_text, from_text
from unfold_lab.labs.drawing.chart import axis
from unfold_lab.labs.drawing.panel import Panel
from unfold_lab.labs.drawing.tiles import Tiles, tiles
from unfold_lab.work import Work, one_of

ACCURACY = axis("accuracy", 0, 1.04, percent=True)


class Row(TypedDict):
    word: str
    images: Tiles


@dataclass(frozen=True)
class Outcome:
    values: dict[str, float]
    verdicts: list[str]  # a word for each sentence, chosen by the values
    panels: list[Panel]


Found = dict[str, dict[str, Floats]]  # each part's arrays, by its name. All arrive as float64


@dataclass(frozen=True)
class InParts:
    """A run whose parts need nothing of each other, so that the page can give each to a worker."""

    names: tuple[str, ...]
    work: Callable[[str, int, float], Work[Arrays]]  # takes a name, the seed and the effort
    conclude: Callable[[Found], Outcome]

    def part(self, name: str, seed: int, effort: float) -> Work[str]:
        return as_text((yield from self.work(name, seed, effort)))

    def outcome(self, parts: list[str]) -> Outcome:
        return self.conclude(dict(zip(self.names, map(from_text, parts), strict=True)))

    def __call__(self, seed: int, effort: float) -> Work[Outcome]:
        """One part after another."""
        parts = []
        for done, name in enumerate(self.names):
            parts.append((yield from one_of(len(self.names), done, self.part(name, seed, effort))))
        return self.outcome(parts)


@dataclass(frozen=True)
class Experiment:
    # Takes the seed, and an effort that is 1 unless a test wants a shorter run.
    run: Callable[[int, float], Work[Outcome]]
    examples: Callable[[int], list[Row]]  # what it works on, for that seed
    printed: dict[str, int | Literal["%"]]  # each value, with its decimals or as a percentage
    scores: tuple[str, ...]  # those of them that are printed large

    @property
    def parts(self) -> tuple[str, ...]:
        return self.run.names if isinstance(self.run, InParts) else ()


def row(word: str, images: Floats, *, signed: bool = False) -> Row:
    """A row of example images. If `signed`, negative ink is drawn in a colour of its own."""
    return {"word": word, "images": tiles(images, channels=1, signed=signed)}


def percentages(names: Sequence[str]) -> dict[str, int | Literal["%"]]:
    return dict.fromkeys(names, "%")
