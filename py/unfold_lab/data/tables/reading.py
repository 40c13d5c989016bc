"""From the bytes of a file to a `Table`, within limits."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from unfold_lab.data.tables.cells import Row, filled_width, is_missing, is_number
from unfold_lab.data.tables.layout import find_layout, is_comment
from unfold_lab.data.tables.numerals import Notation, decimal_marks
from unfold_lab.data.tables.summary import without_summary
from unfold_lab.data.tables.table import Column, LeftOut, Table
from unfold_lab.problem import Problem

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SHEET_LINES = 2**20  # Excel may save a whole sheet's empty lines.
_HEAD_ROWS = 200
_BLOCK_CELLS = 200_000

Reading = Generator[int, None, Table]


class _Limits(NamedTuple):
    size: int
    rows: int
    columns: int

    @property
    def cells(self) -> int:
        """As many as the largest text file has room for."""
        return self.size // 2


def read_table(
    content: bytes, *, max_bytes: int = 20 * 2**20, max_rows: int = 50_000, max_columns: int = 2_048
) -> Reading:
    """Reads CSV, TSV, space-aligned text or xlsx, told apart by content.

    A large file takes many seconds, so this yields each line's number and returns the table.
    """
    if len(content) > max_bytes:
        raise Problem("table.too_large", megabytes=max_bytes // 2**20)
    if content.startswith(_OLD_OFFICE):
        raise Problem("table.old_workbook")
    limits = _Limits(max_bytes, max_rows, max_columns)
    if content.startswith(_ZIP):
        return (yield from _read_workbook(content, limits))
    from unfold_lab.data.tables import text  # The page fetches each package at its first import.

    rows, separator = text.rows_and_separator(text.decode(content))
    return (yield from _assemble(rows, separator, limits))


def _read_workbook(content: bytes, limits: _Limits) -> Reading:
    """The first sheet that could give labelled points, or else the first with any rows."""
    from unfold_lab.data.tables import workbook

    first = None
    for sheet, rows in workbook.visible_sheets(content, limits.size, limits.rows):
        try:
            table = replace((yield from _assemble(rows, "", limits)), sheet=sheet)
        except Problem as problem:
            if problem.key != "table.empty":
                raise
            continue
        is_sizeable = len(table.columns) >= 3 and len(table.lines) >= 4
        if is_sizeable and sum(column.numeric for column in table.columns) >= 2:
            return table
        first = first or table
    if first is None:
        raise Problem("table.empty")
    return first


def _assemble(rows: Iterable[Row], separator: str, limits: _Limits) -> Reading:
    rows = _not_blank(rows, limits)
    head = yield from _take(rows, _HEAD_ROWS)
    if not head:
        raise Problem("table.empty")
    names, start = find_layout(head, separator)

    lines: list[int] = []
    left_out: list[LeftOut] = []
    pieces: list[list[str]] = [[] for _ in names]
    body = _shaped(chain(head[start:], rows), len(names), separator, left_out)
    while block := (yield from _take(body, _BLOCK_CELLS // len(names))):
        lines += [line for line, _ in block]
        if len(lines) * len(names) > limits.cells:
            raise Problem("table.too_many_cells", limit=limits.cells)
        for piece, cells in zip(pieces, zip(*(row for _, row in block), strict=True), strict=True):
            piece.append("\0".join(cells))
    if not lines:
        raise Problem("table.empty")

    sample = (cell for _, cells in head[start:] for cell in cells[:40])
    notation = Notation(separator, decimal_marks(sample))
    columns = []
    for place, name in enumerate(names, start=1):
        packed = "\0".join(pieces.pop(0))
        if name or packed.strip("\0 "):
            columns.append(Column(name or None, place, notation, packed))
    table = without_summary(Table(columns, lines, left_out))
    if len(table.lines) > limits.rows:
        raise Problem("table.too_many_rows", limit=limits.rows)
    return table


def _take(rows: Iterator[Row], count: int) -> Generator[int, None, list[Row]]:
    taken = []
    for row in islice(rows, count):
        taken.append(row)
        yield row[0]
    return taken


def _not_blank(rows: Iterable[Row], limits: _Limits) -> Iterator[Row]:
    cell_count = row_count = 0
    for line, cells in rows:
        cell_count += len(cells)
        if cell_count > limits.cells:
            raise Problem("table.too_many_cells", limit=limits.cells)
        if row_count > limits.rows + _HEAD_ROWS or line > limits.rows + _SHEET_LINES:
            raise Problem("table.too_many_rows", limit=limits.rows)
        if "".join(cells).strip():
            if len(cells) > limits.columns and filled_width(cells) > limits.columns:
                raise Problem("table.too_many_columns", limit=limits.columns)
            row_count += 1
            yield line, cells


def _shaped(
    rows: Iterable[Row], width: int, separator: str, left_out: list[LeftOut]
) -> Iterator[Row]:
    """The rows of data, each with `width` cells."""
    for line, cells in rows:
        if is_comment(cells):
            continue
        if width > 2 and _is_note(cells):
            left_out.append(LeftOut(line, "table.left_out.note"))
        elif len(cells) == width:
            yield line, cells
        elif separator == " " or (separator and filled_width(cells) > width):
            # There is no telling which cell is the extra one, or which is absent.
            left_out.append(LeftOut(line, "table.left_out.uneven"))
        else:
            yield line, cells[:width] + [""] * (width - len(cells))


def _is_note(cells: list[str]) -> bool:
    if cells.count("") != len(cells) - 1:
        return False
    text = "".join(cells)
    return not is_number(text) and not is_missing(text)
