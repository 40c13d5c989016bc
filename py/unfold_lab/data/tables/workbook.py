"""Turns the sheets of an xlsx workbook into rows of text."""

import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import openpyxl

from unfold_lab.data.tables.cells import Row
from unfold_lab.problem import Problem

_UNPACKED_PER_BYTE = 5
_TITLE_ROWS = 200
_BLOCK_BYTES = 2**22


def visible_sheets(
    content: bytes, max_bytes: int, max_rows: int
) -> Iterator[tuple[str, Iterator[Row]]]:
    with _refusing_damage(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        limit = _UNPACKED_PER_BYTE * max_bytes
        if sum(member.file_size for member in archive.infolist()) > limit:
            raise Problem("table.unpacks_too_large", megabytes=limit // 2**20)
        most_rows = _most_filled_rows(archive)
        with warnings.catch_warnings(action="ignore"):  # They concern styles, never values.
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        if min(sheet.max_row or most_rows, most_rows) > max_rows + _TITLE_ROWS:
            raise Problem("table.too_many_rows", limit=max_rows)
        # Some programs declare a wrong size, and openpyxl would cut the sheet to it.
        sheet.reset_dimensions()
        yield sheet.title, _rows(sheet.iter_rows(values_only=True))


def _most_filled_rows(archive: zipfile.ZipFile) -> int:
    """A lower bound from the raw XML, so that a refusal need not wait for openpyxl."""
    counts = Counter[str]()
    for name in archive.namelist():
        if "worksheets/" in name:
            with archive.open(name) as sheet:
                while xml := sheet.read(_BLOCK_BYTES):
                    counts[name] += xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>")
    return max(counts.values(), default=0)


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    with _refusing_damage():
        for line, row in enumerate(values, start=1):
            yield line, ["" if value is None else _as_text(value) for value in row]


def _as_text(value: object) -> str:
    text = str(value)
    if isinstance(value, float) and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        return text + "0"  # A stored 1.234 is certain, and must not be taken for 1234.
    return text.upper() if isinstance(value, bool) else text


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (Problem, ImportError):  # A missing module is no fault of the file's.
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own.
        raise Problem("table.not_a_workbook") from error
