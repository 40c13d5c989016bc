"""Splits CSV, TSV and space-aligned text into rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from unfold_lab.data.files import names
from unfold_lab.data.files.cells import filled_width, is_number, is_vector
from unfold_lab.data.files.formats.grid import Line, assemble, cells_of
from unfold_lab.data.files.request import ENCODINGS, File
from unfold_lab.data.files.table import Reading, Table, note
from unfold_lab.problem import Problem

# A comma comes last, since it also stands inside numbers. " " means any run of blanks.
_SEPARATORS = "\t;| ,"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\t]*', re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_DIGIT = re.compile(r"\d")
# An end of 0.1;0.2;0.3,cat, where the semicolons stand inside one cell.
_RUNS_ON = re.compile(r"^-?\d+\.\d[\de+-]*[,\t]|[,\t]-?\d+\.\d[\de+-]*$")
_SAMPLE_ROWS = 100
_SAMPLE_CELLS = 40
_LONGEST_LINE = 1_000_000
_CHUNK = 2**16  # characters


def decode(file: File) -> tuple[list[str], Table]:
    """The lines, and an empty table that says how they were decoded."""
    content, encoding, notes = file.content, file.choices.get("encoding"), []
    if not encoding and _is_plainly_utf8(content):
        encoding = "utf_8"
    if not encoding:
        import charset_normalizer  # The page fetches each package at its first import.

        # The library scores prose, and on digits it takes UTF-8's − for three Western letters.
        # With chunk_size=0 it has nothing to score, and gives the first encoding that fits.
        guesses = list(ENCODINGS)[:4]
        match = charset_normalizer.from_bytes(content, 1, 0, cp_isolation=guesses).best()
        encoding = match.encoding if match is not None else "utf_8"
        del match
        if not encoding.startswith("utf"):
            notes.append(note("files.note.encoding", name=ENCODINGS[encoding]))
    try:
        stream = io.TextIOWrapper(io.BytesIO(content), encoding)
        start = stream.read(4096)
        stream.seek(0)
        lines: list[str] = []
        while whole_lines := stream.read(_CHUNK) + stream.readline():
            lines += whole_lines.removesuffix("\n").replace("\0", "").split("\n")
            # Even the lines of wrapped vectors are not this short on average.
            file.limits.check_shape(len(lines) - 2**20 - file.limits.size // 20, 0)
    except UnicodeError:
        raise Problem("table.not_text") from None
    if 10 * len(_CONTROL.findall(start)) > len(start):
        raise Problem("table.not_text")
    lines[:1] = [lines[0].removeprefix("\ufeff") if lines else ""]
    return lines, Table([], [], notes=notes, encoding=encoding)


def _is_plainly_utf8(content: bytes) -> bool:
    """Then there is no need to fetch a library and guess, unless the file names an encoding."""
    try:
        if not content.isascii():
            content.decode()
    except UnicodeError:
        return False
    return not re.search(rb"coding|charset", content[:8192].lower())


def read_text(file: File) -> Reading:
    lines, decoded = decode(file)
    separator = _find_separator(lines)
    rows = _split_rows(lines, separator)
    with suppress(Problem):
        # A spreadsheet that missed the separator saves each whole row as one cell.
        head = list(islice(_split_cells(lines, separator), _SAMPLE_ROWS))
        if max(map(filled_width, head), default=0) == 1 and not any(is_vector(c[0]) for c in head):
            inner = _find_separator([cells[0] for cells in head])
            rows, separator = _split_again(rows, separator, inner), inner
    is_quoted = b'"' in file.content
    expected = (
        0 if is_quoted else sum(1 for line in lines if line[:1] != "#" and _DIGIT.search(line))
    )
    table = yield from assemble(rows, separator, file.limits, expected)
    return replace(table, notes=decoded.notes + table.notes, encoding=decoded.encoding)


def raw_rows(file: File) -> Iterator[tuple[list[list[str]], Table]]:
    """The ways to read a file of labels, with no line skipped."""
    lines, decoded = decode(file)
    file.limits.check_shape(len(lines) // 100, 0)
    head = [line for line in lines[:200] if line.strip()] or ["\t"]
    # A comma may stand inside a label. It separates only under a header, or in a .csv file.
    is_table = file.name.lower().endswith(".csv") or names.LABEL.search(head[0].lower())
    everywhere = (mark for mark in ";|," if all(mark in line for line in head))
    separator = next(everywhere, "\t") if is_table and "\t" not in head[0].strip(" ") else "\t"
    if separator == "\t":  # The Projector knows no quoting, and a sentence may open a quotation.
        yield [[_unquoted(cell) for cell in line.split("\t")] for line in lines], decoded
    with suppress(csv.Error):
        yield list(csv.reader(lines, delimiter=separator, skipinitialspace=True)), decoded
    yield [line.split(separator) for line in lines], decoded


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _split_again(rows: Iterator[Line], outer: str, inner: str) -> Iterator[Line]:
    for line, row in rows:
        try:
            parts = list(_split_cells([cell for cell in cells_of(row, outer) if cell], inner))
        except Problem as problem:
            raise Problem(problem.key, line=line) from None
        yield line, [cell for part in parts for cell in part]


def _find_separator(lines: list[str]) -> str:
    """The first separator that gives rows of one width with numbers in them."""
    if lines and (declared := _DECLARED_SEPARATOR.fullmatch(lines[0])):
        return declared[1]
    with_numbers, regular = {}, {}
    for separator in _SEPARATORS:
        rows = _sample(lines, separator)
        with_vectors = sum(any(map(is_vector, row[:_SAMPLE_CELLS])) for row in rows)
        if separator != " " and 2 * with_vectors > len(rows):
            if any(len(row) > 1 for row in rows) or separator == ",":
                return separator
            if all('"' not in line for line in lines[:9]):
                return "\t"
        rows = [row for row in rows if len(row) > 1]
        with_numbers[separator] = _agreeing([row for row in rows if _has_numbers(row, separator)])
        regular[separator] = _agreeing(rows) - (separator == " ")
    best = max(with_numbers.values())
    if best <= 1:
        return max(regular, key=regular.__getitem__)
    if with_numbers[" "] > with_numbers["\t"]:  # Any tabs only line the columns up.
        with_numbers["\t"] = 0
    return next(s for s in _SEPARATORS if with_numbers[s] >= 0.8 * best)


def _split_rows(lines: list[str], separator: str) -> Iterator[Line]:
    numbered = enumerate(lines, start=1)
    for number, written in numbered:
        if len(written) > _LONGEST_LINE:
            raise Problem("table.long_line", line=number)
        line = " ".join(written.split()) if separator == " " else written
        if line.startswith("```") or (number == 1 and _DECLARED_SEPARATOR.fullmatch(written)):
            continue
        if '"' not in line:
            yield number, line
            continue
        rest = (f"{text}\n" for text in chain([line], (later for _, later in numbered)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
        try:
            cells = next(reader)
        except csv.Error:
            raise Problem("table.open_quote", line=number) from None
        if reader.line_num > 1 and _swallowed_a_row(cells, separator):
            raise Problem("table.open_quote", line=number)
        yield number, cells


def _split_cells(lines: list[str], separator: str) -> Iterator[list[str]]:
    return (cells_of(row, separator) for _, row in _split_rows(lines, separator))


def _sample(lines: list[str], separator: str) -> list[list[str]]:
    """Rows up to the hundredth of several cells, or to about a million characters."""
    rows, several, size = [], 0, 0
    with suppress(Problem):  # Under a wrong separator, quotes fall in the wrong places.
        for cells in islice(_split_cells(lines, separator), 10 * _SAMPLE_ROWS):
            if any(cells) and not cells[0].startswith("# "):
                rows.append(cells)
            several, size = several + (len(cells) > 1), size + sum(map(len, cells))
            if several == _SAMPLE_ROWS + 20 or size > _LONGEST_LINE:
                break
    return rows


def _agreeing(rows: list[list[str]]) -> int:
    return max(Counter(map(filled_width, rows)).values(), default=0)


def _has_numbers(cells: list[str], separator: str) -> bool:
    if separator in ";|" and any(
        _RUNS_ON.search(c) and not is_number(c) for c in (cells[0], cells[-1])
    ):
        return False
    cells = cells[:_SAMPLE_CELLS]
    if separator == " " and any("," in cell and not is_number(cell) for cell in cells):
        return False
    return len(list(islice(filter(is_number, cells), 2))) == 2


def _swallowed_a_row(cells: list[str], separator: str) -> bool:
    """Tells a stray quotation mark from a note or a vector with a line break in it."""
    broken = (cell.split("\n", 2) for cell in cells if not is_vector(cell))
    inner = (line.split(separator) for lines in broken for line in lines[1:2])
    return any(len(parts) >= len(cells) and _has_numbers(parts, separator) for parts in inner)
