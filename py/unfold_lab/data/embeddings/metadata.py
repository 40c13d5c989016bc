"""Reads a file of labels, such as the Embedding Projector's metadata.tsv.

Its rows belong to the vectors by position alone. So, unlike in a table, none may be skipped
for looking like a comment, a note or a total.
"""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from unfold_lab.data.embeddings.contents import Limits, annotation, distinct_titles
from unfold_lab.data.tables import Column
from unfold_lab.data.tables.cells import filled_width, tidy
from unfold_lab.data.tables.choice import LABEL_NAME
from unfold_lab.problem import Problem

Rows = list[list[str]]

_MOST_COLUMNS = 256


def read_metadata(file: str, content: bytes, rows: int, limits: Limits) -> list[Column]:
    """The columns of the first reading that has a row for each vector."""
    counts = []
    for reading in _readings(file, content, limits):
        filled = [index for index, row in enumerate(reading) if filled_width(row)]
        if not filled:
            raise Problem("own.empty_file", file=file)
        # An empty line is a missing label, if the count is right with it.
        for kept in ([reading[index] for index in filled], reading[: filled[-1] + 1], reading):
            names, body = _under_header(kept, rows)
            if len(body) == rows:
                if not names and _starts_oddly(body):
                    raise Problem("own.header_or_label", name=file, first=tidy(body[0][0])[:40])
                return _columns(names or ([file] if _width(body) == 1 else []), body)
            counts.append(len(body))
    raise Problem("own.lengths_differ", name=file, count=counts[0], rows=rows)


def _readings(file: str, content: bytes, limits: Limits) -> Iterator[Rows]:
    if content.startswith(b"PK\x03\x04"):
        from unfold_lab.data.tables import workbook

        for _, sheet in workbook.visible_sheets(content, limits.size, limits.rows):
            yield [cells for _, cells in islice(sheet, 3 * limits.rows)]
        return
    from unfold_lab.data.tables.text import decode

    text = "".join(decode(content)).removesuffix("\n")
    if text.count("\n") > 100 * limits.rows:
        raise Problem("own.too_many_rows", limit=limits.rows)
    lines = text.split("\n")
    separator = _separator(file, [line for line in lines[:200] if line.strip()])
    if separator == "\t":  # The Projector knows no quoting, and a sentence may open a quotation.
        yield [[_unquoted(cell) for cell in line.split("\t", _MOST_COLUMNS)] for line in lines]
    with suppress(csv.Error):
        yield list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        return
    yield [line.split(separator, _MOST_COLUMNS) for line in lines]


def _separator(file: str, head: list[str]) -> str:
    """A comma may stand inside a label. It separates only under a header, or in a .csv file."""
    if not head or "\t" in head[0].strip(" "):
        return "\t"
    is_table = file.lower().endswith(".csv") or LABEL_NAME.search(head[0].lower())
    everywhere = (mark for mark in ";|," if all(mark in line for line in head))
    return next(everywhere, "\t") if is_table else "\t"


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _width(rows: Rows) -> int:
    return min(_MOST_COLUMNS, max(map(filled_width, rows), default=0))


def _under_header(rows: Rows, expected: int) -> tuple[list[str], Rows]:
    """A first row that shares a value with a row below it is data, unless its names say not."""
    first, *body = rows
    names = [tidy(cell) for cell in first]
    counts = Counter(pair for row in body for pair in enumerate(row))
    recurs = [counts[place, cell] > 0 for place, cell in enumerate(first) if names[place]]
    if _width(rows) == 1:
        is_named = LABEL_NAME.fullmatch(names[0].lower()) if names else None
        is_header = recurs == [False] and bool(is_named or len(body) == expected)
    else:  # pandas calls an unnamed column 0, beside an index with no name.
        is_header = not any(recurs) or (not names[0] and len(body) == expected)
    return (names, body) if is_header else ([], rows)


def _starts_oddly(body: Rows) -> bool:
    """If the one label that never recurs is a header, every label would go to the wrong row."""
    counts = Counter(tidy(row[0]).casefold() if row else "" for row in body)
    lone = [label for label, count in counts.items() if count == 1 and label]
    return _width(body) == 1 and lone == [next(iter(counts))]


def _columns(names: list[str], body: Rows) -> list[Column]:
    width = _width([names, *body])
    titles = distinct_titles([*names, *[""] * width][:width])
    return [
        annotation(title, (row[place] if place < len(row) else "" for row in body))
        for place, title in enumerate(titles)
    ]
