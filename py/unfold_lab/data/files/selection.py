"""From a table and its roles to the rows that can be used, with an account of all the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from unfold_lab.arrays import Flags, Floats, Integers
from unfold_lab.data.files.cells import is_missing, is_number, is_vector, tidy, with_unit
from unfold_lab.data.files.labels import in_order
from unfold_lab.data.files.numerals import read_vector, stacked
from unfold_lab.data.files.request import Limits
from unfold_lab.data.files.roles import Roles, refuse_bare_vectors, sides
from unfold_lab.data.files.table import Column, LeftOut, Table, listed, note
from unfold_lab.data.splits import stratified_split
from unfold_lab.limits import LARGEST_VALUE, MIN_ROWS
from unfold_lab.problem import Message, Problem
from unfold_lab.work import Work

_NAME_END = 160  # Characters. Long paths differ at the end.

Dropped = dict[int, tuple[str, str]]  # By row: the first reason found, and the column.


@dataclass(frozen=True)
class Embeddings:
    """Z has a row for each usable row of the file, in its order. y indexes `classes`.

    Rows with no labels all have the one class "".
    """

    Z: Floats = field(repr=False)
    y: Integers = field(repr=False)
    classes: list[str]
    train: Flags | None = field(default=None, repr=False)  # The file's own split.
    names: list[str] | None = field(default=None, repr=False)
    label: str = ""  # The column or array that gave y, and below, the one that gave `train`.
    split: str | None = None
    unused: list[str] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    feature_names: list[str | None] = field(default_factory=list, repr=False)
    notes: list[Message] = field(default_factory=list)

    def training_rows(self, random_state: int = 0) -> Flags:
        """The file's split, or else three quarters of each class."""
        return stratified_split(self.y, random_state) if self.train is None else self.train


def select(table: Table, roles: Roles, limits: Limits) -> Work[Embeddings]:
    columns, lines = table.columns, table.lines
    label, split, name = (None if j is None else columns[j] for j in roles[1:4])
    if limits.in_plane and (not label or len({*roles.features, roles.label}) != 3):
        raise Problem("table.choose_columns" if label else "table.no_label")
    features = [columns[j] for j in roles.features]
    if len(features) < 2 and not any(column.holds_vectors for column in features):
        refuse_bare_vectors(table)
    dropped: Dropped = {}
    Z = yield from _features(features, lines, dropped, limits)

    labels = label.labels() if label else []
    if label and limits.in_plane and not any(labels) and not any(label.cells):
        raise Problem("table.empty_column", column=label.title)
    _drop_missing(label, labels, "table.left_out.missing", dropped)
    marks = _marks(split) if split else ["train"] * len(lines)
    _drop_missing(split, marks, "own.left_out.no_side", dropped)
    labelled = {
        row: text or ""
        for row, text in enumerate(labels or [""] * len(lines))
        if row not in dropped
    }
    if len(labelled) < MIN_ROWS:
        raise _too_few(len(labelled), lines, dropped, limits)

    classes = _classes(Counter(labelled.values()), label.title, limits.classes) if label else [""]
    index_of = {text: index for index, text in enumerate(classes)}
    for row, text in labelled.items():
        if label and text not in index_of:
            dropped[row] = ("table.left_out.lone_class", label.title)
    kept = [row for row in labelled if row not in dropped]
    y = np.array([index_of[labelled[row]] for row in kept])
    train = np.array([marks[row] == "train" for row in kept])
    if split:
        _check_split(y, train, classes, split.title)

    spoken_for = {*roles.features, roles.label, roles.split}
    unused = [column for j, column in enumerate(columns) if j not in spoken_for]
    left_out = sorted(table.left_out + [LeftOut(lines[row], *why) for row, why in dropped.items()])
    notes = [*table.notes, *_label_notes(label, labels, roles.is_label_guessed)]
    if "val" in marks:
        notes.append(note("files.note.validation"))
    if not limits.in_plane and (idle := [c.title for c in unused if c is not name]):
        notes.append(note("files.note.unused", **listed(idle)))
    cells = name.cells if name else []
    return Embeddings(
        Z=Z[kept] if dropped else Z,
        y=y,
        classes=classes,
        train=train if split else None,
        names=[tidy(cells[row][-_NAME_END:]) for row in kept] if name else None,
        label=label.title if label else "",
        split=split.title if split else None,
        unused=[c.title for c in unused]
        + [other for other in table.sheets if other != table.sheet],
        left_out=left_out,
        feature_names=[c.name and with_unit(c.name, _unit(c)) for c in features],
        notes=notes + _left_out_notes(left_out),
    )


def _marks(split: Column) -> Sequence[str | None]:
    """Validation rows are the test rows if there are no others, and are otherwise left out."""
    marks = sides(split)
    if marks is None:
        raise Problem("own.not_a_split", column=split.title)
    return [None if mark == "val" else mark for mark in marks] if "test" in marks else marks


def _drop_missing(
    column: Column | None, cells: Sequence[str | None], reason: str, dropped: Dropped
) -> None:
    if column and None in cells:
        for row, cell in enumerate(cells):
            if cell is None:
                dropped.setdefault(row, (reason, column.title))


def _unit(column: Column) -> str:
    return column.numbers().unit if column.numeric else ""


def _features(
    columns: list[Column], lines: list[int], dropped: Dropped, limits: Limits
) -> Work[Floats]:
    parts = []
    for column in columns:
        yield None
        if column.holds_vectors and not limits.in_plane:
            values = yield from _vectors(column, lines, limits)
        elif column.numeric:
            values, _, ambiguous = column.numbers()
            if ambiguous is not None:
                line, value = lines[ambiguous], tidy(column.cells[ambiguous])
                raise Problem("table.ambiguous_number", line=line, column=column.title, value=value)
        else:
            raise Problem("table.not_numeric", column=column.title)
        parts.append(values[:, None] if values.ndim == 1 else values)
        _drop_unusable(column, parts[-1], dropped)
    width = sum(part.shape[1] for part in parts)
    if width < 2:
        raise Problem("own.too_few_dimensions", count=width)
    limits.check_shape(len(lines), width)
    return np.ascontiguousarray(parts[0] if len(parts) == 1 else np.hstack(parts))


def _vectors(column: Column, lines: list[int], limits: Limits) -> Work[Floats]:
    if column.values is None:
        vectors = []
        for line, cell in zip(lines, column.cells, strict=True):
            yield None
            if "..." in cell:
                raise Problem("own.shortened", line=line, column=column.title)
            vectors.append(read_vector(cell))
            limits.check_shape(len(lines), len(vectors[-1]))
        column.values = stacked(vectors)
    return column.values


def _drop_unusable(column: Column, values: Floats, dropped: Dropped) -> None:
    # The extremes carry any NaN with them, and take no second array of the full size.
    largest = np.maximum(values.max(axis=1, initial=0), -values.min(axis=1, initial=0))
    rows = np.flatnonzero(~(largest.astype(np.float64) < LARGEST_VALUE)).tolist()
    cells = column.cells if rows and column.packed else None
    for row in rows:
        place = int(np.argmin(np.abs(values[row].astype(np.float64)) < LARGEST_VALUE))
        if not np.isnan(values[row, place]):
            reason = "table.left_out.infinite"
        elif not cells or is_missing(tidy(cells[row])) or not np.isnan(values[row]).all():
            reason = "table.left_out.missing"
        elif is_vector(cells[row]):
            reason = "table.left_out.uneven"
        else:
            is_other_unit = is_number(cells[row])
            reason = "table.left_out.other_unit" if is_other_unit else "table.left_out.not_a_number"
        is_array = column.holds_vectors and not cells
        dropped.setdefault(row, (reason, f"#{place + 1}" if is_array else column.title))


def _too_few(count: int, lines: list[int], dropped: Dropped, limits: Limits) -> Problem:
    """Names the column that cost the most rows."""
    causes = Counter(column for _, column in dropped.values())
    if limits.in_plane or not causes:
        key = "table.too_few_rows" if limits.in_plane else "own.too_few_rows"
        return Problem(key, count=count, minimum=MIN_ROWS)
    column = causes.most_common(1)[0][0]
    line = min(lines[row] for row, (_, cause) in dropped.items() if cause == column)
    return Problem("own.spoiled", count=count, minimum=MIN_ROWS, column=column, line=line)


def _classes(sizes: Counter[str], column: str, most: int) -> list[str]:
    """A class of one row is usually a slip, and cannot be in both the train and the test set."""
    classes = [name for name, size in sizes.items() if size > 1]
    many_slips = len(sizes) - len(classes) > max(2, sizes.total() / 20)
    if len(classes) > most or (many_slips and len(sizes) > most):
        raise Problem("table.too_many_classes", column=column, count=len(sizes), limit=most)
    if len(sizes) == 1:
        raise Problem("table.one_class", column=column, name=classes[0])
    if len(classes) < 2:
        raise Problem("table.small_classes", column=column)
    return in_order(sorted(classes))


def _check_split(y: Integers, train: Flags, classes: list[str], split: str) -> None:
    if train.all():
        raise Problem("own.no_test_rows", column=split)
    sizes = np.bincount(y[train], minlength=len(classes))
    if not sizes.all():
        raise Problem("own.untrained_class", column=split, name=classes[int(sizes.argmin())])


def _label_notes(label: Column | None, labels: list[str | None], is_guess: bool) -> list[Message]:
    if not label:
        return [note("files.note.no_label")]
    notes = [note("files.note.label_guessed", column=label.title)] if is_guess else []
    spellings: dict[str | None, dict[str, None]] = {}
    for text, cell in dict.fromkeys(zip(labels, label.cells, strict=True)):
        spellings.setdefault(text, {})[f"“{cell.strip()}”"] = None
    merged = [" = ".join(cells) for text, cells in spellings.items() if text and len(cells) > 1]
    return [*notes, note("files.note.merged", **listed(merged))] if merged else notes


def _left_out_notes(left_out: list[LeftOut], most: int = 6) -> list[Message]:
    """How many rows were left out, and the lines for each of the commonest reasons."""
    groups: dict[tuple[str, str | None], list[int]] = {}
    for line, reason, column in left_out:
        groups.setdefault((reason, column), []).append(line)
    notes = [note("files.left_out", count=len(left_out))] if left_out else []
    for (reason, column), lines in sorted(groups.items(), key=lambda item: -len(item[1]))[:most]:
        key = "files.left_out.cells" if column else "files.left_out.rows"
        notes.append(note(key, reason=reason, column=column or "", **listed(lines)))
    more = len(groups) - most
    return [*notes, note("own.more_reasons", count=more)] if more > 0 else notes
