"""A report as one object, to print or to save. The page's exports are these too."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from unfold_lab.evaluate.case import AnyPart, Case, Score
from unfold_lab.evaluate.difference import differences
from unfold_lab.evaluate.neighbours import VOTERS
from unfold_lab.spreadsheet import as_csv

FORMAT_VERSION = 1
COLUMNS = ("source", "score", "value", "chance", "low", "high")


class Summary(ABC):
    @abstractmethod
    def plain(self) -> dict[str, Any]:
        """Everything, as JSON would hold it."""

    @abstractmethod
    def table(self) -> Iterator[tuple[str, str, Score]]:
        """Each score, after its source and its name."""

    @abstractmethod
    def settings(self) -> dict[str, object]:
        """The distance, k and seed of the scores."""

    def to_json(self) -> str:
        whole = {"format": "unfold-report", "version": FORMAT_VERSION} | self.plain()
        return json.dumps(whole, ensure_ascii=False, allow_nan=False)

    def to_csv(self) -> str:
        settings = self.settings()
        own = {"knn": settings | {"k": VOTERS}}  # the vote does not follow the setting
        rows = ((*row, *own.get(str(row[1]), settings).values()) for row in self._rows())
        return as_csv([(*COLUMNS, *settings), *rows])

    def __repr__(self) -> str:
        def written(cell: object) -> str:
            return "" if cell is None else f"{cell:.4f}" if isinstance(cell, float) else str(cell)

        rows = [list(map(written, row)) for row in (COLUMNS, *self._rows())]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def _rows(self) -> list[tuple[object, ...]]:
        return [
            (source, name, score.value, score.chance, *(score.interval or (None, None)))
            for source, name, score in self.table()
        ]


@dataclass(frozen=True, eq=False, repr=False)
class Report(Summary):
    case: Case
    parts: dict[str, AnyPart]
    name: str = "z"
    left_out: int = 0  # rows of the file that could not be used
    notes: Sequence[str] = ()  # on how the file was read

    @property
    def scores(self) -> dict[str, float | None]:
        """As `unfold.read()` has them."""
        return {name: s.value for part in self.parts.values() for name, s in part.scores.items()}

    @property
    def warnings(self) -> dict[str, int]:
        """Each kind that applies, with its count."""
        listed = self.parts["checks"].details["warnings"] if "checks" in self.parts else []
        found = {warning["key"]: warning["values"]["count"] for warning in listed}
        stopped = sum(not part.details.get("converged", True) for part in self.parts.values())
        found |= {"not_converged": stopped, "left_out": self.left_out}
        return {key: count for key, count in found.items() if count}

    def settings(self) -> dict[str, object]:
        return {"metric": self.case.metric, "k": self.case.k, "seed": self.case.random_state}

    def plain(self) -> dict[str, Any]:
        case = self.case
        return {
            "source": self.name,
            "rows": {"train": len(case.y_train), "test": len(case.y_test)},
            "dimensions": case.Z.shape[1],
            "classes": list(case.classes),
            "settings": self.settings(),
            "scores": self.scores,
            "warnings": self.warnings,
            "notes": list(self.notes),
            "parts": {name: part.plain() for name, part in self.parts.items()},
        }

    def table(self) -> Iterator[tuple[str, str, Score]]:
        for part in self.parts.values():
            yield from ((self.name, name, score) for name, score in part.scores.items())
        for key, count in self.warnings.items():
            yield self.name, f"warning_{key}", Score(count)
        for note in self.notes:
            yield self.name, f"note: {note}", Score(None)


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Summary):
    first: Report
    second: Report

    @property
    def differences(self) -> dict[str, Score]:
        """first − second, for the parts that both have."""
        return {
            name: score
            for key, part in self.first.parts.items()
            if key in self.second.parts
            for name, score in differences(part, self.second.parts[key]).items()
        }

    def settings(self) -> dict[str, object]:
        """In a notebook the seeds may differ, and then both are given."""
        a, b = self.first.settings(), self.second.settings()
        return {key: a[key] if a[key] == b[key] else f"{a[key]}, {b[key]}" for key in a}

    def plain(self) -> dict[str, Any]:
        gaps = {name: asdict(score) for name, score in self.differences.items()}
        return {"first": self.first.plain(), "second": self.second.plain(), "differences": gaps}

    def table(self) -> Iterator[tuple[str, str, Score]]:
        yield from self.first.table()
        yield from self.second.table()
        yield from (("difference", name, score) for name, score in self.differences.items())
