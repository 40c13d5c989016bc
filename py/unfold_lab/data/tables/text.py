"""Splits CSV, TSV and space-aligned text into rows."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

import charset_normalizer

from unfold_lab.data.tables.cells import Row, filled_width, is_number
from unfold_lab.problem import Problem

# A comma comes last, since it also stands inside numbers. " " means any run of blanks.
_SEPARATORS = "\t;| ,"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\n])"?[,;\t]*\n', re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_SAMPLE_ROWS = 100
_SAMPLE_CELLS = 40
_LONGEST_LINE = 1_000_000
_FIRST_BLOCK = 20 * 2**20  # Bytes. These decide the encoding.


def decode(content: bytes) -> Iterator[str]:
    """The text, in blocks of whole lines. Only a very large file has more than one."""
    end = content.find(b"\n", _FIRST_BLOCK) + 1 or len(content)
    if content.startswith(codecs.BOM_UTF16_LE):
        end += end % 2
    # The library scores prose, and on digits it takes UTF-8's − for three Western letters.
    # With chunk_size=0 it has nothing to score, and gives the first encoding that fits.
    match = charset_normalizer.from_bytes(
        content[:end], cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"], steps=1, chunk_size=0
    ).best()
    block = str(match or "")
    start = block[:4096]
    if match is None or 10 * len(_CONTROL.findall(start)) > len(start):
        raise Problem("table.not_text")
    rest = io.BytesIO(content)
    rest.seek(end)
    encoding = match.encoding
    if encoding == "utf_16":
        encoding += "_le" if content.startswith(codecs.BOM_UTF16_LE) else "_be"
    stream = io.TextIOWrapper(rest, encoding, newline="")
    while True:
        yield block.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
        try:
            block = stream.read(_LONGEST_LINE) + stream.readline()
        except UnicodeError:
            raise Problem("table.not_text") from None
        if not block:
            return


def rows_and_separator(blocks: Iterator[str]) -> tuple[Iterator[Row], str]:
    """A spreadsheet that missed the separator saves each whole row as one cell. Those are split."""
    text = next(blocks)
    outer = _find_separator(text)
    with suppress(Problem):
        head = [cells for _, cells in islice(_split_rows(text, outer), _SAMPLE_ROWS)]
        if max(map(filled_width, head), default=0) == 1:
            inner = _find_separator("\n".join(cells[0] for cells in head if cells))
            return _split_again(_split_rows(text, outer, blocks), inner), inner
    return _split_rows(text, outer, blocks), outer


def _split_again(rows: Iterator[Row], separator: str) -> Iterator[Row]:
    for line, cells in rows:
        try:
            parts = [part for cell in cells for _, part in _split_rows(cell, separator)]
        except Problem as problem:
            raise Problem(problem.key, line=line) from None
        yield line, [cell for part in parts for cell in part]


def _find_separator(text: str) -> str:
    """The first separator that gives rows of one width with numbers in them."""
    if declared := _DECLARED_SEPARATOR.match(text):
        return declared[1]
    with_numbers, regular = {}, {}
    for separator in _SEPARATORS:
        rows = _sample(text, separator)
        with_numbers[separator] = _agreeing([row for row in rows if _has_numbers(row, separator)])
        regular[separator] = _agreeing(rows) - (separator == " ")
    best = max(with_numbers.values())
    if best <= 1:
        return max(regular, key=regular.__getitem__)
    if with_numbers[" "] > with_numbers["\t"]:  # Any tabs only line the columns up.
        with_numbers["\t"] = 0
    return next(s for s in _SEPARATORS if with_numbers[s] >= 0.8 * best)


def _split_rows(text: str, separator: str, rest: Iterable[str] = ()) -> Iterator[Row]:
    lines = _lines(chain([text], rest), separator)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and _swallowed_a_row(cells, separator):
                raise Problem("table.open_quote", line=line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Problem("table.open_quote", line=line) from None


def _lines(blocks: Iterable[str], separator: str) -> Iterator[str]:
    """One line at a time, since StringIO would copy the text at four bytes a character."""
    number = 0
    for text in blocks:
        start = 0
        while start < len(text):
            number += 1
            end = text.find("\n", start) + 1 or len(text)
            if end - start > _LONGEST_LINE:
                raise Problem("table.long_line", line=number)
            line = text[start:end]
            if line.startswith("```") or (number == 1 and _DECLARED_SEPARATOR.match(line)):
                line = "\n"
            yield " ".join(line.split()) + "\n" if separator == " " else line
            start = end


def _sample(text: str, separator: str) -> list[list[str]]:
    rows = []
    with suppress(Problem):  # Under a wrong separator, quotes fall in the wrong places.
        for _, cells in islice(_split_rows(text[:_LONGEST_LINE], separator), 10 * _SAMPLE_ROWS):
            if len(cells) > 1 and not cells[0].startswith("# "):
                rows.append(cells)
            if len(rows) == _SAMPLE_ROWS:
                break
    return rows


def _agreeing(rows: list[list[str]]) -> int:
    return max(Counter(map(filled_width, rows)).values(), default=0)


def _has_numbers(cells: list[str], separator: str) -> bool:
    cells = cells[:_SAMPLE_CELLS]
    if separator == " " and any("," in cell and not is_number(cell) for cell in cells):
        return False
    return sum(map(is_number, cells)) >= 2


def _swallowed_a_row(cells: list[str], separator: str) -> bool:
    """Tells a stray quotation mark from a note with a line break in it."""
    inner = (line.split(separator) for cell in cells for line in cell.split("\n", 2)[1:2])
    return any(len(parts) >= len(cells) and _has_numbers(parts, separator) for parts in inner)
