"""Tells the dimensions from the other columns of a table."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.embeddings.contents import (
    Contents,
    Dropped,
    Limits,
    distinct_titles,
)
from unfold_lab.data.embeddings.roles import SPLIT_NAME
from unfold_lab.data.tables import Column, Table, read_table
from unfold_lab.data.tables.cells import is_missing, tidy
from unfold_lab.data.tables.choice import (
    BY_PRODUCT_NAME,
    LABEL_NAME,
    is_identifier,
    is_row_index,
    name_words,
)
from unfold_lab.data.tables.selection import why_unusable
from unfold_lab.limits import LARGEST_VALUE
from unfold_lab.problem import Problem
from unfold_lab.work import Work

OTHER_COLUMNS = 64  # Room for labels and names beside the most dimensions.
_TITLE_ROWS = 200
_SERIES = 8  # This many names such as e0, e1, … are the embedding, and no other column is.
_EDGE = 2
_READING_SHARE = 0.6
_DIGIT = re.compile(rb"\d")
_LIST = re.compile(r"\s*\[[-+\d\s.,eE]+\]\s*")
_FILE_NAME = re.compile(r"file( ?names?)?|names?|paths?|keys?|ids|indices|level \d")


def from_table(content: bytes, limits: Limits, *, has_labels: bool) -> Work[Contents]:
    table = yield from _read_table(content, limits)
    titles = distinct_titles(column.name for column in table.columns)
    columns = dict(zip(titles, table.columns, strict=True))
    series = _series(columns)
    listed = next((title for title in titles if not series and _holds_lists(columns[title])), None)
    faults: dict[int, Dropped] = {}
    if listed:
        values = yield from _read_lists(columns[listed], table.lines, faults, limits)
        dimensions = [listed]
    else:
        values, dimensions = yield from _read_columns(columns, series, table.lines, faults)
        limits.check_shape(len(values), len(dimensions) - has_labels)

    # Among columns that look alike, or are very many, a label stands at one end.
    alike = series or [title for title in dimensions if not columns[title].name]
    if len(dimensions) > OTHER_COLUMNS:
        alike = dimensions
    inner = set(alike[_EDGE:-_EDGE]) if len(alike) >= _SERIES else set()
    is_open = has_labels and not listed
    shared = {title: j for j, title in enumerate(dimensions) if is_open and title not in inner}
    others = set(titles) - set(dimensions) | shared.keys()
    return Contents(
        values=values,
        lines=table.lines,
        annotations=[replace(columns[title], name=title) for title in titles if title in others],
        shared=shared,
        faults=faults,
        skipped=[Dropped(line, reason) for line, reason, _ in table.left_out],
    )


def _read_table(content: bytes, limits: Limits) -> Work[Table]:
    expected = _count_rows(content, limits) or limits.rows
    max_columns = limits.dimensions + OTHER_COLUMNS
    steps = read_table(
        content, max_bytes=limits.size, max_rows=limits.rows, max_columns=max_columns
    )
    line = 0
    try:
        while True:
            line = max(line, next(steps))  # The first rows are gone through twice.
            yield _READING_SHARE * min(1, line / expected)
    except StopIteration as end:
        return end.value
    except Problem as problem:
        if problem.key == "table.too_many_columns":
            raise Problem("own.too_many_dimensions", limit=limits.dimensions) from None
        if problem.key == "table.too_many_rows":
            raise Problem("own.too_many_rows", limit=limits.rows) from None
        raise


def _count_rows(content: bytes, limits: Limits) -> int:
    """Lines that hold a digit, so that a refusal need not wait for the cells. 0 if unknown."""
    if content.startswith((b"PK", b"\xd0\xcf", b"\xff\xfe", b"\xfe\xff")):  # Workbooks; UTF-16.
        return 0
    rows = quotes = start = 0
    while digit := _DIGIT.search(content, start):
        end = content.find(b"\n", digit.end()) + 1 or len(content)
        quotes += content.count(b'"', start, end)
        rows += quotes % 2 == 0
        start = end
        if rows > limits.rows + _TITLE_ROWS:
            raise Problem("own.too_many_rows", limit=limits.rows)
    return rows


def _series(columns: dict[str, Column]) -> list[str]:
    """The columns whose names differ from others' only by a number, if there are many."""
    stems = {t: re.sub(r"\d+", "0", c.name) for t, c in columns.items() if c.name}
    counts = Counter(stems.values())
    series = [title for title, stem in stems.items() if counts[stem] >= _SERIES]
    return series if 2 * len(series) > len(columns) else []


def _read_columns(
    columns: dict[str, Column], series: list[str], lines: list[int], faults: dict[int, Dropped]
) -> Work[tuple[Floats, list[str]]]:
    titles = series or list(columns)
    has_header = any(column.name for column in columns.values())
    values = np.empty((len(lines), len(titles)))
    dimensions: list[str] = []
    width = next(
        (c.place for c in reversed(columns.values()) if 2 * c.cells.count("") < len(lines)), 0
    )
    for place, title in enumerate(titles):
        yield _READING_SHARE + (1 - _READING_SHARE) * place / len(titles)
        column = columns[title]
        if not column.numeric:
            continue
        numbers, _, ambiguous = column.numbers()
        if not has_header and column.place > width:
            # With no header to give the width, a few long lines have made a column of their own.
            filled = np.flatnonzero(~np.isnan(numbers)).tolist()
            faults |= {row: Dropped(lines[row], "table.left_out.uneven") for row in filled}
            continue
        if not series and _is_no_dimension(column, numbers, has_header, is_first=place == 0):
            continue
        if ambiguous is not None:
            value = tidy(column.cells[ambiguous])
            raise Problem(
                "table.ambiguous_number", line=lines[ambiguous], column=title, value=value
            )
        if rows := np.flatnonzero(~(np.abs(numbers) < LARGEST_VALUE)).tolist():
            cells = column.cells
            for row in set(rows) - faults.keys():
                faults[row] = Dropped(lines[row], why_unusable(cells[row], numbers[row]), title)
        values[:, len(dimensions)] = numbers
        dimensions.append(title)
    return values[:, : len(dimensions)], dimensions


def _is_no_dimension(column: Column, numbers: Floats, has_header: bool, *, is_first: bool) -> bool:
    """Numbers that count, name or classify the rows."""
    name = name_words(column)
    if name and (is_identifier(column) or _FILE_NAME.fullmatch(name)):
        return True
    known = numbers[np.isfinite(numbers)]
    if (known != known.round()).any():
        return False
    if not has_header:
        return is_identifier(column) or (is_first and len(set(known.tolist())) == len(known))
    roles = (LABEL_NAME, BY_PRODUCT_NAME, SPLIT_NAME)
    return is_row_index(column) or any(role.search(name) for role in roles)


def _holds_lists(column: Column) -> bool:
    """pandas writes a column of vectors as "[0.1, 0.2]" or "[0.1 0.2]"."""
    if not column.packed.lstrip("\0 ").startswith("["):
        return False
    return any(_LIST.fullmatch(cell) for cell in column.packed.split("\0", 5)[:5])


def _read_lists(
    column: Column, lines: list[int], faults: dict[int, Dropped], limits: Limits
) -> Work[Floats]:
    vectors: dict[int, Floats] = {}
    for row, cell in enumerate(column.cells):
        yield _READING_SHARE + (1 - _READING_SHARE) * row / len(lines)
        if "..." in cell:
            raise Problem("own.shortened", line=lines[row], column=column.title)
        try:
            vectors[row] = np.array(cell.strip("[] ").replace(",", " ").split(), np.float64)
        except ValueError:
            reason = "table.left_out.missing" if is_missing(cell) else "table.left_out.not_a_number"
            faults[row] = Dropped(lines[row], reason, column.title)
        else:
            limits.check_shape(len(lines), len(vectors[row]))
    widths = Counter(map(len, vectors.values()))
    values = np.zeros((len(lines), max(widths, key=widths.__getitem__, default=0)))
    for row, vector in vectors.items():
        if len(vector) == values.shape[1]:
            values[row] = vector
        else:
            reason = "table.left_out.uneven" if len(vector) else "table.left_out.missing"
            faults[row] = Dropped(lines[row], reason, column.title)
    return values
