"""From the rows of a text file or a sheet to a table, with clean numbers parsed in bulk."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain

import numpy as np

from unfold_lab.arithmetic import short_decimals
from unfold_lab.data.files.cells import Row, filled_width, is_missing, is_number, is_vector
from unfold_lab.data.files.layout import find_layout, has_values, is_comment
from unfold_lab.data.files.numerals import Notation, decimal_marks
from unfold_lab.data.files.request import Limits
from unfold_lab.data.files.table import Array, Column, LeftOut, Reading, Table, listed, note
from unfold_lab.problem import Problem

# A line's number, and its cells. A line with no quotation marks may come unsplit.
Line = tuple[int, list[str] | str]

HEAD_ROWS = 200
_SHEET_LINES = 2**20  # Excel may save a whole sheet's empty lines.
_BLOCK_CELLS = 200_000
_ESCAPE = "\x01"  # stands for the separator inside a cell
_FOOT_ROWS = 8
_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|mean|average|avg|median|std|sd|min|max|count"
    r"|합 ?계|총 ?계|소 ?계|총합계?|계|전체|평 ?균|표준 ?편차) ?:?",
    re.IGNORECASE,
)


def cells_of(row: list[str] | str, separator: str) -> list[str]:
    return [cell.lstrip(" ") for cell in row.split(separator)] if isinstance(row, str) else row


def assemble(rows: Iterator[Line], separator: str, limits: Limits, expected: int = 0) -> Reading:
    """A sheet's separator is "". `expected` is a count of the rows, for a refusal at once."""
    head = _head(rows, separator, limits)
    plain = [(line, ["0.5" if is_vector(c) else c for c in cells]) for line, cells in head]
    names, start = find_layout(plain, separator)
    if separator and not any(names) and not limits.in_plane:
        names = names[: _usual_width([cells for _, cells in head[start:]], len(names))]
    limits.check_table(max(0, expected - HEAD_ROWS), len(names))
    sample = (cell for _, cells in head[start:] for cell in cells[:40])
    grid = _Grid(len(names), Notation(separator, decimal_marks(sample)))

    yield from (line for line, _ in head[:start])
    for count, (line, row) in enumerate(chain(head[start:], rows)):
        if not (isinstance(row, str) and grid.add_plain(line, row)):
            grid.add(line, cells_of(row, separator))
            limits.check_table(
                max(len(grid.lines) - _FOOT_ROWS, count - _SHEET_LINES, 0), len(names)
            )
            yield line
        if len(grid.rows) >= grid.block_end:
            limits.check_table(max(0, len(grid.lines) - _FOOT_ROWS), len(names))
            grid.parse_block()
            yield line
    if not grid.lines:
        raise Problem("table.empty")
    table = yield from grid.table(names)
    limits.check_table(len(table.lines), len(table.columns))
    # One of the lines above the data is the header, if there is one.
    if start > any(names):
        lines = listed(line for line, _ in head[:start])
        table.notes.append(note("files.note.above_data", first=table.lines[0], **lines))
    return table


def _head(rows: Iterator[Line], separator: str, limits: Limits) -> list[Row]:
    """The first rows that are not blank."""
    head = []
    for line, row in rows:
        cells = cells_of(row, separator)
        limits.check_table(line - _SHEET_LINES, filled_width(cells))
        if "".join(cells).strip():
            head.append((line, cells))
        if len(head) == HEAD_ROWS:
            break
    if not head:
        raise Problem("table.empty")
    return head


def _usual_width(rows: list[list[str]], width: int) -> int:
    """With no header to give the width, a few long lines must not make a column of their own."""
    while width > 1:
        last = [row[width - 1] for row in rows if len(row) >= width and row[width - 1].strip()]
        if 2 * len(last) > len(rows) or not all(map(is_number, last)):
            break
        width -= 1
    return width


class _Grid:
    """Rows of one width, each kept as a line of text, and the numbers of its clean columns."""

    def __init__(self, width: int, notation: Notation) -> None:
        self.width, self.notation = width, notation
        self.glue = notation.separator or "\t"
        self.odd_ends = "#/% \t\xa0" + self.glue  # of a comment, a note or an empty row
        self.lines: list[int] = []
        self.rows: list[str] = []
        self.left_out: list[LeftOut] = []
        self.clean = list(range(width))
        self.blocks: list[Array] = []
        self.parsed = 0
        self.block_rows = _BLOCK_CELLS // width + 1
        self.block_end = _FOOT_ROWS  # The first is short: it finds the columns of text.

    def add_plain(self, line: int, row: str) -> bool:
        """Takes a line as it is, if nothing about it needs a closer look."""
        odd = self.odd_ends
        if row[:1] in odd or row[-1] in odd or row.count(self.glue) != self.width - 1:
            return False
        self.lines.append(line)
        self.rows.append(row)
        return True

    def add(self, line: int, cells: list[str]) -> None:
        separator, width, text = self.notation.separator, self.width, "".join(cells)
        if not text.strip() or is_comment(cells):
            if len(cells) == width and has_values(cells):  # It may be a row that only starts so.
                self.left_out.append(LeftOut(line, "table.left_out.comment"))
            return
        is_alone = cells.count("") == len(cells) - 1
        if width > 2 and is_alone and not (is_number(text) or is_missing(text) or is_vector(text)):
            self.left_out.append(LeftOut(line, "table.left_out.note"))
        elif (
            len(cells) != width and separator and (separator == " " or filled_width(cells) > width)
        ):
            # There is no telling which cell is the extra one, or which is absent.
            self.left_out.append(LeftOut(line, "table.left_out.uneven"))
        else:
            row = "\0".join(cells[:width] + [""] * (width - len(cells)))
            row = row.replace("\n", " ").replace("\r", " ").replace(self.glue, _ESCAPE)
            self.lines.append(line)
            self.rows.append(row.replace("\0", self.glue) or " ")

    def parse_block(self) -> None:
        """One call for all the columns that have held only plain numbers so far."""
        rows, self.parsed = self.rows[self.parsed :], len(self.rows)
        self.block_end = self.parsed + self.block_rows
        if self.notation.decimal_marks != {"."}:  # A point that may group thousands is not plain.
            is_comma = self.notation.decimal_marks == {","} and self.glue != ","
            rows = [row.replace(".", "?").replace(",", "." if is_comma else ",") for row in rows]
        block = np.empty((len(rows), self.width))
        text = "\0".join([*rows, ""]).replace(self.glue, "\0").encode(errors="replace")
        short_decimals(np.frombuffer(text, np.uint8), out=block.reshape(-1))
        has_gaps = np.isnan(block.sum(axis=0)).tolist()  # A sum carries any NaN with it.
        if unread := [j for j in self.clean if has_gaps[j]]:
            try:
                block[:, unread] = self._load(rows, unread)
            except ValueError:
                columns = zip(unread, self._split(rows, unread), strict=True)
                spoilt = {j for j, cells in columns if not self._fill(block[:, j], cells)}
                self.clean = [j for j in self.clean if j not in spoilt]
        self.blocks.append(block)

    def _fill(self, column: Array, cells: list[str]) -> bool:
        try:
            column[:] = self._load([self.glue.join([*cells, "0"])], None)[0, :-1]
        except ValueError:
            return False
        return True

    def _load(self, rows: list[str], places: list[int] | None) -> Array:
        return np.loadtxt(rows, comments=None, delimiter=self.glue, usecols=places, ndmin=2)

    def _split(self, rows: list[str], places: list[int]) -> list[list[str]]:
        """The cells of these columns, given in order. A row is cut only from the nearer end."""
        front = [j for j in places if 2 * j < self.width]
        back = [j - self.width for j in places[len(front) :]]
        starts = [row.split(self.glue, front[-1] + 1) for row in rows] if front else []
        ends = [row.rsplit(self.glue, -back[0]) for row in rows] if back else []
        return [[cells[j] for cells in (ends if j < 0 else starts)] for j in front + back]

    def _packed(self, place: int, count: int) -> str:
        rows, size = self.rows[:count], self.block_rows
        blocks = (self._split(rows[at : at + size], [place])[0] for at in range(0, count, size))
        return "\0".join([cell.strip(" ") for cells in blocks for cell in cells])

    def table(self, names: list[str]) -> Reading:
        self.parse_block()
        yield self.lines[-1]
        values, self.blocks = np.concatenate(self.blocks), []
        pieces: dict[int, list[str]] = {j: [] for j in sorted({*range(self.width)} - {*self.clean})}
        for start in range(0, len(self.rows) if pieces else 0, self.block_rows):
            yield self.lines[-1]
            block = self._split(self.rows[start : start + self.block_rows], list(pieces))
            for piece, cells in zip(pieces.values(), block, strict=True):
                piece.append("\0".join(cells).replace(_ESCAPE, self.glue))
        texts = {j: "\0".join(pieces.pop(j)) for j in list(pieces)}

        foot = min(_summary_rows(list(texts.values())), len(self.lines) - 1)
        count = len(self.lines) - foot
        self.left_out += [LeftOut(line, "table.left_out.summary") for line in self.lines[count:]]
        columns = []
        for j, name in enumerate(names):
            if j not in texts:
                written = cache(partial(self._packed, j, count))
                columns.append(Column(name or None, values=values[:count, j], written=written))
            elif name or texts[j].strip("\0 "):
                packed = texts[j].rsplit("\0", foot)[0]
                columns.append(Column(name or None, packed, notation=self.notation))
        return Table(columns, self.lines[:count], self.left_out)


def _summary_rows(texts: list[str]) -> int:
    """The totals and means under the data. A word that recurs, as a class would, marks none."""
    found = set()  # Counted from the end: 1 is the last row.
    for packed in texts:
        for back, cell in enumerate(packed.rsplit("\0", _FOOT_ROWS)[::-1][:_FOOT_ROWS], start=1):
            if _SUMMARY.fullmatch(cell.strip()) and packed.split("\0").count(cell) == 1:
                found.add(back)
    return next(count for count in range(_FOOT_ROWS + 1) if count + 1 not in found)
